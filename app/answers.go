package app

import (
	"cmp"
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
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
