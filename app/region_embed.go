package app

import (
	"cmp"
	"fmt"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/internal/state"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// embed is the compact view for an iframe: one row's reason, and a way out.
type embed struct {
	ui.Compo
	Problem     *problem.Problem
	Input       state.Input
	Answers     *job.Answers // nil if there are none
	Alert       string
	URL         string // of the whole page
	Solving     widget.Progress
	Explanation part

	OnMove func(by int)
}

func newEmbed(s store) *embed {
	return &embed{
		Problem: s.Problem(), Input: s.Input(), Answers: s.Answers(), Alert: cmp.Or(s.Alert(), s.InputError(), s.Refusal()),
		URL: browser.PageURL() + s.WholePageLink(), Solving: s.progress(state.Solving),
		Explanation: func() ui.UI { return newExplanation(s) },
		OnMove:      doWith(s, s.MoveRow),
	}
}

func (c *embed) Render() ui.UI {
	title, about := widget.Text("Divvy"), ui.UI(nil)
	if !c.Input.Blank() {
		title = ui.Span().Body(widget.Text(c.Problem.Title+", for "), widget.Data(c.Input.Describe()))
		about = widget.Disclosure("The problem", widget.P(c.Problem.Statement))
	}
	return ui.Main().Class("embedded").Body(
		widget.Heading(ui.H1().Body(title), widget.Link(c.URL, "Open in Divvy")),
		widget.Slot(about),
		ui.Div().ID("panels").Body(
			widget.Slot(c.Solving.View(), widget.Alert(c.Alert)),
			widget.Slot(c.Explanation()),
			widget.Slot(c.neighbours()),
		),
	)
}

func (c *embed) neighbours() ui.UI {
	if c.Answers == nil || c.Answers.Paging.Total == 1 {
		return nil
	}
	parts := []ui.UI{widget.Aside("Also see")}
	for _, by := range []int{-1, 1} {
		if index := c.Answers.Selected + by; 0 <= index && index < c.Answers.Paging.Total {
			label := fmt.Sprintf("%s%d", c.Answers.Explanation.RowPrefix, c.Problem.RowNumber(index))
			parts = append(parts, widget.Button(label, func() { c.OnMove(by) }))
		}
	}
	return widget.Toolbar(parts...)
}
