package app

import (
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/solver/problem"
)

// generator is the form for a recipe. It starts at the contest's full size.
func (p *page) generator() ui.UI {
	about := p.state.Problem
	recipe := problem.Recipe{Shape: about.Shapes[0].Name, N: about.Contest.N, Max: about.Contest.Max, Seed: 1}
	if p.state.Recipe != nil {
		recipe = *p.state.Recipe
	}
	var shapes []ui.UI
	for _, shape := range about.Shapes {
		shapes = append(shapes, option(shape.Name, shape.Name+": "+shape.About, shape.Name == recipe.Shape))
	}
	field := func(label, name string, value any) ui.UI {
		return ui.Label().Body(ui.Span().Text(label), ui.Input().Name(name).AutoComplete(false).Value(fmt.Sprint(value)))
	}
	limit := "Maximum"
	if about.Contest.OfSum {
		limit = "Maximum total"
	}
	return ui.Form().Class("generator").Aria("label", "Generate an input").OnSubmit(p.onGenerate).Body(
		ui.Label().Class("whole").Body(ui.Span().Text("Shape"), ui.Select().Name("shape").Body(shapes...)),
		field("N", "n", recipe.N), field(limit, "max", short(recipe.Max)), field("Seed", "seed", recipe.Seed),
		ui.Button().Type("submit").Class("primary whole").Text("Generate input"),
	)
}

func (p *page) onGenerate(ctx ui.Context, e ui.Event) {
	e.PreventDefault()
	value := func(name string) string { return ctx.JSSrc().Get("elements").Get(name).Get("value").String() }
	p.state.Generate(value("shape"), value("n"), value("max"), value("seed"))
	p.settle()
}

// short writes a long round number as 1e18, which fits its field.
func short(n int64) string {
	digits := fmt.Sprint(n)
	lead := strings.TrimRight(digits, "0")
	if zeros := len(digits) - len(lead); zeros >= 6 {
		return fmt.Sprint(lead, "e", zeros)
	}
	return digits
}

func option(value, label string, selected bool) ui.UI {
	o := ui.Option().Value(value).Text(label)
	if selected { // prerendered, even Selected(false) would select it
		o = o.Selected(true)
	}
	return o
}
