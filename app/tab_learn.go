package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/lesson"
	"divvy/app/internal/widget"
)

// learnTab teaches the solution: a lesson's text, with live parts between.
type learnTab struct {
	ui.Compo
	Lesson                          lesson.Lesson
	Pictures, Solutions, Comparison part
}

func newLearnTab(s store) ui.UI {
	l := lesson.For(s.Problem())
	return &learnTab{
		Lesson:     l,
		Pictures:   func() ui.UI { return newIdea(s) },
		Solutions:  func() ui.UI { return newSolutions(s, l.Solutions) },
		Comparison: func() ui.UI { return newComparison(s) },
	}
}

func (c *learnTab) Render() ui.UI {
	return widget.Stack(
		c.contents(),
		prose(c.Lesson.BeforePictures),
		c.Pictures(),
		prose(c.Lesson.BeforeSolutions),
		c.Solutions(),
		prose(c.Lesson.Rest),
		c.Comparison(),
	).ID("learn")
}

func prose(markup string) ui.UI { return ui.Raw(`<div class="prose">` + markup + "</div>") }

// contents are buttons, because a link within the page would overwrite the input in the address.
func (c *learnTab) contents() ui.UI {
	var buttons []ui.UI
	for i, heading := range append(c.Lesson.Headings, comparisonTitle) {
		buttons = append(buttons, widget.Button(heading, func() { jumpToHeading(i) }))
	}
	return ui.Nav().Class("contents").Aria("label", "Parts of the lesson").Body(buttons...)
}

func jumpToHeading(index int) {
	heading := browser.Document().Call("querySelectorAll", ".prose h2, #"+comparisonID+" h2").Index(index)
	heading.Set("tabIndex", -1)
	heading.Call("scrollIntoView")
	browser.FocusInPlace(heading)
}
