package app

import (
	"strings"
	"unicode/utf16"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/link"
	"divvy/solver/problem"
)

// inputError is empty for a blank input, which is no fault.
func (p *page) inputError() string {
	if s := p.state; s.Reading != nil && !s.Blank() {
		return s.Reading.Error
	}
	return ""
}

func (p *page) remedies() []ui.UI {
	s := p.state
	if s.Reading == nil {
		return nil
	}
	place := s.Reading.Place
	showPlace := p.button("Show me", func() { selectPlace(s.Text, place) }, s.Reading.Error)
	if _, fragment, _ := strings.Cut(strings.TrimSpace(s.Text), "/#"); strings.HasPrefix(fragment, "v=") || strings.HasPrefix(fragment, "p=") {
		return []ui.UI{p.button("Open this link", func() { s.Open("#" + fragment) }, fragment)}
	}
	return append(p.alternatives(), when[ui.UI](place != nil && !s.Large(), showPlace))
}

func (p *page) alternatives() (buttons []ui.UI) {
	for i, label := range p.state.Reading.Alternatives {
		buttons = append(buttons, p.button(label, func() { p.state.Reread(i) }, i))
	}
	return buttons
}

// selectPlace selects the text that an error is about. A textarea counts in
// UTF-16, and has only LF for a line end.
func selectPlace(text string, place *problem.Error) {
	units := func(runes []rune) int { return len(utf16.Encode(runes)) }
	lines := strings.SplitAfter(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text), "\n")
	at := min(place.Line, len(lines)) - 1
	line := []rune(lines[at])
	start := units([]rune(strings.Join(lines[:at], ""))) + units(line[:min(place.Column-1, len(line))])
	if input, ok := browser.Find("#input"); ok {
		input.Call("setSelectionRange", start, start+units([]rune(place.Text)))
		focus(input)
	}
}

func (p *page) readingNotes() (notes []ui.UI) {
	s, r := p.state, p.state.Reading
	if r == nil || s.Blank() {
		return nil
	}
	if r.Error == "" {
		validity := ", within the contest’s limits"
		if r.Outside != "" {
			validity = ", outside the contest’s limits: " + r.Outside
		}
		notes = append(notes, ui.P().Class("validity").Text(problem.Count(r.N, s.Problem.ItemName)+validity+"."))
		if r.NotStrict == "" {
			notes = append(notes, note("In the judge’s strict format."))
		} else {
			notes = append(notes, note("Not in the judge’s strict format: "+r.NotStrict+".", p.button("Tidy", s.Tidy)))
		}
	}
	for _, text := range r.Notes {
		notes = append(notes, note(text))
	}
	if r.Error == "" {
		checkIt := p.button("Check that output", func() { s.ShowTab(link.Check); s.UsePastedOutput() })
		notes = append(notes, toolbar(append(p.alternatives(), when[ui.UI](r.HasOutput, checkIt))...))
	}
	if s.TooLargeToKeep() {
		notes = append(notes, note("This is too large to keep: a reload will not restore it."))
	} else if p.unsaved {
		notes = append(notes, note("This browser is not saving drafts, so only the link keeps your input."))
	}
	return append(notes, p.linkWarning())
}
