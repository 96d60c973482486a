package app

import (
	"fmt"
	"math"
	"slices"
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/solver/problem"
)

func (p *page) algorithmsPanel() ui.UI {
	s := p.state
	chosen, _ := s.Problem.Algorithm(s.Algorithm)
	var options, laps []ui.UI
	for i, a := range s.Problem.Algorithms {
		options = append(options, option(a.Name, a.Name, a.Name == chosen.Name))
		laps = append(laps, ui.Li().Class("stack").Body(
			ui.Div().Class("heading").Body(ui.H3().Text(a.Name), ui.Span().Class("quiet").Text("Cost: "+a.Cost)),
			ui.P().Text(a.Idea),
			slot(p.lap(i, a)...),
		))
	}
	return ui.Div().Class("stack").Body(
		ui.H2().Text("Every method, on your input"),
		toolbar(ui.Label().For("algorithm").Text("Solve with"), ui.Select().ID("algorithm").OnChange(p.onChoose).Body(options...)),
		slot(when(!s.Solvable() || s.Refusal != "", p.noAnswers())),
		ui.Ul().Class("laps").Body(laps...),
		slot(p.agreement()).Role("status"),
		quiet("Times are measured in this browser. The bars are on a log scale: each mark is ten times the last, from 1 µs."),
	)
}

func (p *page) onChoose(ctx ui.Context, _ ui.Event) {
	p.state.Choose(ctx.JSSrc().Get("value").String())
	p.settle()
}

func (p *page) lap(i int, a problem.Algorithm) []ui.UI {
	s := p.state
	switch {
	case i == len(s.Laps):
		return []ui.UI{p.progress(&s.Side, "Running "+a.Name)}
	case i > len(s.Laps):
		return nil
	case s.Laps[i].Refusal != "":
		return []ui.UI{quiet("Not run: " + s.Laps[i].Refusal + ".")}
	}
	lap, first := s.Laps[i], s.Problem.Algorithms[0].Name
	facts := duration(lap.Time) + " · " + problem.Count(lap.Tried, a.Unit) + " tried"
	if i > 0 && lap.Digest == s.Laps[0].Digest {
		facts += " · ✓ agrees with " + first
	} else if i > 0 {
		facts += " · ✗ differs from " + first
	}
	return []ui.UI{timeBar(lap.Time), ui.P().Class("facts").Text(facts)}
}

func (p *page) agreement() ui.UI {
	s := p.state
	if len(s.Laps) < len(s.Problem.Algorithms) {
		return nil
	}
	ran := slices.DeleteFunc(slices.Clone(s.Laps), func(l job.Lap) bool { return l.Refusal != "" })
	switch {
	case len(ran) == 1:
		return ui.P().Text("Only one method can solve an input this large, so there is nothing to compare.")
	case slices.ContainsFunc(ran, func(l job.Lap) bool { return l.Digest != ran[0].Digest }):
		return outcome(false, "The answers differ, which is a fault in Divvy.")
	}
	return outcome(true, fmt.Sprintf("The %d methods that ran agree on every answer.", len(ran)))
}

// timeBar draws a time on a log scale from 0.1 µs to 100 s.
func timeBar(t time.Duration) ui.UI {
	const decades = 9
	share := max(0.01, min(1, (math.Log10(float64(t))-2)/decades))
	bar := fmt.Sprintf(`<svg class="bar" aria-hidden="true"><rect width="%.1f%%" height="100%%"/>`, 100*share)
	for i := 1; i < decades; i++ {
		bar += fmt.Sprintf(`<line x1="%.1f%%" x2="%.1[1]f%%" y2="100%%"/>`, 100*float64(i)/decades)
	}
	return ui.Raw(bar + "</svg>")
}

// duration writes a time to three digits.
func duration(t time.Duration) string {
	value := float64(t)
	for _, unit := range []string{"ns", "µs", "ms"} {
		if value < 999.5 {
			return fmt.Sprintf("%.3g %s", value, unit)
		}
		value /= 1000
	}
	return fmt.Sprintf("%.1f s", value)
}
