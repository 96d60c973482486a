package state

import (
	"fmt"
	"html"

	"divvy/app/internal/job"
	"divvy/app/link"
)

// CopyEmbed copies an iframe with the explanation, for a page at the given URL.
// The compact view fits any frame, so the size is only one that suits most pictures.
func (s *State) CopyEmbed(page string) {
	const snippet = `<iframe src="%s" title="%s, explained by Divvy" width="720" height="720" ` +
		`style="max-width:100%%;max-height:90vh;border:0" loading="lazy"></iframe>`
	p, view := s.problem, s.screen().View
	view.Algorithm, view.Embed = "", true
	withoutOutput := job.Read{}
	s.askAction(newTask("Making the link", s.jobSubject(), withoutOutput, orSay(s, func(r *job.Reading) {
		if r.Link == "" {
			s.say("This input is too large to embed: download the picture instead.")
			return
		}
		s.CopyText(fmt.Sprintf(snippet, html.EscapeString(page+link.WithView(r.Link, p, view)), p.Title), "Embed code copied.")
	})))
}
