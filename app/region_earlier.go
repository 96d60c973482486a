package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/state"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// earlierInputs offers back what was replaced.
type earlierInputs struct {
	ui.Compo
	Problem   *problem.Problem
	Inputs    []state.Input // newest first
	OnRestore func(state.Input)
}

func newEarlierInputs(s store) *earlierInputs {
	return &earlierInputs{Problem: s.Problem(), Inputs: s.Restorable(), OnRestore: doWith(s, s.Restore)}
}

func (c *earlierInputs) Render() ui.UI {
	var buttons []ui.UI
	for _, in := range c.Inputs {
		label := "Restore " + in.Describe()
		if in.Output != "" {
			label += " and its output " + state.Glimpse(in.Output)
		}
		if p := in.Problem(); p != nil && p != c.Problem {
			label += ", from " + p.Title
		}
		buttons = append(buttons, widget.Button(label, func() { c.OnRestore(in) }))
	}
	return restoreBar(buttons, "Older inputs")
}

// restoreBar shows the first button, and folds the others away under a summary.
func restoreBar(buttons []ui.UI, summary string) ui.UI {
	if len(buttons) > 1 {
		buttons = []ui.UI{buttons[0], widget.Disclosure(summary, widget.Toolbar(buttons[1:]...))}
	}
	return widget.Toolbar(buttons...).Class("earlier")
}
