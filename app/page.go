package app

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/internal/state"
)

// page is the root component. This file holds its life cycle.
type page struct {
	ui.Compo
	state *state.State
	ctx   ui.Context

	keeper
	handover   func() // restores what the first mount discards
	explorer   explorer
	generating bool // the generator's form is open
	toast      string
	toastEnd   *time.Timer
}

// OnInit runs while the prerendered page is still in place.
func (p *page) OnInit() {
	main, side := new(browser.Worker), new(browser.Worker)
	p.state = state.New(main, side)
	p.connect(main, &p.state.Main)
	p.connect(side, &p.state.Side)

	p.address = browser.Fragment()
	p.state.Start(p.address, browser.Tab.Get(state.DraftKey), browser.Site.Get(state.DraftKey))
	p.handover = p.takeOver()
	p.measure()
	p.state.Settle()
}

// takeOver adopts what was typed before the program loaded. The first mount
// replaces every element, so it returns a function that restores the caret.
func (p *page) takeOver() func() {
	old, _ := browser.Find("#input")
	if old.Get("dataset").Get("typed").Truthy() {
		p.state.Adopt(old.Get("value").String())
	}
	if !old.Equal(browser.Document().Get("activeElement")) {
		return func() {}
	}
	start, end := old.Get("selectionStart"), old.Get("selectionEnd")
	return func() {
		if input, ok := browser.Find("#input"); ok {
			focusInPlace(input)
			input.Call("setSelectionRange", start, end)
		}
	}
}

// OnMount runs once the page is live.
func (p *page) OnMount(ctx ui.Context) {
	p.ctx = ctx
	window := ui.Window()
	// go-app's handlers take over every link, and die on a stray % in a fragment.
	window.Set("onclick", nil)
	window.Set("onpopstate", nil)

	browser.Listen(window, "hashchange", func(ui.Event) { p.later(p.follow) })
	browser.Listen(window, "pagehide", func(ui.Event) { p.saveDraft() })
	browser.Listen(window, "keydown", p.onArrowKey)
	p.acceptDrops()

	p.handover()
	window.Call("divvyStarted")
	p.OnResize(ctx)
}

// OnResize redraws the pictures for the new width.
func (p *page) OnResize(ui.Context) {
	p.measure()
	p.settle()
}

func (p *page) measure() {
	if panel, ok := browser.Find("#panels"); ok {
		p.state.Resize(panel.Get("clientWidth").Int())
	}
}

func (p *page) connect(w *browser.Worker, lane *state.Lane) {
	w.OnReply = func(reply job.Reply) { p.later(func() { lane.Receive(reply) }) }
	w.OnDeath = func() { p.later(lane.Fail) }
}

// later makes a change from outside go-app's event handling.
func (p *page) later(change func()) {
	if p.ctx == nil { // the first mount is still under way
		time.AfterFunc(time.Millisecond, func() { p.later(change) })
		return
	}
	p.ctx.Dispatch(func(ui.Context) {
		change()
		p.settle()
	})
}

// settle follows every change. go-app renders afterwards.
func (p *page) settle() {
	s := p.state
	s.Settle()
	if s.Toast != "" {
		p.say(s.Toast)
		s.Toast = ""
	}
	if s.Sought && !s.Stale {
		s.Sought = false
		p.afterRender("#explain", bringIntoView)
	}
	p.keep()
	browser.Document().Set("title", s.Problem.Title+", solved and explained · Divvy")
}

// say shows a short message for a few seconds.
func (p *page) say(message string) {
	if p.toastEnd != nil {
		p.toastEnd.Stop()
	}
	p.toast = message
	p.toastEnd = time.AfterFunc(4*time.Second, func() { p.later(func() { p.toast = "" }) })
}

// afterRender runs f on an element once the present changes are on screen.
func (p *page) afterRender(selector string, f func(element ui.Value)) {
	p.ctx.Defer(func(ui.Context) {
		if element, ok := browser.Find(selector); ok {
			f(element)
		}
	})
}

func focus(element ui.Value) { element.Call("focus") }

func focusInPlace(element ui.Value) { element.Call("focus", map[string]any{"preventScroll": true}) }

// bringIntoView scrolls to an element that starts too low to be seen.
func bringIntoView(element ui.Value) {
	const visible = 120 // pixels
	if element.Call("getBoundingClientRect").Get("top").Int() > ui.Window().Get("innerHeight").Int()-visible {
		element.Call("scrollIntoView")
	}
}
