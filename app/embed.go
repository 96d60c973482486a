package app

import (
	"cmp"
	"fmt"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
)

// embedded is the compact view for an iframe: one row's reason, and a way out.
func (p *page) embedded() ui.UI {
	s := p.state
	var rows ui.UI
	if a := s.Answers; a != nil {
		turn := func(by int) ui.UI {
			to := max(1, min(a.Row+by, a.Paging.Total))
			label := fmt.Sprintf("%s = %d", s.Problem.RowName, to-1+s.Problem.FirstRow)
			return when[ui.UI](to != a.Row, p.button(label, func() { s.Select(to, 0) }))
		}
		rows = toolbar(ui.Span().Class("quiet").Text("Also see"), turn(-1), turn(1))
	}
	return ui.Main().Class("embedded").OnClick(p.onTargetClick).Body(
		ui.Div().Class("heading").Body(
			ui.H1().Text(s.Problem.Title+", for "+describe(s.Input)),
			ui.A().Href(browser.URL(s.EmbedLink(false))).Target("_blank").Rel("noopener").Text("Open in Divvy"),
		),
		ui.Details().Body(ui.Summary().Text("The problem"), ui.P().Text(s.Problem.Statement)),
		ui.Div().ID("panels").Body(
			slot(p.progress(&s.Main, "Solving"), alert(cmp.Or(p.inputError(), s.Refusal))),
			slot(p.explanation()),
			slot(rows),
		),
		p.toastView(),
	)
}
