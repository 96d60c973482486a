package app

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/state"
)

// keeper makes the address bar and the saved draft follow the state.
type keeper struct {
	address string // the fragment that the page last wrote or opened
	resting bool   // a save was made a moment ago
	behind  bool   // and the state has changed since
	saved   string // the last draft
	unsaved bool   // the browser refused the draft
}

// keep saves at once, and then at most a few times a second, as browsers limit
// how often the address may change.
func (p *page) keep() {
	const rest = 350 * time.Millisecond
	if p.resting && !p.state.NewEntry {
		p.behind = true
		return
	}
	p.saveAddress()
	p.saveDraft()
	if !p.resting {
		p.resting = true
		time.AfterFunc(rest, func() { p.ctx.Dispatch(p.endRest) })
	}
}

func (p *page) endRest(ui.Context) {
	behind := p.behind
	if p.resting, p.behind = false, false; behind {
		p.keep()
	}
}

func (p *page) saveAddress() {
	fragment, ok := p.state.Address()
	if !ok || browser.Fragment() != p.address { // the user has navigated, and the event is on its way
		return
	}
	// A bookmark of the home page should not become a link to the sample.
	atHome := p.address == "" && p.state.AtHome()
	if atHome || fragment == p.address || browser.SetFragment(fragment, p.state.NewEntry) {
		p.state.NewEntry, p.address = false, browser.Fragment()
	}
}

// follow opens what the user has put in the address bar.
func (p *page) follow() {
	p.saveDraft() // none is saved while a bad link shows
	p.address = browser.Fragment()
	p.state.Open(p.address)
}

func (p *page) saveDraft() {
	if p.saved == "" && p.state.AtHome() {
		return // with a draft, the next visit would hide the prerendered sample
	}
	if draft, ok := p.state.Draft(p.address); ok && draft != p.saved {
		p.saved = draft
		p.unsaved = !browser.Tab.Set(state.DraftKey, draft)
		browser.Site.Set(state.DraftKey, draft)
	}
}
