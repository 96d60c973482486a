package app

import (
	"fmt"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/state"
	"divvy/app/internal/view"
	"divvy/solver/problem"
)

func (p *page) checkPanel() ui.UI {
	s := p.state
	placeholder := "Paste what your program printed for this input."
	if len(s.Output) > state.MaxEditable {
		placeholder = "Your output is too large to edit here. Type or paste to replace it."
	}
	return ui.Div().Class("stack").Body(
		ui.Div().Class("heading").Body(ui.Label().For("output").Text("Your output")),
		&editor{ID: "output", Placeholder: placeholder, Text: s.Output, Version: s.TextVersion, page: p, edited: s.TypeOutput},
		toolbar(
			p.filePicker("output-file", "Open output file", false, p.openOutput),
			when[ui.UI](s.Output != "", p.button("Clear output", func() { s.SetOutput(""); p.afterRender("#output", focus) })),
			when[ui.UI](s.Reading != nil && s.Reading.HasOutput, p.button("Use the output pasted with the input", s.UsePastedOutput)),
		),
		ui.Div().ID("verdict").Class("stack").Body(p.verdict()...),
	)
}

func (p *page) verdict() []ui.UI {
	s := p.state
	var v *job.Verdict
	if s.Answers != nil {
		v = s.Answers.Verdict
	}
	// The live region comes first and stays, so that a change in it is announced.
	status := slot().Role("status")
	switch {
	case s.Answers == nil:
		return []ui.UI{status, when(s.Tab != "", p.noAnswers())}
	case v == nil:
		return []ui.UI{status, quiet("Divvy marks each wrong number, says why it is wrong, and names the likely mistake.")}
	case v.Error != "":
		return []ui.UI{status, alert("your output, " + v.Error)}
	}
	parts := []ui.UI{status.Body(outcome(v.OK, v.Summary))}
	for _, text := range v.Notes {
		parts = append(parts, note(text))
	}
	if v.OK {
		return parts
	}
	return append(parts,
		staticTable("faults", p.faultTable(v)),
		p.pager(v.Paging, &s.FaultPage, 1),
		quiet(fmt.Sprintf("Select one of your numbers to see that %s in the picture.", s.Problem.AnswerName)),
		p.diagnosis(v),
	)
}

// outcome is a result that does not rest on its colour.
func outcome(ok bool, text string) ui.UI {
	if ok {
		return ui.P().Class("outcome good").Text("✓ " + text)
	}
	return ui.P().Class("outcome bad").Text("✗ " + text)
}

func (p *page) faultTable(v *job.Verdict) view.Table {
	s := p.state
	t := view.Table{Title: "Wrong rows", Columns: []string{s.Problem.RowName, "yours", "right", "why"}, LinkColumn: 1}
	for _, f := range v.Faults {
		row := view.Row{Cells: []string{fmt.Sprint(f.Row - 1 + s.Problem.FirstRow), f.Got, f.Right, f.Why}, Marked: f.Row == s.Row}
		if f.Row <= s.Answers.Paging.Total {
			row.Select, row.At = f.Row, f.At
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (p *page) diagnosis(v *job.Verdict) ui.UI {
	parts := []ui.UI{ui.H2().Text("The likely mistake"), ui.P().Text(v.Diagnosis)}
	for _, suspect := range v.Suspects {
		parts = append(parts, ui.Div().Class("suspect").Body(
			ui.P().Body(ui.Strong().Text("Consistent with a solution that "+suspect.Name+".")),
			ui.P().Text(suspect.Hint),
		))
	}
	if v.Probe != nil {
		t := view.Table{Title: "What each solution prints", Columns: []string{"a solution that", "prints"}}
		t.Rows = append(t.Rows, view.Row{Cells: []string{"is right", v.ProbeWant}})
		for _, suspect := range v.Suspects {
			t.Rows = append(t.Rows, view.Row{Cells: []string{suspect.Name, suspect.OnProbe}})
		}
		probe := problem.FormatInput(v.Probe)
		parts = append(parts,
			ui.H3().Text("To tell them apart, run your program on this"),
			ui.Pre().Text(probe),
			staticTable("words", t),
			toolbar(
				p.button("Copy this input", func() { p.copy(probe, "Input copied.") }, probe),
				p.button("Use this input", func() { p.state.Load(v.Probe) }, probe),
			),
		)
	}
	return ui.Div().Class("stack part").Body(parts...)
}
