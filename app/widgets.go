package app

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/state"
)

// button returns a button that makes a change. go-app keeps an old handler
// unless its scope differs, so key must cover whatever change captures beyond the label.
func (p *page) button(label string, change func(), key ...any) ui.HTMLButton {
	return ui.Button().Type("button").Text(label).OnClick(func(_ ui.Context, e ui.Event) {
		region := within(e, "section")
		p.explorer = explorer{}
		change()
		p.settle()
		// A button that has removed itself leaves the keyboard nearby.
		p.afterRender("body:not(:focus-within)", func(ui.Value) {
			if region.Truthy() {
				focusInPlace(region)
			}
		})
	}, append(key, label)...)
}

// when returns v if the condition holds, else the zero value, which renders as nothing.
func when[T any](condition bool, v T) T {
	if !condition {
		var nothing T
		return nothing
	}
	return v
}

// slot holds a place for parts that come and go.
func slot(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("slot").Body(parts...) }

func toolbar(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("toolbar").Body(parts...) }

func quiet(text string) ui.UI { return when[ui.UI](text != "", ui.P().Class("quiet").Text(text)) }

// alert returns an error with the ways out of it, or nothing for no message.
func alert(message string, actions ...ui.UI) ui.UI {
	return when[ui.UI](message != "", ui.Div().Class("alert").Role("alert").Body(
		ui.P().Text(sentence(message)), toolbar(actions...)))
}

// note returns a remark with what can be done about it.
func note(text string, actions ...ui.UI) ui.UI {
	return ui.Div().Class("note").Body(append([]ui.UI{ui.Span().Text(text)}, actions...)...)
}

// sentence turns a Go error's text into a sentence.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size > 0 {
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	return strings.TrimSuffix(text, ".") + "."
}

// progress shows a lane that is slow or has halted.
func (p *page) progress(lane *state.Lane, doing string) ui.UI {
	switch again := p.button("Try again", lane.Resume, doing); {
	case lane.Halted != "" && lane.Broken:
		return alert(lane.Halted, again)
	case lane.Halted != "":
		return ui.Div().Class("working").Role("status").Body(ui.Span().Text(lane.Halted), again)
	case !lane.Busy():
		return nil
	}
	return ui.Div().Class("working", when(!lane.Slow, "brief")).Body(
		ui.Span().Role("status").Text(doing+"…"),
		ui.Progress().Aria("label", doing).Max(1).Value(fmt.Sprintf("%.3f", lane.Progress)),
		p.button("Cancel", lane.Cancel, doing),
	)
}

// pager turns the pages of a long table, whose first item has the given number.
func (p *page) pager(at job.Paging, page *int, first int, more ...ui.UI) ui.UI {
	if at.Total <= job.PageSize {
		return nil
	}
	last := job.Paginate(at.Total, at.Total).Page
	turn := func(label string, to int) ui.UI {
		to = max(1, min(to, last))
		return p.button(label, func() { *page = to }, to, fmt.Sprint(page)).Aria("disabled", to == at.Page)
	}
	return toolbar(
		turn("First", 1), turn("Previous", at.Page-1), turn("Next", at.Page+1), turn("Last", last),
		ui.Span().Class("quiet").Text(fmt.Sprintf("%d to %d of %d", at.From+first, at.To-1+first, at.Total)),
		slot(more...),
	)
}

// plainKey returns the key of an event, unless a modifier makes it the browser's.
func plainKey(e ui.Event) string {
	if e.Get("altKey").Truthy() || e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("shiftKey").Truthy() {
		return ""
	}
	return e.Get("key").String()
}
