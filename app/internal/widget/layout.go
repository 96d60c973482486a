package widget

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Slot holds a place for parts that come and go. go-app matches children by
// position, so without one, a textarea beside them would be rebuilt under the caret.
func Slot(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("slot").Body(parts...) }

// Stack puts parts one under another.
func Stack(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("stack").Body(parts...) }

// Toolbar puts parts in a row that wraps.
func Toolbar(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("toolbar").Body(parts...) }

// Heading puts a title at the left and its controls at the right.
func Heading(parts ...ui.UI) ui.HTMLDiv { return ui.Div().Class("heading").Body(parts...) }

// Disclosure hides parts until the user asks for them.
func Disclosure(summary string, parts ...ui.UI) ui.HTMLDetails {
	return ui.Details().Body(append([]ui.UI{ui.Summary().Body(Text(summary))}, parts...)...)
}

// AfterPaint is long enough for a change to reach the screen, and too short to notice.
const AfterPaint = 60 * time.Millisecond

// Deferred shows new content only after the rest of the page has been painted.
// Content must capture values, as it is called again until then.
type Deferred struct {
	ui.Compo
	Content func() ui.UI

	shown   func() ui.UI
	waiting bool
}

// Render shows the content that last had its turn.
func (d *Deferred) Render() ui.UI {
	if d.shown == nil {
		d.shown = d.Content
	}
	return d.shown()
}

// OnUpdate gives the new content its turn soon.
func (d *Deferred) OnUpdate(ctx ui.Context) {
	if !d.waiting {
		d.waiting = true
		ctx.After(AfterPaint, func(ui.Context) { d.shown, d.waiting = d.Content, false })
	}
}
