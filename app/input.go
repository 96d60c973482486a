package app

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf16"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/browser"
	"divvy/app/internal/job"
	"divvy/app/internal/state"
	"divvy/app/link"
	"divvy/solver/problem"
)

func (p *page) inputCard() ui.UI {
	s := p.state
	placeholder := "N, then N values. Paste them as you found them."
	if s.Large() {
		placeholder = "Type or paste here to replace it."
	}
	return ui.Section().Class("card input").Aria("label", "Your data").TabIndex(-1).Body(
		ui.Div().Class("heading").Body(ui.Label().For("input").Text("Input"), p.samples()),
		slot(p.largeInput()),
		&editor{
			ID: "input", Placeholder: placeholder, Text: s.Text, Version: s.TextVersion, Invalid: p.inputError() != "",
			page: p, edited: s.Type,
		},
		toolbar(
			p.filePicker("file", "Open file", false, p.openInput),
			p.button("Generate", func() { p.generating = !p.generating }).Aria("expanded", p.generating),
			p.button("Clear", func() { s.Clear(); p.afterRender("#input", focus) }),
		),
		slot(alert(s.Alert), alert(p.inputError(), p.remedies()...)),
		slot(when(p.generating, p.generator())),
		slot(p.readingNotes()...).Role("status").Class("reading"),
		slot(p.earlierInputs()),
	)
}

func (p *page) samples() ui.UI {
	s := p.state
	parts := []ui.UI{ui.Span().Class("quiet").Text("Samples")}
	for i, values := range s.Problem.Samples {
		parts = append(parts, p.button(fmt.Sprint(i+1), func() { s.Load(values) }, s.Problem.ID).
			Aria("label", fmt.Sprint("Sample ", i+1)).Aria("pressed", s.Text == problem.FormatInput(values)))
	}
	return toolbar(parts...).Class("samples")
}

func (p *page) largeInput() ui.UI {
	s := p.state
	if !s.Large() {
		return nil
	}
	preview := "…"
	if s.Reading != nil {
		preview = s.Reading.Preview + "…"
	}
	return ui.Div().Class("large").Body(
		note(describe(s.Input)+", too large to edit here.", p.download("Download", job.ExportInput, 0)),
		ui.Pre().Text(preview),
	)
}

// describe names an input in a few words.
func describe(in state.Input) string {
	switch {
	case in.Recipe != nil:
		return fmt.Sprintf("%d generated values (%s, seed %d)", in.Recipe.N, in.Recipe.Shape, in.Recipe.Seed)
	case in.Large():
		return fmt.Sprintf("%s (%.1f MB)", cmp.Or(in.Name, "A paste"), float64(len(in.Text))/(1<<20))
	case in.Name != "":
		return in.Name
	}
	const brief = 24
	oneLine := strings.ReplaceAll(strings.TrimSpace(fmt.Sprintf("%.200s", in.Text)), "\n", " / ")
	start := []rune(strings.Join(strings.Fields(oneLine), " "))
	if len(start) > brief {
		start = append(start[:brief], '…')
	}
	return "“" + string(start) + "”"
}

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
	showPlace := p.button("Show me", func() { selectPlace(s.Text, s.Reading.Place) })
	if _, fragment, _ := strings.Cut(strings.TrimSpace(s.Text), "/#"); strings.HasPrefix(fragment, "v=") || strings.HasPrefix(fragment, "p=") {
		return []ui.UI{p.button("Open this link", func() { s.Open("#" + fragment) }, fragment)}
	}
	return append(p.alternatives(), when[ui.UI](s.Reading.Place != nil && !s.Large(), showPlace))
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

func (p *page) earlierInputs() ui.UI {
	var buttons []ui.UI
	for i, in := range p.state.Restorable() {
		buttons = append(buttons, p.button("Restore "+describe(in)+when(in.Output != "", " and its output"), func() { p.state.Restore(i) }, i))
	}
	if len(buttons) > 1 {
		older := ui.Details().Body(ui.Summary().Text("Older inputs"), toolbar(buttons[1:]...))
		buttons = []ui.UI{buttons[0], older}
	}
	return when[ui.UI](len(buttons) > 0, toolbar(buttons...).Class("earlier"))
}
