package state

import (
	"fmt"

	"divvy/app/internal/job"
	"divvy/app/link"
)

// Link returns the fragment that reopens this view, which holds no program. It is
// empty while the input is being read, and for an input too large for a link.
func (s *State) Link() string {
	if s.showsAny {
		return s.any.fragment()
	}
	return s.linkTo(s.view())
}

func (s *State) view() link.View {
	view := s.work.view
	view.Embed = s.embedded
	return view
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
	switch {
	case s.history.damaged:
		s.say("There is no link to copy, as nothing could be opened.")
	case s.showsAny && s.any.Box(FormatBox).Blank() && s.any.Box(TestBox).Blank():
		s.say("There is no format or test to link to. To share the programs, use Copy link with code.")
	case s.showsAny:
		s.copyLink(page, s.Link(), "Link copied, with no code")
	case s.results.readOf == s.version:
		s.copyLink(page, s.Link(), "Link copied")
	default:
		s.copyLinkOnceRead(page, link.Source{}, "Link copied")
	}
}

// CopyLinkWithCode is CopyLink for a link that also carries the programs on screen.
func (s *State) CopyLinkWithCode(page string) {
	const copied = "Link copied, with your code"
	if !s.showsAny {
		s.copyLinkOnceRead(page, s.work.code.forLink(), copied)
		return
	}
	d, box := s.any.linkData(), s.any.Box
	d.Program, d.Reference = box(ProgramBox).forLink(), box(ReferenceBox).forLink()
	d.Generator, d.Checker = box(GeneratorBox).forLink(), box(CheckerBox).forLink()
	fragment, _ := link.Encode(d)
	s.copyLink(page, fragment, copied)
}

func (s *State) copyLinkOnceRead(page string, program link.Source, copied string) {
	p, view := s.problem, s.work.view
	request := job.Read{Output: s.work.input.Output, Program: program}
	s.askAction(newTask("Making the link", s.jobSubject(), request, orSay(s, func(r *job.Reading) {
		s.copyLink(page, link.WithView(r.Link, p, view), copied)
	})))
}

func (s *State) copyLink(page, fragment, copied string) {
	switch url := page + fragment; {
	case fragment == "":
		s.say("This is too large for a link: download it and share the file.")
	case s.showsAny && s.any.LargeTest():
		s.CopyText(url, copied+", but without your test, which is too large for it.")
	case len(url) > link.ChatLength:
		s.CopyText(url, fmt.Sprintf("%s, but it has %d characters: chat apps may cut it.", copied, len(url)))
	default:
		s.CopyText(url, copied+".")
	}
}
