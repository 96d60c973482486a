package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/state"
	"divvy/app/internal/widget"
)

// runTab is the user's own program.
type runTab struct {
	ui.Compo
	Source  state.Source
	Earlier []state.Source
	Version int
	Alert   string

	OnType    func(text string)
	OnTooLong func()
	OnOpen    func(list ui.Value)
	OnRestore func(state.Source)
}

func newRunTab(s store) ui.UI {
	return &runTab{
		Source: s.Code(), Earlier: s.RestorableCode(), Version: s.TextVersion(), Alert: s.CodeAlert(),

		OnType:    doWith(s, s.TypeCode),
		OnTooLong: s.do(func() { s.RejectCode("The paste", state.ErrCodeTooLong) }),
		OnOpen:    s.withFile(s.OpenCode, s.RejectCode),
		OnRestore: doWith(s, s.LoadCode),
	}
}

func (c *runTab) Render() ui.UI {
	var earlier []ui.UI
	for _, source := range c.Earlier {
		earlier = append(earlier, widget.Button("Restore your earlier program", func() { c.OnRestore(source) }))
	}
	return widget.Stack(
		widget.Heading(widget.Label("code", "Your program")),
		&widget.Editor{
			ID: "code", Placeholder: "Paste your C++ or Python.", Text: c.Source.Text, Version: c.Version,
			MaxShown: state.MaxCode, MaxTaken: state.MaxCode, OnEdit: c.OnType, OnTooLong: c.OnTooLong,
		},
		widget.Toolbar(widget.FilePicker("code-file", "Open source file", false, c.OnOpen)),
		widget.Slot(widget.Alert(c.Alert)),
		widget.Toolbar(earlier...).Class("earlier"),
	)
}
