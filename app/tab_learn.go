package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/widget"
)

// learnTab teaches the solution.
type learnTab struct {
	ui.Compo
	Comparison part
}

func newLearnTab(s store) ui.UI {
	return &learnTab{Comparison: func() ui.UI { return newComparison(s) }}
}

func (c *learnTab) Render() ui.UI { return widget.Stack(c.Comparison()).ID("learn") }
