package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/widget"
)

// footer never changes, so it is no component.
func footer() ui.UI {
	return ui.Footer().Class("quiet").Body(
		widget.Text("Divvy runs in your browser, and uploads nothing. "),
		widget.Link("NOTICE.txt", "Licences"),
	)
}
