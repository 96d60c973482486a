package app

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/state"
)

// keeper makes the address bar and the saved draft follow the state.
type keeper struct {
	address  string // the fragment that the page last wrote or opened
	due      bool   // a save is on its way
	lastSave time.Time
	saved    string // the last draft
	unsaved  bool   // the browser refused the draft
}

// afterPaint is long enough for a change to reach the screen, and too short to notice.
const afterPaint = 60 * time.Millisecond

// keep saves soon, and at most a few times a second, as browsers limit how
// often the address may change. A new history entry cannot wait.
func (p *page) keep() {
	const rest = 350 * time.Millisecond
	if p.state.NewEntry {
		p.save()
	} else if !p.due {
		p.due = true
		p.ctx.After(max(afterPaint, rest-time.Since(p.lastSave)), func(ui.Context) {
			p.due = false
			p.save()
		})
	}
}

func (p *page) save() {
	p.lastSave = time.Now()
	p.saveAddress()
	p.saveDraft()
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
