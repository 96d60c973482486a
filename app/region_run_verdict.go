package app

import (
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/state"
	"divvy/app/internal/widget"
	"divvy/solver/judge"
)

// runVerdict is the progress of a test of the user's program, and what it found.
type runVerdict struct {
	ui.Compo
	Trial state.Trial

	OnCancel, OnRetry, OnShow func()
	OnCopy                    func(text, confirmation string)
}

func newRunVerdict(s store) ui.UI {
	return &runVerdict{
		Trial:    s.Trial(),
		OnCancel: s.do(s.CancelTrial), OnRetry: s.do(s.RetryTrial), OnShow: s.do(s.ShowFailure),
		OnCopy: doWithBoth(s, s.CopyText),
	}
}

func (c *runVerdict) Render() ui.UI {
	t := c.Trial
	progress := widget.Progress{Slow: true, Halted: t.Halted, Broken: t.Broken, OnCancel: c.OnCancel, OnRetry: c.OnRetry}
	if t.Running {
		progress.Doing, progress.Done = t.Status.Doing, t.Status.Done
	}
	// The live region stays, so that a change in it is announced.
	verdict := widget.Stack(widget.Slot(progress.View()), widget.Slot(c.outcome()).Role("status"), widget.Slot(c.details()...)).ID("run-verdict")
	if t.Result != nil && !t.Running && t.Changed == "" {
		verdict = verdict.DataSet("verdict", t.Result.Verdict)
	}
	return verdict
}

func (c *runVerdict) outcome() ui.UI {
	switch r := c.Trial.Result; {
	case r == nil:
		return nil
	case c.Trial.Changed != "":
		return widget.P(fmt.Sprintf("The %s has changed, so this verdict is out of date. Run it again.", c.Trial.Changed)).Class("outcome", "past")
	case r.Verdict == judge.Accepted:
		return widget.Outcome(widget.Good, r.Summary)
	case r.Caveat != "":
		return widget.Outcome(widget.Warning, r.Summary)
	default:
		return widget.Outcome(widget.Bad, r.Summary)
	}
}

func (c *runVerdict) details() (parts []ui.UI) {
	t, r := c.Trial, c.Trial.Result
	switch {
	case r == nil && (t.Running || t.Halted != ""):
		return nil
	case r == nil:
		return []ui.UI{widget.P("Divvy runs your program on hundreds of inputs. If one fails, you get the smallest, " +
			"why the answer is wrong, and where it can, the mistake and its line.").Class("pitch")}
	case t.Changed != "" && r.Verdict == judge.Accepted:
		return nil
	}
	if r.Caveat != "" {
		parts = append(parts, widget.P(r.Caveat))
	}
	parts = append(parts, c.finding(), c.comparison())
	if len(r.Reasons) > 0 {
		parts = append(parts, paragraphs(r.Reasons).Class("reasons"))
	}
	if len(r.Diagnosis) > 0 {
		parts = append(parts, explained(r.Diagnosis[0], r.Diagnosis[1:]))
	}
	if len(r.Patterns) > 0 {
		parts = append(parts, explained("What the runs show", r.Patterns))
	}
	parts = append(parts, c.actions())
	if r.Log != "" {
		parts = append(parts, stream("Messages", r.Log).Class("log"))
	}
	if strings.TrimSpace(r.Stderr) != "" {
		parts = append(parts, stream("The end of its stderr", r.Stderr))
	}
	for _, note := range r.Notes {
		parts = append(parts, widget.Quiet(note))
	}
	return parts
}

// finding points at the program's line.
func (c *runVerdict) finding() ui.UI {
	r := c.Trial.Result
	var words []ui.UI
	switch {
	case r.Line > 0 && c.Trial.Changed != "program":
		words = append(words, widget.Button(fmt.Sprint("Line ", r.Line), func() { selectLine("#code", r.Line) }))
	case r.Line > 0: // it may have moved
		words = append(words, widget.Text(fmt.Sprint("Line ", r.Line)))
	}
	if r.Finding != "" && words != nil {
		words = append(words, widget.Text(": "))
	}
	if r.Finding != "" {
		words = append(words, widget.Data(r.Finding))
	}
	if words == nil {
		return nil
	}
	parts := []ui.UI{ui.P().Body(words...)}
	if r.Source != "" {
		parts = append(parts, widget.Pre(r.Source))
	}
	return widget.Stack(parts...).Class("finding")
}

// comparison sets the input and both outputs side by side.
func (c *runVerdict) comparison() ui.UI {
	r := c.Trial.Result
	if r.Right == "" {
		return nil
	}
	var columns []ui.UI
	if c.Trial.Searched {
		title := "Smallest failing input found"
		if r.Verdict == judge.TimeLimit || r.Verdict == judge.MemoryLimit {
			title = "A failing input" // one that only just fails would pass another time
		}
		columns = append(columns, widget.Stack(widget.H2(title), scrolling(title, r.Input).ID("counterexample")))
	}
	yours := ui.UI(scrolling("Your output", r.Output))
	if strings.TrimSpace(r.Output) == "" {
		yours = widget.P("Nothing").Class("nothing")
	}
	columns = append(columns, widget.Stack(widget.H2("Your output"), yours), stream("Right output", r.Right))
	return ui.Div().Class("compared").Body(columns...)
}

func (c *runVerdict) actions() ui.UI {
	t, r := c.Trial, c.Trial.Result
	switch {
	case t.Searched && r.Input != "":
		return widget.Toolbar(
			widget.Button("Show it in the picture", c.OnShow),
			widget.Button("Copy this input", func() { c.OnCopy(r.Input, "Input copied.") }),
		)
	case r.Row > 0 && t.Changed == "":
		return widget.Toolbar(widget.Button("Show it in the picture", c.OnShow))
	}
	return nil
}

func explained(title string, sentences []string) ui.UI {
	return widget.Stack(widget.H2(title), paragraphs(sentences)).Class("suspect")
}

func paragraphs(sentences []string) ui.HTMLDiv {
	var parts []ui.UI
	for _, sentence := range sentences {
		parts = append(parts, widget.P(sentence))
	}
	return widget.Stack(parts...)
}

func stream(title, text string) ui.HTMLDiv {
	return widget.Stack(widget.H2(title), scrolling(title, text))
}

// scrolling returns a block of data that the keyboard can scroll.
func scrolling(title, text string) ui.HTMLPre {
	return widget.Pre(text).Role("group").TabIndex(0).Aria("label", title)
}

// selectLine selects a line of a textarea, counted from 1.
func selectLine(selector string, line int) {
	area, ok := browser.Find(selector)
	if !ok {
		return
	}
	if start, end, ok := state.LineRange(area.Get("value").String(), line); ok {
		browser.SelectText(area, start, end)
	}
}
