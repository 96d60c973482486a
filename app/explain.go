package app

import (
	"fmt"
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/app/internal/view"
	"divvy/app/link"
)

// explorer is what has been typed as a day or width. While it is active, the
// field shows that, and not the number that it spells.
type explorer struct {
	active      bool
	text, fault string
}

func (p *page) explanation() ui.UI {
	s := p.state
	if !p.explaining() {
		return nil
	}
	x := s.Answers.Explanation
	parts := []ui.UI{
		ui.H2().Text(x.Title),
		ui.P().Class("reason").Aria("live", "polite").Text(x.Reason),
		p.explorerView(x),
		p.figure(x.Scene, 0),
	}
	if !s.Embed {
		parts = append(parts,
			&evidence{Working: x.Working, Overview: x.Overview, page: p},
			toolbar(p.button("Copy embed code", p.copyEmbed), ui.Span().Class("quiet").Text("Puts this picture in a blog post.")),
		)
	}
	return ui.Section().ID("explain").Aria("label", "Explanation").TabIndex(-1).Body(parts...)
}

// explaining reports whether the explanation is on screen. Under a verdict it
// waits until a row is picked.
func (p *page) explaining() bool {
	s := p.state
	return s.Answers != nil && (s.Embed || s.Tab == link.Answers || s.Tab == link.Check && s.Answers.Verdict != nil && s.Row != 0)
}

func (p *page) explorerView(x view.Explanation) ui.UI {
	s, noun := p.state, p.state.Problem.AnswerName
	text, assessment := fmt.Sprint(x.At), x.Assessment
	if p.explorer.active {
		text = p.explorer.text
	}
	if p.explorer.fault != "" {
		assessment = sentence(p.explorer.fault)
	}
	step := func(label, direction string, forward bool) ui.UI {
		name := direction + " " + x.Steps
		return p.button(label, func() { s.Step(forward) }).Aria("label", name).Title(name)
	}
	return ui.Div().Class("explorer").Body(
		toolbar(
			ui.Label().For("explore").Text("Try a "+noun),
			ui.Div().Class("stepper").Body(
				step("←", "Previous", false),
				ui.Input().ID("explore").Attr("inputmode", "numeric").AutoComplete(false).Size(max(4, len(text))).Value(text).
					Aria("invalid", p.explorer.fault != "").OnInput(p.onExplore).OnBlur(p.onExplored),
				step("→", "Next", true),
			),
			when[ui.UI](!x.AtAnswer, p.button("Back to the answer", func() { s.At = 0; p.afterRender("#explain", focusInPlace) })),
		),
		ui.P().Role("status").Text(assessment),
	)
}

func (p *page) onExplore(ctx ui.Context, _ ui.Event) {
	p.explorer = explorer{active: true, text: ctx.JSSrc().Get("value").String()}
	if err := p.state.Explore(p.explorer.text); err != nil && p.explorer.text != "" {
		p.explorer.fault = err.Error()
	}
	p.settle()
}

func (p *page) onExplored(ui.Context, ui.Event) { p.explorer = explorer{} }

// onArrowKey steps with left and right wherever they mean nothing else, and
// with up and down in the explorer's own field.
func (p *page) onArrowKey(e ui.Event) {
	keys := map[string]bool{"ArrowLeft": false, "ArrowRight": true}
	if within(e, "#explore").Truthy() {
		keys = map[string]bool{"ArrowDown": false, "ArrowUp": true}
	} else if within(e, "input, textarea, select, [role=tab], [role=region]").Truthy() {
		return
	}
	if forward, ok := keys[plainKey(e)]; ok && p.explaining() {
		e.PreventDefault()
		p.later(func() {
			p.explorer = explorer{}
			p.state.Step(forward)
		})
	}
}

func (p *page) figure(f view.Figure, which int) ui.UI {
	save := p.download("SVG", job.ExportPicture, which).Aria("label", "Download as SVG: "+f.Title)
	return ui.Div().Class("part").Body(
		ui.Div().Class("heading").Body(ui.H3().Text(f.Title), when[ui.UI](!p.state.Embed, save)),
		ui.Figure().Body(ui.Raw(f.Inline()), ui.FigCaption().Class("quiet").Text(f.Caption)),
	)
}

// evidence is the lower half of an explanation. It is the dearest part of the
// page to lay out, so it follows a moment after the answers have been painted.
type evidence struct {
	ui.Compo
	Working  view.Table
	Overview view.Figure

	page  *page
	drawn *evidence
}

func (e *evidence) Render() ui.UI {
	if e.drawn == nil {
		e.drawn = &evidence{Working: e.Working, Overview: e.Overview}
	}
	working := e.drawn.Working
	return slot(
		ui.Div().Class("part").Body(ui.H3().Text(working.Title), slot(staticTable("working-table", working)), quiet(working.Note)),
		e.page.figure(e.drawn.Overview, 1),
	)
}

func (e *evidence) OnUpdate(ctx ui.Context) {
	ctx.After(afterPaint, func(ui.Context) { e.drawn = nil })
}

// onTargetClick goes to the row, day or width that a part of a picture or table names.
func (p *page) onTargetClick(_ ui.Context, e ui.Event) {
	target := within(e, "[data-at]")
	if !target.Truthy() || p.state.Answers == nil {
		return
	}
	number := func(name string) int64 {
		n, _ := strconv.ParseInt(target.Get("dataset").Get(name).String(), 10, 64) // absent is 0
		return n
	}
	p.explorer, p.state.At = explorer{}, number("at")
	if row := number("row"); row != 0 {
		p.state.Select(int(row), number("at"))
	}
	p.settle()
	p.afterRender("#explain", focusInPlace) // what was clicked is redrawn
	p.afterRender("#explain figure", func(scene ui.Value) { scene.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}
