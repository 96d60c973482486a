package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/widget"
	"divvy/solver"
	"divvy/solver/problem"
)

// masthead is the page's name and purpose, the choice of problem, and Copy link.
type masthead struct {
	ui.Compo
	Current string // the problem's ID, or empty for any problem

	OnSwitch                  func(*problem.Problem)
	OnAny, OnDemo, OnCopyLink func()
}

func newMasthead(s store) *masthead {
	c := &masthead{
		OnSwitch:   doWith(s, s.Switch),
		OnAny:      s.do(s.SwitchToAny),
		OnDemo:     s.do(s.ShowDemo),
		OnCopyLink: s.do(func() { s.CopyLink(browser.PageURL()) }),
	}
	if s.Any() == nil {
		c.Current = s.Problem().ID
	}
	return c
}

func (c *masthead) Render() ui.UI {
	var choices []ui.UI
	for _, p := range solver.Problems() {
		choices = append(choices, widget.Button(p.Title, func() { c.OnSwitch(p) }).Aria("pressed", p.ID == c.Current))
	}
	choices = append(choices, widget.Button("Any problem", c.OnAny).Aria("pressed", c.Current == ""))
	return ui.Header().Class("masthead").Body(
		ui.H1().Body(widget.Data("Divvy")),
		ui.Nav().Class("switch").Aria("label", "Problem").Body(choices...),
		widget.Button("Copy link", c.OnCopyLink).ID("share").Class("primary"),
		ui.P().Class("purpose").Body(
			widget.Text("Divvy explains two contest problems, and finds the smallest input that breaks your program, for any problem. "),
			widget.Button("Watch it find a bug", c.OnDemo).ID("demo").Class("link"),
		),
	)
}

// footer never changes, so it is no component.
func footer() ui.UI {
	return ui.Footer().Class("quiet").Body(
		widget.Text("Divvy runs in your browser, and uploads nothing. "),
		widget.Link("NOTICE.txt", "Licences"),
	)
}
