package app

import (
	"cmp"
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/view"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

func (p *page) testsPanel() ui.UI {
	s, own := p.state, len(p.state.Files) > 0
	title := "A ready test suite"
	about := "Samples, tiny cases, every bound and every shape, within the contest’s limits, as NAME.in and NAME.out."
	if own {
		title, about = "Your tests", "Add more files to audit them together with these."
	}
	var status ui.UI
	if s.Audit != nil {
		status = outcome(s.Audit.Sound(), s.Audit.Summary())
	}
	return ui.Div().Class("stack").Body(
		ui.H2().Text(title),
		ui.P().Text(about),
		toolbar(
			p.download("Download zip", job.ExportSuite, 0).Class("primary"),
			when[ui.UI](own, p.button("Back to the ready suite", s.ClearTests)),
		),
		toolbar(
			p.filePicker("tests-file", "Audit my tests", true, p.openTests),
			ui.Span().Class("quiet").Text("Or drop .in and .out files, or a zip, here."),
		).Class("drop"),
		slot(p.progress(&s.Side, "Auditing"), alert(s.AuditError)),
		slot(status).Role("status"),
		slot(p.audit(s.Audit)...),
	)
}

func (p *page) audit(a *judge.Audit) []ui.UI {
	if a == nil {
		return nil
	}
	s := p.state
	paging := job.Paginate(s.TestPage, len(a.Tests))
	tests := view.Table{Title: "Tests", Columns: []string{"test", "N", "input", "output"}}
	for _, t := range a.Tests[paging.From:paging.To] {
		cells := []string{t.Name, when(t.N > 0, fmt.Sprint(t.N)), mark(t.InputFault, "valid"), mark(t.OutputFault, "right")}
		tests.Rows = append(tests.Rows, view.Row{Cells: cells})
	}
	mend := p.button("Add a test for each survivor", s.MendTests).Class("primary")
	return []ui.UI{
		toolbar(when[ui.UI](a.Survivors() > 0, mend)),
		ui.H3().Text("Tests"), staticTable("words", tests), p.pager(paging, &s.TestPage, 1),
		quiet(when(len(a.Ignored) > 0, fmt.Sprintf("Ignored %s: %.200s", problem.Count(len(a.Ignored), "file"), strings.Join(a.Ignored, ", ")))),
		ui.H3().Text("Known mistakes"), coverage(a.Mistakes, "a solution that", "caught by test", "survives"),
		ui.H3().Text("Bounds"), coverage(a.Bounds, "bound", "reached by test", "not reached"),
	}
}

func mark(fault, fine string) string { return cmp.Or(when(fault != "", "✗ "+fault), "✓ "+fine) }

func coverage(list []judge.Coverage, what, by, missing string) ui.UI {
	t := view.Table{Title: what + ", " + by, Columns: []string{what, by}}
	for _, c := range list {
		t.Rows = append(t.Rows, view.Row{Cells: []string{c.What, mark(when(c.By == "", missing), c.By)}})
	}
	return staticTable("words whole", t)
}
