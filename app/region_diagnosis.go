package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/internal/view"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// diagnosis lists the mistakes that could explain the user's outputs, and an input that tests them.
type diagnosis struct {
	ui.Compo
	Diagnosis    *job.Diagnosis
	AwaitsOutput bool // that input is the one on screen
	FollowsUp    bool // earlier outputs count too

	OnCopy   func(text, confirmation string)
	OnUse    func(*job.Diagnosis)
	OnForget func()
}

// newDiagnosis returns nil if there is none.
func newDiagnosis(s store) *diagnosis {
	d, awaitsOutput := s.Diagnosis()
	if d == nil {
		return nil
	}
	return &diagnosis{
		Diagnosis: d, AwaitsOutput: awaitsOutput, FollowsUp: s.FollowsUp(),
		OnCopy: doWithBoth(s, s.CopyText), OnUse: doWith(s, s.UseProbe), OnForget: s.do(s.ForgetOutputs),
	}
}

func (c *diagnosis) Render() ui.UI {
	d := c.Diagnosis
	parts := []ui.UI{widget.H2("What could be wrong")}
	if !c.AwaitsOutput {
		parts = append(parts, widget.P(d.Summary))
	}
	for _, suspect := range d.Suspects {
		parts = append(parts, ui.Div().Class("suspect").Body(
			ui.P().Body(ui.Strong().Body(widget.Text("It could be a solution that "+suspect.Name+"."))),
			widget.P(suspect.Hint),
		))
	}
	if d.Probe != nil {
		parts = append(parts, c.probe()...)
	}
	if c.FollowsUp {
		parts = append(parts, widget.Note("Your earlier outputs count too. Changed your program since?", widget.Button("Forget them", c.OnForget)))
	}
	return widget.Stack(parts...).Class("part")
}

func (c *diagnosis) probe() []ui.UI {
	d, input := c.Diagnosis, problem.FormatInput(c.Diagnosis.Probe)
	t := view.Table{Title: "What each solution prints", Columns: []string{"a solution that", "prints"}}
	t.Rows = append(t.Rows, view.Row{Cells: []string{"is right", d.OnProbe}})
	for _, suspect := range d.Suspects {
		t.Rows = append(t.Rows, view.Row{Cells: []string{suspect.Name, suspect.OnProbe}})
	}
	title := "To tell them apart, run your program on this"
	tools := []ui.UI{widget.Button("Copy this input", func() { c.OnCopy(input, "Input copied.") }), widget.Button("Use this input", c.use)}
	if c.AwaitsOutput {
		title, tools = "Run your program on this, and paste its output above", tools[:1]
	} else if len(d.Suspects) == 1 {
		title = "To test that, run your program on this"
	}
	return []ui.UI{widget.H3(title), widget.Pre(input), widget.Table("words", t), widget.Toolbar(tools...)}
}

func (c *diagnosis) use() {
	c.OnUse(c.Diagnosis)
	browser.Focus("#output")
}
