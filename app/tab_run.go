package app

import (
	"fmt"
	"slices"
	"strings"
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/internal/program"
	"divvy/app/internal/state"
	"divvy/app/internal/widget"
	"divvy/solver/problem"
)

// runTab is the user's own program, and the ways to test it.
type runTab struct {
	ui.Compo
	Source     state.Source
	Earlier    []state.Source
	Version    int
	Alert      string
	Language   program.Language
	Limit      time.Duration
	ToDownload int // megabytes
	CanRun     bool
	Below      part // the verdict, or the way to the command line

	OnType     func(text string)
	OnTooLong  func()
	OnOpen     func(list ui.Value)
	OnRestore  func(state.Source)
	OnLanguage func(language string)
	OnLimit    func(time.Duration)
	OnFindBug  func()
	OnRunOnce  func()
}

func newRunTab(s store) ui.UI {
	c := &runTab{
		Source: s.Code(), Earlier: s.RestorableCode(), Version: s.TextVersion(), Alert: s.CodeAlert(),
		Language: s.Language(), Limit: s.Limit(), ToDownload: s.ToDownload(), CanRun: s.CanRun(),
		Below: func() ui.UI { return newRunVerdict(s) },

		OnType:     doWith(s, s.TypeCode),
		OnTooLong:  s.do(func() { s.RejectCode("The paste", state.ErrCodeTooLong) }),
		OnOpen:     s.withFile(s.OpenCode, s.RejectCode),
		OnRestore:  doWith(s, s.LoadCode),
		OnLanguage: doWith(s, s.ChooseLanguage),
		OnLimit:    doWith(s, s.SetLimit),
		OnFindBug:  s.do(s.FindBug),
		OnRunOnce:  s.do(s.RunOnInput),
	}
	if !c.CanRun {
		c.Below = func() ui.UI { return newElsewhere(s) }
	}
	return c
}

func (c *runTab) Render() ui.UI {
	return widget.Stack(
		widget.Heading(
			widget.Label("code", "Your program"),
			widget.Toolbar(c.languages(), widget.FilePicker("code-file", "Open source file", false, c.OnOpen)),
		),
		widget.Slot(&widget.Editor{
			ID: "code", Placeholder: "Paste your C++, C or Python. It reads the input from stdin, as it would for the judge.",
			Text: c.Source.Text, Version: c.Version,
			MaxShown: state.MaxCode, MaxTaken: state.MaxCode, OnEdit: c.OnType, OnTooLong: c.OnTooLong,
		}).OnKeyDown(c.onKey),
		c.earlier(),
		widget.Heading(
			widget.Toolbar(
				widget.Button("Find my bug", c.OnFindBug).ID("run").Class("primary").Title("Ctrl+Enter").Aria("disabled", !c.CanRun),
				widget.Button("Run on this input", c.OnRunOnce).Aria("disabled", !c.CanRun),
			),
			c.limits(),
		),
		widget.Slot(widget.Alert(c.Alert), c.promise()),
		c.Below(),
	).Class("run")
}

func (c *runTab) onKey(_ ui.Context, e ui.Event) {
	if e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) {
		c.OnFindBug()
	}
}

func (c *runTab) languages() ui.UI {
	options := []widget.Option{{Value: string(program.CPP), Label: "C++ or C"}, {Value: string(program.Python), Label: "Python"}}
	if !c.Language.RunsHere() {
		options = append(options, widget.Option{Value: string(c.Language), Label: c.Language.Name()})
	}
	return widget.Select(options, string(c.Language), c.OnLanguage).ID("language").Aria("label", "Language")
}

func (c *runTab) limits() ui.UI {
	var options []widget.Option
	for _, seconds := range []time.Duration{1, 2, 5, 10, 30, 60} {
		options = append(options, widget.Option{Value: (seconds * time.Second).String(), Label: fmt.Sprintf("%d s", seconds)})
	}
	choose := func(value string) {
		if limit, err := time.ParseDuration(value); err == nil {
			c.OnLimit(limit)
		}
	}
	return widget.Toolbar(widget.Label("time-limit", "Time limit"), widget.Select(options, c.Limit.String(), choose).ID("time-limit")).Class("limit")
}

// promise says what a run costs, before the first.
func (c *runTab) promise() ui.UI {
	if c.ToDownload == 0 {
		return nil
	}
	what := "a C++ compiler"
	if c.Language == program.Python {
		what = "Python"
	}
	return widget.Quiet(fmt.Sprintf("Your code never leaves this browser. The first run ever downloads %s (%d MB), which is then kept.", what, c.ToDownload))
}

func (c *runTab) earlier() ui.UI {
	var buttons []ui.UI
	for _, source := range c.Earlier {
		label := "Restore your program of " + describeCode(source.Text, c.Source.Text)
		if source.From != "" {
			label += ", from " + source.From
		}
		buttons = append(buttons, widget.Button(label, func() {
			c.OnRestore(source)
			browser.Focus("#code")
		}))
	}
	return restoreBar(buttons, "Older programs")
}

// describeCode quotes the first line that tells an earlier program from the present one.
func describeCode(earlier, present string) string {
	lines := strings.Split(strings.TrimSpace(earlier), "\n")
	presentLines := map[string]bool{"": true}
	for line := range strings.Lines(present) {
		presentLines[strings.TrimSpace(line)] = true
	}
	telling := max(0, slices.IndexFunc(lines, func(line string) bool { return !presentLines[strings.TrimSpace(line)] }))
	return fmt.Sprintf("%s, with “%s”", problem.Count(len(lines), "line"), job.Abridge(strings.TrimSpace(lines[telling]), 40))
}
