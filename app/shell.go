package app

import (
	"cmp"
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/link"
	"divvy/solver"
)

// Render lays out the page.
//
// go-app matches children by position. So parts that come and go sit in a slot
// that stays, or else a textarea beside them would be rebuilt under the caret.
func (p *page) Render() ui.UI {
	if p.state.Embed {
		return p.embedded()
	}
	return ui.Div().Class("page").Body(
		p.header(),
		ui.Main().Class("columns").OnClick(p.onTargetClick).Body(
			ui.Div().Class("question").Body(p.statement(), p.inputCard()),
			ui.Section().Class("card").Aria("label", "Results").TabIndex(-1).Body(p.tabs(), p.panels()),
		),
		p.toastView(),
	)
}

func (p *page) header() ui.UI {
	var choices []ui.UI
	for _, choice := range solver.Problems() {
		choices = append(choices, p.button(choice.Title, func() { p.state.Switch(choice) }).Aria("pressed", choice == p.state.Problem))
	}
	return ui.Header().Class("masthead").Body(
		ui.H1().Text("Divvy"),
		ui.Nav().Class("switch").Aria("label", "Problem").Body(choices...),
		p.button("Copy link", p.copyLink).ID("share").Class("primary"),
	)
}

func (p *page) statement() ui.UI {
	about := p.state.Problem
	return ui.Section().Class("statement").Body(
		ui.H2().Text(about.Title),
		ui.P().Text(about.Statement),
		ui.P().Class("quiet limits").Text("Contest limits: "+about.Contest.String()+".\nDivvy’s limits: "+about.Accepted.String()+"."),
		ui.P().Class("quiet").Body(ui.A().Href(about.URL).Target("_blank").Rel("noopener").Text(about.Source)),
	)
}

var (
	tabOrder  = []link.Tab{link.Answers, link.Check, link.Tests, link.Algorithms}
	tabTitles = map[link.Tab]string{link.Answers: "Answers", link.Check: "Check my output", link.Tests: "Tests", link.Algorithms: "Algorithms"}
)

func tabID(tab link.Tab) string { return "tab-" + cmp.Or(string(tab), "answers") }

func (p *page) tabs() ui.UI {
	var tabs []ui.UI
	for _, tab := range tabOrder {
		tabs = append(tabs, p.button(tabTitles[tab], func() { p.state.ShowTab(tab) }).
			ID(tabID(tab)).Role("tab").Aria("selected", tab == p.state.Tab).Aria("controls", tabID(tab)+"-panel"))
	}
	return ui.Div().Class("tabs").Role("tablist").OnKeyDown(p.onTabKey).Body(tabs...)
}

func (p *page) onTabKey(_ ui.Context, e ui.Event) {
	at, count := slices.Index(tabOrder, p.state.Tab), len(tabOrder)
	if to, ok := (map[string]int{"ArrowLeft": at + count - 1, "ArrowRight": at + 1, "Home": 0, "End": count - 1})[plainKey(e)]; ok {
		e.PreventDefault()
		p.state.ShowTab(tabOrder[to%count])
		p.settle()
		p.afterRender("#"+tabID(p.state.Tab), focus)
	}
}

// panels keeps the first two mounted while hidden, so their ids always exist.
func (p *page) panels() ui.UI {
	s := p.state
	panel := func(tab link.Tab, content func() ui.UI) ui.UI {
		div := ui.Div().ID(tabID(tab)+"-panel").Role("tabpanel").Aria("labelledby", tabID(tab))
		if tab != s.Tab {
			div = div.Hidden(true)
		}
		if tab == s.Tab || tab == link.Answers || tab == link.Check {
			div = div.Body(content())
		}
		return div
	}
	return ui.Div().ID("panels").Class(when(s.Stale, "stale")).Body(
		slot(p.progress(&s.Main, "Solving")),
		panel(link.Answers, p.answersPanel),
		panel(link.Check, p.checkPanel),
		panel(link.Tests, p.testsPanel),
		panel(link.Algorithms, p.algorithmsPanel),
		slot(p.explanation()),
	)
}

func (p *page) toastView() ui.UI {
	return ui.Div().Class("toast").Role("status").Body(when[ui.UI](p.toast != "", ui.P().Text(p.toast)))
}
