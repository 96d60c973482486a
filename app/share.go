package app

import (
	"fmt"
	"html"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/link"
)

func (p *page) copy(text, confirmation string) {
	browser.Copy(text, func(ok bool) {
		if !ok {
			confirmation = "The browser did not allow copying."
		}
		p.later(func() { p.say(confirmation) })
	})
}

func (p *page) copyLink() {
	p.save() // so that the address bar shows what is copied
	url := browser.URL(p.state.Link())
	switch {
	case !p.hasLink():
	case len(url) > link.ChatLength:
		p.copy(url, fmt.Sprintf("Link copied, but it has %d characters: chat apps may cut it.", len(url)))
	default:
		p.copy(url, "Link copied.")
	}
}

func (p *page) copyEmbed() {
	const snippet = `<iframe src="%s" title="%s, explained by Divvy" width="720" height="%.0f" style="max-width:100%%;border:0" loading="lazy"></iframe>`
	if p.state.Answers != nil && p.hasLink() {
		const words = 520 // pixels for all but the picture, with room for lines to wrap on a phone
		url, height := browser.URL(p.state.EmbedLink(true)), words+p.state.Answers.Explanation.Scene.Height
		p.copy(fmt.Sprintf(snippet, html.EscapeString(url), p.state.Problem.Title, height), "Embed code copied.")
	}
}

// hasLink says why not, if there is no link.
func (p *page) hasLink() bool {
	switch s := p.state; {
	case s.Link() != "":
		return true
	case s.Reading == nil || s.Stale && !s.Solvable():
		p.say("The input has not been read yet.")
	default:
		p.say("This input is too large for a link: download it and share the file.")
	}
	return false
}

func (p *page) linkWarning() ui.UI {
	if ui.IsServer {
		return nil
	}
	s := p.state
	asFile := p.download("Download the input", job.ExportInput, 0)
	switch length := len(browser.URL(s.Link())); {
	case s.Reading.Link == "" && s.Reading.Error == "":
		return note("This is too large for a link. Share the file instead.", asFile)
	case length > link.ChatLength:
		return note(fmt.Sprintf("The link has %d characters, and chat apps cut links at about 2,000. Share the file instead.", length), asFile)
	}
	return nil
}
