package widget

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
)

// An Editor is a textarea. It is left unbound, as binding would trim the text,
// move the caret and break undo: Text is written to it only when Version changes.
type Editor struct {
	ui.Compo
	ID, Placeholder string
	Text            string
	Version         int
	Invalid         bool

	// Replaces, if set, reports whether a paste is meant for the whole text, wherever the caret is.
	Replaces func(pasted string, overSelection bool) bool

	// A text past MaxShown stays out of the textarea, which would take seconds
	// to lay it out. One past MaxTaken is refused before it is copied into Go.
	MaxShown, MaxTaken int

	OnEdit    func(text string)
	OnTooLong func()

	written int // the Version last written
}

// Render returns the textarea.
func (e *Editor) Render() ui.UI {
	// Textarea() would prerender empty.
	area := ui.Elem("textarea").ID(e.ID).Attr("rows", 4).Attr("placeholder", e.Placeholder).
		Attr("spellcheck", false).Attr("autocomplete", "off").Attr("autocapitalize", "off").Aria("invalid", e.Invalid).
		On("input", e.onInput).On("paste", e.onInsert).On("beforeinput", e.onInsert)
	if ui.IsServer {
		area = area.Body(ui.Text(e.Text))
	}
	return area
}

// OnInit starts with nothing written.
func (e *Editor) OnInit() { e.written = -1 }

// OnMount writes the text.
func (e *Editor) OnMount(ctx ui.Context) { e.OnUpdate(ctx) }

// OnUpdate writes the text, if it has changed other than by typing.
func (e *Editor) OnUpdate(ui.Context) {
	if e.written != e.Version {
		e.write()
	}
}

func (e *Editor) write() {
	text := e.Text
	if len(text) > e.MaxShown {
		text = ""
	}
	if e.JSValue().Get("value").String() != text { // writing the same would move the caret
		e.JSValue().Set("value", text)
	}
	e.written = e.Version
}

func (e *Editor) onInput(ui.Context, ui.Event) { e.take(e.JSValue().Get("value")) }

func (e *Editor) onInsert(_ ui.Context, event ui.Event) {
	text := event.Get("data")
	if clipboard := event.Get("clipboardData"); clipboard.Truthy() {
		text = clipboard.Call("getData", "text")
	}
	if !text.Truthy() {
		return
	}
	area, large := e.JSValue(), browser.Boxed(text).Length() > e.MaxShown
	overSelection := !area.Get("selectionStart").Equal(area.Get("selectionEnd"))
	start := browser.Boxed(text).Call("slice", 0, e.MaxShown).String()
	if e.Replaces != nil && e.Replaces(start, overSelection) {
		area.Call("select")
	}
	if large {
		event.PreventDefault()
		value := browser.Boxed(area.Get("value"))
		before, after := value.Call("slice", 0, area.Get("selectionStart")), value.Call("slice", area.Get("selectionEnd"))
		e.take(browser.Boxed(before).Call("concat", text, after))
	}
}

func (e *Editor) take(text ui.Value) {
	if browser.Boxed(text).Length() > e.MaxTaken {
		e.write()
		e.OnTooLong()
	} else {
		e.OnEdit(text.String())
	}
}
