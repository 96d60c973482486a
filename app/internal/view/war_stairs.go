package view

import (
	"fmt"

	"divvy/app/internal/svg"
	"divvy/solver/problem"
)

// drawStairs plots every formation by its stones and width, under the staircase of answers.
func (v *warView) drawStairs(budget int, drawn int64, pixels float64) Figure {
	const left, top, bottom = 56.0, 30.0, 210.0
	c := svg.Canvas{Width: pixels}
	n, answer := len(v.answers), v.answers[budget]
	step := (pixels - left - 8) / float64(n)
	x := func(stones int) float64 { return left + (float64(stones)+0.5)*step }
	y := logScale(v.Total, bottom-10, top+4)

	c.Rect("wash", left, top-8, x(budget)+step/2-left, bottom-top+8, 0)
	c.Label("accent", x(budget)+step/2, 10, svg.End, "within "+problem.Count(budget, "stone"))
	c.Label("muted", 0, 10, svg.Start, "width")
	tick := func(width int64, label string) {
		c.Line("rule", left-4, y(width), pixels, y(width))
		c.Label("muted", left-8, y(width), svg.End, label)
	}
	if len(v.Formations) <= 10 && v.Total < 1e5 {
		for _, f := range v.Formations {
			tick(f.Width, decimal(f.Width))
		}
	} else {
		logTicks(v.Total, tick)
	}
	c.Line("axis", left, bottom, pixels, bottom)
	c.Text("muted", 0, bottom+14, svg.Start, "stones")
	evenTicks(0, n-1, func(k int) { c.Label("muted", x(k), bottom+14, svg.Middle, decimal(k)) })

	var stairs svg.Path
	stairs.Move(x(0), y(v.answers[0]))
	for k := 1; k < n; k++ {
		if v.answers[k] != v.answers[k-1] {
			stairs.Across(x(k))
			stairs.Upright(y(v.answers[k]))
		}
	}
	stairs.Across(pixels - 8)
	c.Path("trace", &stairs)

	// Of formations that would cover each other, the widest is drawn.
	const grid = 6
	taken := map[[2]int]bool{}
	for i := range v.Formations {
		f := v.Formations[len(v.Formations)-1-i]
		px, py := x(f.Stones), y(f.Width)
		if spot := [2]int{int(px / grid), int(py / grid)}; !taken[spot] {
			taken[spot] = true
			c.Target(f.Width, fmt.Sprintf("width %d, %s", f.Width, problem.Count(f.Stones, "stone")), func() {
				c.Circle("target", px, py, 9)
				c.Circle("muted", px, py, 3)
			})
		}
	}
	c.Target(answer, fmt.Sprintf("width %d, the answer", answer), func() { c.Circle("accent", x(v.Stones(answer)), y(answer), 6.5) })
	if v.Total%drawn == 0 {
		c.Circle("axis dashed", x(v.Stones(drawn)), y(drawn), 10)
	}

	caption := "Each dot is a full rectangle, with widths on a log scale. The answer is the highest dot in the shaded part, " +
		"and the line gives it for every k. Click a dot to see it."
	if len(taken) < len(v.Formations) {
		caption += fmt.Sprintf(" Close dots are merged: %d stand for all %d.", len(taken), len(v.Formations))
	}
	alt := fmt.Sprintf("A staircase that rises from width %d at 0 stones to width %d at %d. At %d it is at width %d.",
		v.answers[0], v.Total, n-1, budget, answer)
	return Figure{"Width against stones", caption, c.Finish(bottom+24, alt)}
}
