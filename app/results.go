package app

import (
	"fmt"
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/view"
)

// results is the table of answers. As a component, it is rebuilt only when it changes.
type results struct {
	ui.Compo
	Table view.Table
	First int // the first row's position, from 1

	page    *page
	focused bool // the keyboard was in the table when it was last rebuilt
}

func (r *results) Render() ui.UI {
	r.focused = r.Mounted() && r.JSValue().Call("matches", ":focus-within").Bool()
	stop := max(0, slices.IndexFunc(r.Table.Rows, func(row view.Row) bool { return row.Marked })) // the one row that Tab stops at
	markup := tableHTML(r.Table, ` id="results" aria-label="Answers. Use the up and down arrows to choose a row."`, func(i int) string {
		return fmt.Sprintf(` tabindex="%d"`, when(i != stop, -1))
	})
	return ui.Div().Class("scroll", when(r.Table.Numeric, "numeric")).OnClick(r.onClick).OnKeyDown(r.onKey).Body(ui.Raw(markup))
}

func (r *results) OnMount(ctx ui.Context) { r.OnUpdate(ctx) }

// OnUpdate brings the selected row into view without scrolling the page. If the
// keyboard is in the table, the focus follows.
func (r *results) OnUpdate(ui.Context) {
	if row := r.JSValue().Call("querySelector", `[tabindex="0"]`); r.focused {
		focusInPlace(row)
	}
	reveal(r.JSValue())
}

func (r *results) onClick(_ ui.Context, e ui.Event) {
	if row := r.rowOf(e); row != 0 {
		r.choose(row)
	}
}

func (r *results) onKey(_ ui.Context, e ui.Event) {
	const leap = 10
	if r.page.state.Answers == nil { // the table is about to go
		return
	}
	row, total := r.rowOf(e), r.page.state.Answers.Paging.Total
	to, ok := map[string]int{
		"Enter": row, " ": row, "ArrowUp": row - 1, "ArrowDown": row + 1,
		"PageUp": row - leap, "PageDown": row + leap, "Home": 1, "End": total,
	}[plainKey(e)]
	if ok && row != 0 {
		e.PreventDefault()
		r.choose(min(to, total))
	}
}

// rowOf returns the position, from 1, of the row that an event is in, or 0.
func (r *results) rowOf(e ui.Event) int {
	if row := within(e, "tbody tr"); row.Truthy() {
		return r.First + row.Get("sectionRowIndex").Int()
	}
	return 0
}

func (r *results) choose(row int) {
	r.page.explorer = explorer{}
	r.page.state.Select(row, 0)
	r.page.settle()
}
