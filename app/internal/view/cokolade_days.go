package view

import (
	"fmt"
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
)

// drawDays draws which sizes exist on which days: the selected size on a strip
// of its own, and all sizes below it.
func (v *cokoladeView) drawDays(size int, day int64, width float64) Figure {
	const left, stripTop, stripHeight, gridTop, mostRows = 56.0, 22.0, 20.0, 58.0, 100
	c := svg.Canvas{Width: width}
	n, last := len(v.answers), v.Values[len(v.Values)-1]+1
	x := logScale(last+1, left, width-8)
	rows := min(n, mostRows)
	pitch := min(18, 240/float64(rows))
	bottom := gridTop + pitch*float64(rows)
	rowOf := func(size int) int { return (size - 1) * rows / n }

	c.Rect("band", left, stripTop, width-8-left, stripHeight, 3)
	c.Rect("wash", left, gridTop+float64(rowOf(size))*pitch, width-8-left, pitch, 0)
	logTicks(last, func(d int64, label string) {
		c.Line("rule", x(d), gridTop, x(d), bottom+4)
		c.Label("muted", x(d), bottom+14, svg.Middle, label)
	})
	c.Text("muted", 0, bottom+14, svg.Start, "day")
	c.Text("strong accent", 0, stripTop+stripHeight/2, svg.Start, either(size < 1000, "s = ", "")+decimal(size))
	evenTicks(1, n, func(s int) {
		c.Label("muted", left-10, gridTop+(float64(rowOf(s))+0.5)*pitch, svg.End, decimal(s))
	})

	// seen marks the periods in which a row's sizes occur, none before its first day.
	seen := func(path *svg.Path, first int64, y, height float64, occurs func(period int) bool) {
		for i := 0; i < len(v.periods); i++ {
			if start := i; occurs(i) {
				for i+1 < len(v.periods) && occurs(i+1) {
					i++
				}
				from := x(max(first, v.periods[start].First))
				path.Box(from, y, x(v.periods[i].Last+1)-from, height)
			}
		}
	}
	occurs, firsts := make([][mostRows]bool, len(v.periods)), make([]int64, rows)
	for i, p := range v.periods {
		for _, s := range p.Sizes {
			occurs[i][rowOf(s)] = true
		}
	}
	for i, answer := range v.answers {
		if first := &firsts[rowOf(i+1)]; answer > 0 && (*first == 0 || answer < *first) {
			*first = answer
		}
	}
	var cells svg.Path
	margin := either(pitch >= 8, pitch/6, 0)
	for row, first := range firsts {
		seen(&cells, first, gridTop+float64(row)*pitch+margin, pitch-2*margin, func(i int) bool { return occurs[i][row] })
	}
	answer := v.answers[size-1]
	seen(&cells, answer, stripTop+3, stripHeight-6, func(i int) bool { return slices.Contains(v.periods[i].Sizes, size) })
	c.Path("seen", &cells)

	for row, first := range firsts {
		if first > 0 {
			c.Circle("", x(first), gridTop+(float64(row)+0.5)*pitch, max(1.6, min(4, pitch/3)))
		}
	}
	c.Line("axis dashed", x(min(day, last)), 16, x(min(day, last)), bottom)
	c.Label("", x(min(day, last)), 8, svg.Middle, "day "+decimal(day))
	for _, p := range v.periods {
		c.Target(p.Last, "day "+decimal(p.Last), func() {
			c.Rect("target", x(p.First), stripTop, x(p.Last+1)-x(p.First), bottom-stripTop, 0)
		})
	}
	alt := fmt.Sprintf("Group sizes 1 to %d against days 1 to %d. Size %d never occurs.", n, last, size)
	if middle := stripTop + stripHeight/2; answer > 0 {
		alt = fmt.Sprintf("Group sizes 1 to %d against days 1 to %d. Size %d first occurs on day %d.", n, last, size, answer)
		if x(answer)-left > svg.TextWidth("none yet")+16 {
			c.Text("muted", x(answer)-12, middle, svg.End, "none yet")
		}
		c.Target(answer, "day "+decimal(answer), func() { c.Circle("accent", x(answer), middle, 7) })
	} else {
		c.Text("muted", left+8, middle, svg.Start, "on no day")
	}

	caption := "Grey shows when a group of each size exists, and a dot marks its first day, so each row is empty before its dot. " +
		"Days are on a log scale. Click to go to one."
	if slices.ContainsFunc(v.periods, func(p cokolade.Period) bool { return p.Sampled }) {
		caption += " There are too many days to draw, so the grey comes from a sample of them; the dots are exact."
	}
	if rows < n {
		caption += fmt.Sprintf(" Each row stands for about %d sizes, with the earliest of their dots.", (n+rows-1)/rows)
	}
	return Figure{"Group sizes, day by day", caption, c.Finish(bottom+24, alt)}
}
