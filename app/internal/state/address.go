package state

import (
	"fmt"
	"strings"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// Start opens the page. A link wins over a draft, except in a tab that is
// reloaded: its own draft can be newer than its address bar.
func (s *State) Start(fragment, tabDraft, lastDraft string) {
	address, ok := s.restore(tabDraft)
	if !ok {
		s.restore(lastDraft)
	}
	if fragment != "" && (!ok || fragment != address) {
		s.Open(fragment)
	}
}

// Open shows what a fragment names. An empty one names the first sample.
func (s *State) Open(fragment string) {
	if strings.TrimPrefix(fragment, "#") == "" {
		fragment = "p=" + solver.Problems()[0].ID
	}
	data, view, err := link.Decode(fragment)
	in := Input{Text: data.Text}
	if err == nil && data.Recipe != nil {
		in, err = generated(data.Problem, *data.Recipe)
	}
	if err != nil {
		s.replace(Input{})
		s.Alert = fmt.Sprintf("This link cannot be opened: %s.", strings.ReplaceAll(err.Error(), "\n", "; or "))
		s.Tab, s.Embed, s.badLink, s.NewEntry = link.Answers, false, true, false
		return
	}

	s.turnTo(data.Problem)
	// Coming back to the same values keeps them as the user typed them.
	if s.link == "" || link.WithView(s.link, s.Problem, view) != fragment {
		in.Output = data.Output
		s.replace(in)
	}
	s.View, s.Page, s.NewEntry = view, 0, false
	s.Sought = view.Tab == link.Answers && !view.Embed && (view.Row != 0 || view.At != 0)
}

// Adopt takes text that was typed before the page started, in place of what Start opened.
func (s *State) Adopt(text string) { s.replace(Input{Text: text, own: true}) }

// AtHome reports whether the page shows just what it opens on.
func (s *State) AtHome() bool {
	home := solver.Problems()[0]
	return s.Problem == home && s.View == link.View{} && s.Output == "" && s.Text == problem.FormatInput(home.Samples[0])
}

// Link returns the fragment that reopens this view. It is empty while the
// input is being read, and for an input too large for a link.
func (s *State) Link() string { return s.linkTo(s.View) }

// EmbedLink is Link for the compact view of the selected row, or for the whole page.
func (s *State) EmbedLink(embed bool) string {
	return s.linkTo(link.View{Row: s.Row, At: s.At, Embed: embed})
}

func (s *State) linkTo(view link.View) string {
	if s.link == "" {
		return ""
	}
	return link.WithView(s.link, s.Problem, view)
}

// Address returns the fragment for the address bar, or false to leave it be.
func (s *State) Address() (string, bool) {
	const longest = 64_000 // browsers grow slow at updating more
	if fragment := s.Link(); len(fragment) <= longest {
		return fragment, !s.badLink && (fragment != "" || s.Large() || len(s.Output) > MaxEditable)
	}
	return "", true
}
