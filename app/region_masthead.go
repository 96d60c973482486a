package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/widget"
	"divvy/solver"
	"divvy/solver/problem"
)

// masthead is the page's name, the choice of problem, and Copy link.
type masthead struct {
	ui.Compo
	Current    string // the problem's ID
	OnSwitch   func(*problem.Problem)
	OnCopyLink func()
}

func newMasthead(s store) *masthead {
	return &masthead{
		Current:    s.Problem().ID,
		OnSwitch:   doWith(s, s.Switch),
		OnCopyLink: s.do(func() { s.CopyLink(browser.PageURL()) }),
	}
}

func (c *masthead) Render() ui.UI {
	var choices []ui.UI
	for _, p := range solver.Problems() {
		choices = append(choices, widget.Button(p.Title, func() { c.OnSwitch(p) }).Aria("pressed", p.ID == c.Current))
	}
	return ui.Header().Class("masthead").Body(
		ui.H1().Body(widget.Data("Divvy")),
		ui.Nav().Class("switch").Aria("label", "Problem").Body(choices...),
		widget.Button("Copy link", c.OnCopyLink).ID("share").Class("primary"),
	)
}
