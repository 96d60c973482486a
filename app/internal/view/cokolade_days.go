package view

import (
	"fmt"
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

// A sizesPicture shows which group sizes exist on which days.
type sizesPicture struct {
	svg.Canvas
	sizesByDay
	firsts []int64 // the first day of each row, or 0
	pitch  float64 // the height of a row
}

// Its layout, in pixels.
const (
	gridLeft    = 56.0
	stripTop    = 22.0
	stripHeight = 20.0
	gridTop     = 58.0
)

// drawDays draws the selected size on a strip of its own, and all sizes below
// it. The groups are those of the marked day.
func (v *cokoladeView) drawDays(size int, day int64, groups []cokolade.Group, width float64, m *problem.Meter) Figure {
	n, last, length := len(v.Values), v.largest()+1, width-gridLeft-8
	c := sizesPicture{Canvas: svg.Canvas{Width: width}, sizesByDay: v.sizesByDay, firsts: v.firstDays(), pitch: min(18, 240/float64(v.rows()))}
	if days := squeezedAxis(last, gridLeft, length); days != c.axis {
		c.sizesByDay = v.findSizes(days, m)
		if m.Err() == nil {
			v.sizesByDay = c.sizesByDay
		}
	}
	bottom := c.top(v.rows())

	c.Rect("band", gridLeft, stripTop, length, stripHeight, 3)
	c.Rect("wash", gridLeft, c.top(v.rowOf(size)), length, c.pitch, 0)
	c.axis.drawDays(&c.Canvas, gridTop, bottom)
	evenTicks(1, n, func(s int) { c.Label("muted", gridLeft-8, c.top(v.rowOf(s))+c.pitch/2, svg.End, decimal(s)) })
	stripRow := -1 // the strip is for one size, so it cannot copy a row that stands for several
	if v.rows() == n {
		stripRow = size - 1
	}
	faint := c.drawCells(stripRow)
	outcome := c.labelStrip(size, v.answers[size-1])
	c.axis.markDay(&c.Canvas, day, bottom)
	var today svg.Path
	for row := range v.rows() {
		if slices.ContainsFunc(groups, func(g cokolade.Group) bool { return v.rowOf(g.Size) == row }) {
			today.Box(c.axis.middle(day)-1.5, c.top(row), 3, c.pitch)
		}
	}
	c.Path("accent", &today)
	c.axis.linkDays(&c.Canvas, c.columns, stripTop, bottom)
	c.drawFirstDays()
	if answer := v.answers[size-1]; answer > 0 {
		c.Target(answer, "day "+decimal(answer), func() { c.Circle("accent", c.axis.middle(answer), stripTop+stripHeight/2, 7) })
	}

	alt := fmt.Sprintf("Group sizes 1 to %d against days 1 to %d. Size %d %s.", n, last, size, outcome)
	return Figure{"Group sizes, day by day", c.caption(day, n, faint), "Click a dot or a day to go there.", c.Finish(bottom+24, alt)}
}

// firstDays returns the earliest answer in each row, or 0.
func (v *cokoladeView) firstDays() []int64 {
	firsts := make([]int64, v.rows())
	for i, answer := range v.answers {
		if first := &firsts[v.rowOf(i+1)]; answer > 0 && (*first == 0 || answer < *first) {
			*first = answer
		}
	}
	return firsts
}

func (c *sizesPicture) top(row int) float64 { return gridTop + float64(row)*c.pitch }

// drawCells shades the columns in which each row has a group, and one row on
// the strip too. It reports whether any is faint.
func (c *sizesPicture) drawCells(stripRow int) (faint bool) {
	var shades [onEveryDay + 1]svg.Path
	margin := 0.0
	if c.pitch >= 8 {
		margin = c.pitch / 6
	}
	for row, first := range c.firsts {
		start := 0 // of a run of columns that are alike
		for i, column := range c.columns {
			shade := c.found[i][row]
			if i+1 < len(c.columns) && c.found[i+1][row] == shade {
				continue
			}
			if shade != onNoDay {
				from, to := c.axis.edge(max(first, c.columns[start].first)), c.axis.edge(column.last+1)
				shades[shade].Box(from, c.top(row)+margin, to-from, c.pitch-2*margin)
				if row == stripRow {
					shades[shade].Box(from, stripTop+3, to-from, stripHeight-6)
				}
				faint = faint || shade == onSomeDay
			}
			start = i + 1
		}
	}
	c.Path("partly", &shades[onSomeDay])
	c.Path("seen", &shades[onEveryDay])
	return faint
}

func (c *sizesPicture) drawFirstDays() {
	for row, first := range c.firsts {
		if first > 0 {
			c.Target(first, "first on day "+decimal(first), func() {
				c.Circle("", c.axis.middle(first), c.top(row)+c.pitch/2, max(1.6, min(4, c.pitch/3)))
			})
		}
	}
}

// labelStrip names the strip's size and the days before its first, and returns that day in words.
func (c *sizesPicture) labelStrip(size int, answer int64) string {
	const y = stripTop + stripHeight/2
	label := "s = " + decimal(size)
	if svg.TextWidth(label)*svg.Bold > gridLeft {
		label = decimal(size)
	}
	c.Text("strong accent", 0, y, svg.Start, label)
	if answer < 0 {
		c.Label("muted", gridLeft+8, y, svg.Start, "on no day")
		return "never occurs"
	}
	if c.axis.edge(answer)-gridLeft > svg.TextWidth("none yet")+16 {
		c.Label("muted", c.axis.edge(answer)-12, y, svg.End, "none yet")
	}
	return "first occurs on day " + decimal(answer)
}

func (c *sizesPicture) caption(day int64, sizes int, faint bool) string {
	caption := fmt.Sprintf("Each row is a group size. Grey shows the days that have such a group, and a dot marks the first. "+
		"The bars on the dashed line are the sizes on day %d.", day) + c.axis.scaleNote()
	if day > c.axis.last {
		caption += fmt.Sprintf(" They end at day %d, as all later days are the same.", c.axis.last)
	}
	if i := slices.IndexFunc(c.columns, span.merged); i >= 0 {
		caption += fmt.Sprintf(" From day %d on they are too narrow to draw apart, and are merged.", c.columns[i].first)
	}
	if faint {
		caption += " Where the grey is faint, the size was seen on some of the merged days."
	}
	if c.sampled > 0 {
		caption += fmt.Sprintf(" From day %d on only a sample was examined, so some grey may be missing; the dots and bars are exact.", c.sampled)
	}
	if rows := len(c.firsts); rows < sizes {
		caption += fmt.Sprintf(" There are too many sizes for a row each, so up to %d share one, with the earliest of their dots. "+
			"The strip on top shows only the first day of its size.", (sizes+rows-1)/rows)
	}
	return caption
}
