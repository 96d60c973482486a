package widget

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/view"
)

// Table returns a table that scrolls in a box, or nothing if it has no rows.
// The columns listed hold data even where that looks like words. The box is one
// Tab stop, within which the up and down arrows reach its buttons; see [Targets].
func Table(class string, t view.Table, dataColumns ...int) ui.UI {
	if len(t.Rows) == 0 {
		return nil
	}
	return &tableBox{Class: class, Markup: tableMarkup{Table: t, DataColumns: dataColumns}}
}

// A tableBox has no callbacks, so go-app leaves it alone until its table changes.
type tableBox struct {
	ui.Compo
	Class  string
	Markup tableMarkup

	focused bool // the keyboard was in a row when the table was last replaced
}

func (c *tableBox) Render() ui.UI {
	c.focused = c.focused || c.Mounted() && c.JSValue().Call("querySelector", "tbody:focus-within").Truthy()
	box := ui.Div().Class("scroll", c.Class).OnScroll(c.onScroll).Body(ui.Raw(c.Markup.String()))
	if c.Markup.Table.Numeric {
		box = box.Class("numeric")
	}
	if !c.Markup.Selectable {
		// A user's text never goes into the label, as prerendering would not escape it.
		box = box.Role("region").TabIndex(0).Aria("label", c.Markup.Table.Title).OnKeyDown(c.onKey)
	}
	return ui.Div().Class("table").Body(box)
}

func (c *tableBox) OnMount(ctx ui.Context) { c.OnUpdate(ctx) }

func (c *tableBox) OnResize(ui.Context) { c.markOverflow() }

// OnUpdate scrolls the box, and not the page, to its marked row, or else to its
// top. If the keyboard was in the table, the focus follows.
func (c *tableBox) OnUpdate(ui.Context) {
	box, scroll := c.box(), 0
	if row := box.Call("querySelector", "[aria-current]"); row.Truthy() {
		top, header := row.Get("offsetTop").Int(), box.Call("querySelector", "thead").Get("offsetHeight").Int()
		lowest := top + row.Get("offsetHeight").Int() - box.Get("clientHeight").Int()
		scroll = min(top-header, max(lowest, box.Get("scrollTop").Int()))
	}
	box.Set("scrollTop", scroll)
	if stop := c.JSValue().Call("querySelector", `[tabindex="0"]`); c.focused {
		browser.FocusInPlace(stop)
	}
	c.focused = false
	c.markOverflow()
}

func (c *tableBox) box() ui.Value { return c.JSValue().Get("firstElementChild") }

func (c *tableBox) onScroll(ctx ui.Context, _ ui.Event) {
	ctx.PreventUpdate()
	c.markOverflow()
}

// markOverflow has the stylesheet mark each edge that cuts a cell.
func (c *tableBox) markOverflow() {
	box := c.box()
	left := box.Get("scrollLeft").Float()
	right := box.Get("scrollWidth").Float() - box.Get("clientWidth").Float() - left
	c.JSValue().Call("toggleAttribute", "data-more-left", left > 1)
	c.JSValue().Call("toggleAttribute", "data-more-right", right > 1)
}

func (c *tableBox) onKey(_ ui.Context, e ui.Event) {
	by := map[string]int{"ArrowUp": -1, "ArrowDown": 1}[browser.PlainKey(e)]
	buttons := ui.Window().Get("Array").Call("from", c.box().Call("querySelectorAll", "button"))
	if by == 0 || buttons.Length() == 0 {
		return
	}
	e.PreventDefault()
	to := buttons.Call("indexOf", e.Get("target")).Int() + by
	buttons.Index(max(0, min(to, buttons.Length()-1))).Call("focus")
}

// Targets returns a container for tables and pictures whose parts name a row,
// from 1 or 0 for none, and a day or width. It calls goTo when one is clicked.
func Targets(goTo func(row int, at int64), parts ...ui.UI) ui.HTMLDiv {
	return Slot(parts...).OnClick(func(_ ui.Context, e ui.Event) {
		if target, ok := browser.Within(e, "[data-at]"); ok {
			row, _ := strconv.Atoi(target.Get("dataset").Get("row").String()) // absent is 0
			at, _ := strconv.ParseInt(target.Get("dataset").Get("at").String(), 10, 64)
			goTo(row, at)
		}
	}, latest())
}

// Results is the table of answers, in which one row is selected.
type Results struct {
	ui.Compo
	Table  view.Table
	First  int // the index of its first row
	Total  int
	OnPick func(index int)
	OnMove func(by int)
}

// Render returns the table.
func (r *Results) Render() ui.UI {
	return Slot(&tableBox{Markup: tableMarkup{Table: r.Table, Selectable: true}}).OnClick(r.onClick).OnKeyDown(r.onKey)
}

func (r *Results) onClick(_ ui.Context, e ui.Event) {
	if row, ok := browser.Within(e, "tbody tr"); ok {
		r.OnPick(r.First + row.Get("sectionRowIndex").Int())
	}
}

func (r *Results) onKey(_ ui.Context, e ui.Event) {
	const leap = 10
	moves := map[string]int{"Enter": 0, " ": 0, "ArrowUp": -1, "ArrowDown": 1, "PageUp": -leap, "PageDown": leap, "Home": -r.Total, "End": r.Total}
	if by, ok := moves[browser.PlainKey(e)]; ok {
		e.PreventDefault()
		r.OnMove(by)
	}
}
