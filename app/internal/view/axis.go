package view

import (
	"fmt"
	"math"

	"divvy/app/internal/svg"
)

// An axis gives each of the numbers 1 … last a cell, the later ones narrower.
// If there are enough pixels, every cell has one. If not, the scale is logarithmic.
type axis struct {
	last   int64
	from   float64
	even   float64 // pixels that every cell has
	perLog float64 // pixels for each factor of e
}

func newAxis(last int64, from, length float64) axis {
	a := axis{last: last, from: from}
	if each := length / float64(last); each >= 1 {
		a.even = max(1, each/2)
	}
	a.perLog = (length - a.even*float64(last)) / math.Log(float64(last+1))
	return a
}

// edge returns where the cell of n starts.
func (a axis) edge(n int64) float64 {
	return a.from + a.even*float64(n-1) + a.perLog*math.Log(float64(n))
}

// middle returns the middle of the cell of n, or of the last one if n is past it.
func (a axis) middle(n int64) float64 {
	n = min(n, a.last)
	return (a.edge(n) + a.edge(n+1)) / 2
}

// A span is the numbers first … last.
type span struct{ first, last int64 }

func (s span) merged() bool { return s.first < s.last }

// days names a span of days.
func (s span) days() string {
	if s.merged() {
		return fmt.Sprintf("days %d to %d", s.first, s.last)
	}
	return fmt.Sprint("day ", s.first)
}

// columns cuts the axis into spans. A cell of a pixel or more is one by itself,
// and narrower cells are merged to about the given width.
func (a axis) columns(width float64) (columns []span) {
	for first := int64(1); first <= a.last; {
		last := first
		if a.even == 0 && a.edge(first+1)-a.edge(first) < 1 {
			// The float only chooses where a column ends.
			last = min(a.last, int64(float64(first)*math.Exp(width/a.perLog)))
		}
		columns = append(columns, span{first, last})
		first = last + 1
	}
	return columns
}

// scaleNote says how an axis of days is scaled.
func (a axis) scaleNote() string {
	if a.even == 0 {
		return " Days are on a log scale."
	}
	return " Later days are drawn narrower."
}

// drawDays numbers an axis of days below bottom, with rules up to top.
func (a axis) drawDays(c *svg.Canvas, top, bottom float64) {
	const few = 24
	c.Label("muted", 0, bottom+14, svg.Start, "day")
	tick := func(day int64, label string) {
		if c.Label("muted", a.middle(day), bottom+14, svg.Middle, label) {
			c.Line("rule", a.middle(day), top, a.middle(day), bottom+4)
		}
	}
	logTicks(a.last, tick)
	for day := int64(1); a.last <= few && day <= a.last; day++ {
		tick(day, decimal(day))
	}
}

// markDay draws a dashed line through a day, from its label at the top down to bottom.
func (a axis) markDay(c *svg.Canvas, day int64, bottom float64) {
	c.Line("axis dashed", a.middle(day), 16, a.middle(day), bottom)
	c.Label("", a.middle(day), 8, svg.Middle, "day "+decimal(day))
}

// linkDays makes each column, from top to bottom, lead to its first day.
func (a axis) linkDays(c *svg.Canvas, columns []span, top, bottom float64) {
	for _, s := range columns {
		c.Target(s.first, s.days(), func() {
			c.Rect("target", a.edge(s.first), top, a.edge(s.last+1)-a.edge(s.first), bottom-top, 0)
		})
	}
}

// logTicks calls mark for round numbers up to last, the roundest first.
func logTicks(last int64, mark func(n int64, label string)) {
	leads := []int64{1}
	if last < 1000 {
		leads = []int64{1, 5, 2}
	}
	stride := 1 + len(decimal(last))/10
	for _, lead := range leads {
		for exponent, n := 0, lead; n <= last && exponent <= 18; exponent, n = exponent+1, n*10 {
			if exponent < 4 && exponent%stride == 0 {
				mark(n, decimal(n))
			} else if exponent%stride == 0 {
				mark(n, "10"+superscript(exponent))
			}
		}
	}
}

func superscript(n int) (text string) {
	for _, digit := range decimal(n) {
		text += string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return text
}

// evenTicks calls mark for the ends of first … last, and then for round numbers between.
func evenTicks(first, last int, mark func(n int)) {
	mark(first)
	mark(last)
	step := 1
	for i := 0; (last-first)/step > 10; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	for n := step; n < last; n += step {
		mark(n)
	}
}
