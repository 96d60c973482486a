package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/state"
	"divvy/solver/problem"
)

// An editor is a textarea. It is left unbound, as binding would trim the text,
// move the caret and break undo: Text is written to it only when Version changes.
type editor struct {
	ui.Compo
	ID, Placeholder string
	Text            string
	Version         int
	Invalid         bool

	page    *page
	edited  func(text string)
	written int // the Version last written
}

func (e *editor) Render() ui.UI {
	// Textarea() would prerender empty.
	area := ui.Elem("textarea").ID(e.ID).Attr("rows", 4).Attr("placeholder", e.Placeholder).
		Attr("spellcheck", false).Attr("autocomplete", "off").Attr("autocapitalize", "off").Aria("invalid", e.Invalid).
		On("input", e.onInput).On("paste", e.onInsert).On("beforeinput", e.onInsert)
	if ui.IsServer {
		area = area.Text(e.Text)
	}
	return area
}

func (e *editor) OnMount(ui.Context) { e.write() }

func (e *editor) OnUpdate(ui.Context) {
	if e.written != e.Version {
		e.write()
	}
}

func (e *editor) write() {
	e.written = e.Version
	e.JSValue().Set("value", when(len(e.Text) <= state.MaxEditable, e.Text))
}

func (e *editor) onInput(ui.Context, ui.Event) { e.take(e.JSValue().Get("value")) }

// onInsert keeps a large paste out of the textarea, which would take seconds to lay it out.
func (e *editor) onInsert(_ ui.Context, event ui.Event) {
	text := event.Get("data")
	if clipboard := event.Get("clipboardData"); clipboard.Truthy() {
		text = clipboard.Call("getData", "text")
	}
	if !text.Truthy() || boxed(text).Length() <= state.MaxEditable {
		return
	}
	event.PreventDefault()
	area := e.JSValue()
	value := boxed(area.Get("value"))
	before, after := value.Call("slice", 0, area.Get("selectionStart")), value.Call("slice", area.Get("selectionEnd"))
	e.take(boxed(before).Call("concat", text, after))
}

func (e *editor) take(text ui.Value) {
	if boxed(text).Length() > problem.MaxText { // checked before it is copied into Go
		e.page.state.Reject("The paste", problem.ErrTooLong)
		e.write()
	} else {
		e.edited(text.String())
	}
	e.page.settle()
}

// boxed makes a JS string an object, which is what Go can call methods on.
func boxed(text ui.Value) ui.Value { return ui.Window().Call("Object", text) }
