package app

import (
	"cmp"
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/link"
)

// A tab is one panel of the results.
type tab struct {
	name        link.Tab
	title       string // a phone shows only its first word
	panel       func(store) ui.UI
	alwaysThere bool // it is mounted even while hidden, so that its ids always exist
}

var tabs = []tab{
	{name: link.Answers, title: "Answers", panel: newAnswersTab, alwaysThere: true},
	{name: link.Check, title: "Check my output", panel: newCheckTab, alwaysThere: true},
	{name: link.Program, title: "Run my code", panel: newRunTab},
	{name: link.Learn, title: "Learn", panel: newLearnTab},
	{name: link.Tests, title: "Tests", panel: newTestsTab},
}

func (t tab) id() string { return "tab-" + cmp.Or(string(t.name), "answers") }

// tabIndex returns the place in tabs of what a link names.
func tabIndex(name link.Tab) int {
	if name == link.Algorithms {
		name = link.Learn
	}
	return max(0, slices.IndexFunc(tabs, func(t tab) bool { return t.name == name }))
}
