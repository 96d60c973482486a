package app

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/state"
)

// keeper makes the address bar and the saved draft follow the state.
type keeper struct {
	resting bool // a save was made a moment ago
	behind  bool // and the state has changed since
	saved   string
	unsaved bool // the browser refused the draft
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
	// A bookmark of the home page should not become a link to the sample.
	atHome := browser.Fragment() == "" && p.state.AtHome()
	if ok && (atHome || fragment == browser.Fragment() || browser.SetFragment(fragment, p.state.NewEntry)) {
		p.state.NewEntry = false
	}
}

func (p *page) saveDraft() {
	if draft, ok := p.state.Draft(browser.Fragment()); ok && draft != p.saved {
		p.saved = draft
		p.unsaved = !browser.Tab.Set(state.DraftKey, draft)
		browser.Site.Set(state.DraftKey, draft)
	}
}
