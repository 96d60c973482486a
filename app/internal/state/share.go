package state

import (
	"fmt"

	"divvy/app/internal/job"
	"divvy/app/link"
)

// Link returns the fragment that reopens this view. It is empty while the
// input is being read, and for an input too large for a link.
func (s *State) Link() string {
	view := s.work.view
	view.Embed = s.embedded
	return s.linkTo(view)
}

// WholePageLink is Link for the whole page, also from the compact view.
func (s *State) WholePageLink() string { return s.linkTo(s.work.view) }

func (s *State) linkTo(view link.View) string {
	if s.work.link == "" {
		return ""
	}
	return link.WithView(s.work.link, s.problem, view)
}

// CopyLink copies the link to this view, on a page at the given URL.
func (s *State) CopyLink(page string) {
	p, view := s.problem, s.work.view
	copyLink := func(fragment string) {
		switch url := page + link.WithView(fragment, p, view); {
		case fragment == "":
			s.say("This input is too large for a link: download it and share the file.")
		case len(url) > link.ChatLength:
			s.CopyText(url, fmt.Sprintf("Link copied, but it has %d characters: chat apps may cut it.", len(url)))
		default:
			s.CopyText(url, "Link copied.")
		}
	}
	switch {
	case s.history.damaged:
		s.say("There is no link to copy, as nothing could be opened.")
	case s.results.readOf == s.version:
		copyLink(s.work.link)
	default:
		request := job.Read{Output: s.work.input.Output}
		s.askErrand(newTask("Making the link", s.jobInput(), request, orSay(s, func(r *job.Reading) { copyLink(r.Link) })))
	}
}
