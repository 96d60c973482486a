// Package app is Divvy's page, as go-app components.
//
// Each region_*.go and tab_*.go file holds one component, whose fields are what
// it shows and the callbacks that it may call, and a function that fills them
// from the state. To add a tab, write its file and list it in tabs.go.
package app

import (
	"regexp"
	"runtime"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/state"
)

// Run runs the page in a browser, or its solver in a Web Worker. It never returns.
func Run() {
	if !browser.Document().Truthy() {
		browser.Serve()
	}
	// Collecting a tiny heap again and again would take a fifth of each edit.
	// The ballast is never touched, so it costs no real memory.
	ballast := make([]byte, 16<<20)
	defer runtime.KeepAlive(ballast)

	// Its one route is wherever the build has been put.
	ui.RouteFunc(ui.Window().URL().Path, func() ui.Composer { return new(page) })
	ui.RunWhenOnBrowser()
}

// Prerender returns the page's HTML as it opens, on a solved sample.
func Prerender() string {
	p := &page{state: state.New(func(state.Lane) state.Worker { return nil })}
	p.state.Settle()
	// go-app writes every "true" as a bare attribute, which in ARIA means unset.
	bare := regexp.MustCompile(`( aria-(?:selected|pressed))([ >])`)
	return bare.ReplaceAllString(ui.HTMLString(p), `$1="true"$2`)
}
