package app

import (
	"fmt"
	"html"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/view"
)

// staticTable returns a table as one piece of HTML, which mounts many times
// faster than elements do. Its buttons are handled by onTargetClick.
func staticTable(class string, t view.Table) ui.UI {
	var b strings.Builder
	fmt.Fprintf(&b, `<div class="scroll %s" role="region" tabindex="0" aria-label="%s"><table><thead><tr>`, class, html.EscapeString(t.Title))
	for _, title := range t.Columns {
		b.WriteString(`<th scope="col">` + html.EscapeString(title) + "</th>")
	}
	b.WriteString("</tr></thead><tbody>")
	for _, row := range t.Rows {
		b.WriteString("<tr" + when(row.Marked, ` class="marked"`) + ">")
		for i, cell := range row.Cells {
			cell = html.EscapeString(cell)
			if i == t.LinkColumn && (row.At != 0 || row.Select != 0) {
				cell = fmt.Sprintf(`<button type="button" data-at="%d" data-row="%d">%s</button>`, row.At, row.Select, cell)
			}
			b.WriteString("<td>" + cell + "</td>")
		}
		b.WriteString("</tr>")
	}
	return when(len(t.Rows) > 0, ui.Raw(b.String()+"</tbody></table></div>"))
}
