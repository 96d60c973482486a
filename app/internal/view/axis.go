package view

import (
	"fmt"
	"math"

	"divvy/app/internal/svg"
)

// An axis gives each of the numbers 1 … last a cell.
type axis struct {
	last   int64
	from   float64
	even   float64 // pixels that every cell has
	perLog float64 // pixels for each factor of e
}

// evenAxis returns an axis whose cells are all alike.
func evenAxis(last int64, from, length float64) axis {
	return axis{last: last, from: from, even: length / float64(last)}
}

// squeezedAxis returns an axis whose later cells are narrower. If there are
// enough pixels, every cell has one. If not, the scale is logarithmic.
func squeezedAxis(last int64, from, length float64) axis {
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
		// The floats only choose where a column ends.
		if cell := a.even + a.perLog/float64(first); cell < 1 {
			last = min(a.last, first+int64(width/cell))
		}
		columns = append(columns, span{first, last})
		first = last + 1
	}
	return columns
}

// scaleNote says how a squeezed axis of days is scaled.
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
	if a.perLog > 0 {
		logTicks(a.last, tick)
	} else {
		tick(1, "1")
		for step, day := roundStep(a.last), int64(0); day+step <= a.last; day += step {
			tick(day+step, brief(day+step))
		}
	}
	for day := int64(1); a.last <= few && day <= a.last; day++ {
		tick(day, decimal(day))
	}
}

// markDay draws a dashed line through a day, from its label at the top down to bottom.
// Labels in its way must be drawn first.
func (a axis) markDay(c *svg.Canvas, day int64, bottom float64) {
	c.Marker("axis dashed", a.middle(day), 16, bottom)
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
