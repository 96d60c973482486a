package app

import (
	"cmp"
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/view"
)

func (p *page) answersPanel() ui.UI {
	s, a := p.state, p.state.Answers
	if a == nil {
		return p.noAnswers()
	}
	var cutShort string
	if a.OutputRows < a.Paging.Total {
		cutShort = fmt.Sprintf("The first %d answers. Copy and Download give all.", a.OutputRows)
	}
	copyOutput := func() { s.Export(job.ExportOutput, 0, func(f job.File) { p.copy(f.Data, "Output copied.") }) }
	return ui.Div().Class("answers").Body(
		ui.Div().Body(
			&results{Table: a.Table, First: a.Paging.From + 1, page: p},
			slot(p.pager(a.Paging, &s.Page, s.Problem.FirstRow, p.rowFinder())),
			toolbar(
				p.download("CSV", job.ExportCSV, 0).Aria("label", "Download the table as CSV"),
				p.download("Markdown", job.ExportMarkdown, 0).Aria("label", "Download the table as Markdown"),
				ui.Span().Class("quiet").Text("Select a row to see why."),
			),
		),
		ui.Div().Class("judge").Body(
			ui.H2().ID("answer-title").Text("Judge output"),
			ui.Pre().ID("answer").Role("region").Aria("labelledby", "answer-title").TabIndex(0).Text(when(!s.Stale, a.Output)),
			toolbar(p.button("Copy", copyOutput), p.download("Download", job.ExportOutput, 0)),
			slot(quiet(cutShort)),
		),
		ui.P().Class("unseen").Role("status").Text(announcement(a)),
	)
}

// rowFinder selects any row of a long table.
func (p *page) rowFinder() ui.UI {
	label := "Go to " + p.state.Problem.RowName
	return ui.Input().Aria("label", label).Placeholder(label).Attr("inputmode", "numeric").Size(8).OnChange(p.onFindRow)
}

func (p *page) onFindRow(ctx ui.Context, _ ui.Event) {
	if text := ctx.JSSrc().Get("value").String(); text != "" {
		p.state.Find(text)
		p.settle()
	}
}

// announcement is what a screen reader hears when the answers change.
func announcement(a *job.Answers) string {
	if a.Paging.Total > 10 {
		return fmt.Sprintf("%d answers are ready.", a.Paging.Total)
	}
	return "Answers: " + strings.Join(strings.Fields(a.Output), ", ") + "."
}

// noAnswers says why a tab has nothing to show.
func (p *page) noAnswers() ui.UI {
	s, text := p.state, ""
	switch {
	case s.Refusal != "":
		name := s.Problem.Algorithms[0].Name
		return alert(s.Refusal, p.button("Use "+name, func() { s.Choose(name) }))
	case s.Blank():
		text = "Paste an input, or pick a sample, and the answers appear here."
	case p.inputError() != "":
		text = "No answers yet: the input has an error."
	}
	return ui.P().Class("empty").Text(cmp.Or(text, " "))
}

// results is the table of answers. As a component, it is rebuilt only when it changes.
type results struct {
	ui.Compo
	Table view.Table
	First int // the first row's position, from 1

	page *page
}

func (r *results) Render() ui.UI {
	var heads, rows []ui.UI
	for _, title := range r.Table.Columns {
		heads = append(heads, ui.Th().Scope("col").Text(title))
	}
	stop := 0 // the one row that Tab stops at
	for i, row := range r.Table.Rows {
		stop = max(stop, when(row.Marked, i))
	}
	for i, row := range r.Table.Rows {
		cells := make([]ui.UI, len(row.Cells))
		for j, cell := range row.Cells {
			cells[j] = ui.Td().Text(cell)
		}
		rows = append(rows, ui.Tr().TabIndex(when(i != stop, -1)).Aria("current", row.Marked).Body(cells...))
	}
	return ui.Div().Class("scroll", when(r.Table.Numeric, "numeric")).Body(
		ui.Table().ID("results").Aria("label", "Answers. Use the up and down arrows to choose a row.").Body(
			ui.THead().Body(ui.Tr().Body(heads...)),
			ui.TBody().OnClick(r.onClick).OnKeyDown(r.onKey).Body(rows...),
		),
	)
}

func (r *results) OnMount(ctx ui.Context) { r.OnUpdate(ctx) }

// OnUpdate brings the selected row into view without scrolling the page. If the
// keyboard is in the table, the focus follows.
func (r *results) OnUpdate(ui.Context) {
	const selected = `[aria-current="true"]`
	box := r.JSValue()
	if row := box.Call("querySelector", selected); row.Truthy() && box.Call("matches", ":focus-within").Bool() {
		focusInPlace(row)
	}
	reveal(box, selected)
}

func (r *results) onClick(_ ui.Context, e ui.Event) { r.choose(r.rowOf(e)) }

func (r *results) onKey(_ ui.Context, e ui.Event) {
	const leap = 10
	row, total := r.rowOf(e), r.page.state.Answers.Paging.Total
	to, ok := map[string]int{
		"Enter": row, " ": row, "ArrowUp": row - 1, "ArrowDown": row + 1,
		"PageUp": row - leap, "PageDown": row + leap, "Home": 1, "End": total,
	}[plainKey(e)]
	if ok {
		e.PreventDefault()
		r.choose(min(to, total))
	}
}

func (r *results) rowOf(e ui.Event) int {
	if row := within(e, "tr"); row.Truthy() {
		return r.First + row.Get("sectionRowIndex").Int()
	}
	return r.page.state.Row // a drag across rows is a click on none of them
}

func (r *results) choose(row int) {
	r.page.explorer = explorer{}
	r.page.state.Select(row, 0)
	r.page.settle()
}
