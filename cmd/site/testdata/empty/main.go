// Empty is the smallest go-app page, which the benchmarks compare Divvy with.
package main

import "github.com/maxence-charriere/go-app/v9/pkg/app"

type page struct{ app.Compo }

func (*page) Render() app.UI { return app.Div().ID("ready").Text("Ready") }

func main() {
	app.Route("/", &page{})
	app.RunWhenOnBrowser()
}
