package app

import (
	"cmp"
	"fmt"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/state"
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
