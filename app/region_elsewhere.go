package app

import (
	"fmt"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/program"
	"divvy/app/internal/widget"
)

// elsewhere shows how to test, on the command line, a program that the page cannot run.
type elsewhere struct {
	ui.Compo
	Language program.Language
	Commands string
	OnCopy   func(text, confirmation string)
}

func newElsewhere(s store) ui.UI {
	return &elsewhere{Language: s.Language(), Commands: s.Language().Commands(s.Problem().ID), OnCopy: doWithBoth(s, s.CopyText)}
}

func (c *elsewhere) Render() ui.UI {
	why := fmt.Sprintf("This looks like %s, and the page runs only C++, C and Python.", c.Language.Name())
	if c.Language.RunsHere() {
		why = "This copy of Divvy was built without its C++ compiler and Python. To add them, install npm, and run make again."
	}
	return widget.Stack(
		widget.Outcome(widget.Warning, why),
		widget.P("The command line does the same search, for a program in any language:"),
		widget.Pre(c.Commands),
		widget.Toolbar(widget.Button("Copy the commands", func() { c.OnCopy(c.Commands+"\n", "Commands copied.") })),
		widget.Quiet("To get divvy, run make build in a copy of its source."),
	).ID("run-verdict")
}
