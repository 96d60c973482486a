package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/view"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// diagnosis lists the mistakes that could explain a wrong output.
type diagnosis struct {
	ui.Compo
	Verdict *job.Verdict
	OnCopy  func(text, confirmation string)
	OnUse   func(values []int64)
}

// newDiagnosis returns nil if there is no wrong output.
func newDiagnosis(s store) *diagnosis {
	v := s.Verdict()
	if v == nil || v.OK {
		return nil
	}
	return &diagnosis{Verdict: v, OnCopy: doWithBoth(s, s.CopyText), OnUse: doWith(s, s.Load)}
}

func (c *diagnosis) Render() ui.UI {
	v := c.Verdict
	parts := []ui.UI{widget.H2("The likely mistake"), widget.P(v.Diagnosis)}
	for _, suspect := range v.Suspects {
		parts = append(parts, ui.Div().Class("suspect").Body(
			ui.P().Body(ui.Strong().Body(widget.Text("Consistent with a solution that "+suspect.Name+"."))),
			widget.P(suspect.Hint),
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
			widget.H3("To tell them apart, run your program on this"),
			widget.Pre(probe),
			widget.Table("words", t),
			widget.Toolbar(
				widget.Button("Copy this input", func() { c.OnCopy(probe, "Input copied.") }),
				widget.Button("Use this input", func() { c.OnUse(v.Probe) }),
			),
		)
	}
	return widget.Stack(parts...).Class("part")
}
