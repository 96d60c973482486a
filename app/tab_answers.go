package app

import (
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// answersTab is the table of answers, and the judge's output.
type answersTab struct {
	ui.Compo
	Problem *problem.Problem
	Answers *job.Answers
	Stale   bool

	OnPick     func(index int)
	OnMove     func(by int)
	OnFind     func(number string)
	OnTurn     func(page int)
	OnCopy     func()
	OnDownload func(job.Format)
}

func newAnswersTab(s store) ui.UI {
	if s.Answers() == nil {
		return noAnswers(s)()
	}
	return &answersTab{
		Problem: s.Problem(), Answers: s.Answers(), Stale: s.Stale(),

		OnPick:     doWith(s, s.PickRow),
		OnMove:     doWith(s, s.MoveRow),
		OnFind:     doWith(s, s.FindRow),
		OnTurn:     doWith(s, s.TurnAnswers),
		OnCopy:     s.do(s.CopyAnswers),
		OnDownload: doWith(s, s.DownloadAnswers),
	}
}

func (c *answersTab) Render() ui.UI {
	a := c.Answers
	return ui.Div().Class("answers").Body(
		ui.Div().Body(
			&widget.Results{Table: a.Table, First: a.Paging.From, Total: a.Paging.Total, OnPick: c.OnPick, OnMove: c.OnMove},
			widget.Slot(widget.Pager(a.Paging, c.Problem.RowNumber(0), c.OnTurn, c.rowFinder())),
			widget.Toolbar(
				c.download("CSV", job.CSV).Aria("label", "Download the table as CSV"),
				c.download("Markdown", job.Markdown).Aria("label", "Download the table as Markdown"),
				widget.Aside("Select a row to see why."),
			),
		),
		c.judgeOutput(),
		widget.P(announcement(a)).Class("unseen").Role("status"),
	)
}

func (c *answersTab) judgeOutput() ui.UI {
	var output, cutShort string
	if !c.Stale {
		output = c.Answers.Output
	}
	if shown := c.Answers.OutputRows; shown < c.Answers.Paging.Total {
		cutShort = fmt.Sprintf("The first %d answers. Copy and Download give all.", shown)
	}
	return ui.Div().Class("judge").Body(
		widget.H2("Judge output").ID("answer-title"),
		widget.Pre(output).ID("answer").Role("region").Aria("labelledby", "answer-title").TabIndex(0),
		widget.Toolbar(widget.Button("Copy", c.OnCopy), c.download("Download", job.JudgeOutput)),
		widget.Slot(widget.Quiet(cutShort)),
	)
}

func (c *answersTab) download(label string, format job.Format) ui.HTMLButton {
	return widget.Button(label, func() { c.OnDownload(format) })
}

// rowFinder selects any row of a long table.
func (c *answersTab) rowFinder() ui.UI {
	label := "Go to " + c.Problem.RowName
	return ui.Input().Aria("label", label).Placeholder(label).Attr("inputmode", "numeric").Size(8).OnChange(c.onFind)
}

func (c *answersTab) onFind(ctx ui.Context, _ ui.Event) {
	if text := ctx.JSSrc().Get("value").String(); text != "" {
		c.OnFind(text)
	}
}

// announcement is what a screen reader hears when the answers change.
func announcement(a *job.Answers) string {
	if a.Paging.Total > 10 {
		return fmt.Sprintf("%d answers are ready.", a.Paging.Total)
	}
	return "Answers: " + strings.Join(strings.Fields(a.Output), ", ") + "."
}
