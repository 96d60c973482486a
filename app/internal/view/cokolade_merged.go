package view

import (
	"fmt"
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

// drawMerged draws where the blocks of the tables around a chosen one start,
// and below them the starts of all tables together.
func (x *cokoladeIdea) drawMerged(table int, day int64, width float64, m *problem.Meter) Figure {
	const top, pitch, mostTables = 24.0, 20.0, 10
	if x.dayCount.days == 0 {
		x.dayCount = countStarts(slices.Compact(slices.Clone(x.tables.Values)), m)
	}
	c := svg.Canvas{Width: width}
	days := evenAxis(slices.Max(x.values)+1, plotLeft, width-plotLeft-8)
	columns := days.columns(1)
	lane := func(label, class string, y float64, tables *cokolade.Explainer) {
		c.Rect("band", plotLeft, y+2, width-plotLeft-8, pitch-4, 2)
		c.Text(class, 0, y+pitch/2, svg.Start, label)
		c.Path(class, startMarks(tables, days, columns, y+2, pitch-4))
	}

	first, end := around(table, mostTables, len(x.values))
	y := top
	for i := first; i < end; i, y = i+1, y+pitch {
		class := "muted"
		if i == table {
			class = "accent"
		}
		lane("#"+decimal(i+1), class, y, cokolade.Explain(x.values[i:i+1]))
	}
	lane("all", "strong", y+8, x.tables)
	bottom := y + 8 + pitch
	days.drawDays(&c, bottom, bottom)
	days.markDay(&c, day, bottom)
	days.linkDays(&c, days.columns(4), top, bottom)
	height := x.dayCount.drawBars(&c, days.last, bottom+40)

	caption := "A mark is the first day of a block. The row “all” has every table’s marks: only those days can bring a new group."
	if end-first < len(x.values) {
		caption += fmt.Sprintf(" Only tables #%d to #%d have a row, but “all” covers all %d.", first+1, end, len(x.values))
	}
	if columns[0].merged() {
		caption += fmt.Sprintf(" The days are too many to draw apart, so a mark stands for any of %d in a row.", columns[0].last)
	}
	if !x.dayCount.exact {
		caption += " This input is too large to count its days exactly."
	}
	title := fmt.Sprintf("Days worth trying: %s, out of %d", x.dayCount, days.last)
	alt := "The days on which each table starts a block, and all of them merged. " + title + "."
	return Figure{title, caption, "Click a day to go there.", c.Finish(height, alt)}
}

// startMarks marks the columns in which some table starts a block.
func startMarks(tables *cokolade.Explainer, days axis, columns []span, y, height float64) *svg.Path {
	const widest = 4.0
	var marks svg.Path
	var from, to float64 // of a mark that may still grow
	for _, column := range columns {
		if !startsDuring(tables, column) {
			continue
		}
		left, right := days.edge(column.first), days.edge(column.last+1)
		if inset := max(0.5, (right-left-widest)/2); right-left >= 3 {
			left, right = left+inset, right-inset
		}
		if left != to {
			if to > 0 {
				marks.Box(from, y, to-from, height)
			}
			from = left
		}
		to = right
	}
	marks.Box(from, y, to-from, height)
	return &marks
}

// startsDuring reports whether some table starts a block on one of a span's days.
func startsDuring(tables *cokolade.Explainer, s span) bool {
	if s.first == 1 {
		return true
	}
	for g := range tables.Groups(s.first - 1) {
		if tables.Values[g.Start]/s.last != g.Share { // a group's smallest table is the first to leave it
			return true
		}
	}
	return false
}
