package app

import (
	"fmt"
	"html"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/view"
)

// staticTable returns a table that scrolls in a box, or nothing if it has no rows.
func staticTable(class string, t view.Table) ui.UI {
	return when[ui.UI](len(t.Rows) > 0, &table{Class: class, Table: t})
}

// A table is one piece of HTML, which mounts many times faster than elements
// do. Its buttons are handled by onTargetClick.
type table struct {
	ui.Compo
	Class string
	Table view.Table
}

func (c *table) Render() ui.UI {
	// A user's text never goes into the label, as prerendering would not escape it.
	return ui.Div().Class("scroll", c.Class, when(c.Table.Numeric, "numeric")).Role("region").TabIndex(0).Aria("label", c.Table.Title).Body(ui.Raw(tableHTML(c.Table, "", func(int) string { return "" })))
}

func (c *table) OnMount(ctx ui.Context) { c.OnUpdate(ctx) }

func (c *table) OnUpdate(ui.Context) { reveal(c.JSValue()) }

// reveal scrolls a box, and not the page, to its marked row, or else to its top.
func reveal(box ui.Value) {
	scroll := 0
	if row := box.Call("querySelector", "[aria-current]"); row.Truthy() {
		top, header := row.Get("offsetTop").Int(), box.Call("querySelector", "thead").Get("offsetHeight").Int()
		lowest := top + row.Get("offsetHeight").Int() - box.Get("clientHeight").Int()
		scroll = min(top-header, max(lowest, box.Get("scrollTop").Int()))
	}
	box.Set("scrollTop", scroll)
}

// tableHTML writes t, with more attributes for the table and for each row.
func tableHTML(t view.Table, attributes string, rowAttributes func(row int) string) string {
	var b strings.Builder
	b.WriteString("<table" + attributes + "><thead><tr>")
	for _, title := range t.Columns {
		b.WriteString(`<th scope="col">` + html.EscapeString(title) + "</th>")
	}
	b.WriteString("</tr></thead><tbody>")
	for r, row := range t.Rows {
		b.WriteString("<tr" + rowAttributes(r) + when(row.Marked, ` aria-current="true"`) + ">")
		for i, cell := range row.Cells {
			cell = html.EscapeString(cell)
			if i == t.LinkColumn && (row.At != 0 || row.Select != 0) {
				cell = fmt.Sprintf(`<button type="button" data-at="%d" data-row="%d">%s</button>`, row.At, row.Select, cell)
			}
			b.WriteString("<td>" + cell + "</td>")
		}
		b.WriteString("</tr>")
	}
	return b.String() + "</tbody></table>"
}
