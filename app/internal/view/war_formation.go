package view

import (
	"fmt"

	"divvy/app/internal/svg"
	"divvy/solver/problem"
	"divvy/solver/war"
)

// A formation is the picture of the army at one width.
type formation struct {
	svg.Canvas
	columns int64
	left    float64
	cell    float64 // the width of one soldier, which may be far below a pixel
	pitch   float64 // the height of one row
	crowded bool    // some row has too many groups to draw
}

const (
	wholeRows   = 20 // a taller formation is folded
	foldedRows  = 8
	minSoldier  = 12.0 // pixels; below this, soldiers merge into bands
	minSegment  = 10.0 // pixels for each group in a row; below this, the row is summarised
	stoneMargin = 70.0 // room for the count of stones beside a row
)

func (v *warView) drawFormation(width int64, pixels float64) Figure {
	f := formation{Canvas: svg.Canvas{Width: pixels}, columns: width, pitch: 26}
	layout := v.Layout(width, either((v.Total-1)/width < wholeRows, wholeRows, foldedRows))
	f.cell = min(either(len(layout) > 8, 26.0, 38), (pixels-stoneMargin)/float64(width))
	caption := "Each band is one group’s part of a row, to scale, with the group’s number."
	if f.cell >= minSoldier {
		f.pitch = max(f.cell, 18)
		caption = "Each shape is a soldier. Its number, shape and colour tell its group."
	}
	if f.right() < pixels/2 {
		f.left = 24
	}
	caption += " A diamond is a stone, spent where two groups meet inside a row."

	y, folded := 2.0, false
	for _, rows := range layout {
		if rows.Count > 1 {
			f.drawFold(rows, y)
			y, folded = y+20, true
			continue
		}
		f.drawRow(rows, y)
		y += f.pitch
	}
	if f.crowded {
		caption += " A grey row has too many groups to draw; its stones are counted beside it."
	}
	if folded {
		caption += " Not every row is drawn: ⋮ counts the others."
	}

	stones := problem.Count(v.Stones(width), "stone")
	title := fmt.Sprintf("%s × %s, %s", problem.Count(v.Total/width, "row"), problem.Count(width, "column"), stones)
	if spare := v.Total % width; spare != 0 {
		title = fmt.Sprintf("%s of %d, and %d left over", problem.Count(v.Total/width, "row"), width, spare)
		caption += " The dashed space is empty, so this is no rectangle."
	}
	alt := fmt.Sprintf("The army of %s, in %s.", problem.Count(len(v.answers), "group"), title)
	return Figure{title, caption, f.Finish(y+2, alt)}
}

// x returns the left edge of a column.
func (f *formation) x(column int64) float64 { return f.left + float64(column)*f.cell }

func (f *formation) right() float64 { return f.x(f.columns) }

// drawFold says what the rows that are left out hold.
func (f *formation) drawFold(rows war.Rows, y float64) {
	text := fmt.Sprintf("⋮ %d rows%s", rows.Count, either(rows.Fights > 0, ", "+problem.Count(rows.Fights, "stone"), ""))
	fuller := fmt.Sprintf("%s, groups %d to %d", text, rows.Group+1, rows.Group+len(rows.Borders)+1)
	f.Label("muted", f.left+6, y+10, svg.Start, either(len(rows.Borders) > 0 && svg.TextWidth(fuller) < f.Width, fuller, text))
}

func (f *formation) drawRow(row war.Rows, y float64) {
	middle := y + f.pitch/2
	if row.Soldiers < f.columns {
		from := min(f.x(row.Soldiers), f.right()-6)
		f.Rect("axis dashed", from+1, y+2, f.right()-from-2, f.pitch-4, 4)
	}
	if row.Fights > 0 {
		f.Diamond("stone", f.right()+12, middle, 6)
		f.Text("muted", f.right()+20, middle, svg.Start, decimal(row.Fights))
	}
	if filled := f.x(row.Soldiers) - f.left; f.cell < minSoldier && row.Fights > 2 && float64(row.Fights)*minSegment > filled {
		f.crowded = true
		f.Rect("seen", f.left, y+2, filled, f.pitch-4, 4)
		f.Label("", f.left+filled/2, middle, svg.Middle, fmt.Sprintf("groups %d to %d", row.Group+1, row.Group+row.Fights+1))
		return
	}
	from := int64(0)
	for i := range len(row.Borders) + 1 {
		to := row.Soldiers
		if i < len(row.Borders) {
			to = row.Borders[i] - row.Start
		}
		f.drawGroup(row.Group+i, from, to, y)
		from = to
	}
	for _, border := range row.Borders {
		f.Diamond("stone", f.x(border-row.Start), middle, either(f.cell >= 20, 8.0, 6))
	}
}

// drawGroup draws the soldiers of one group in the columns [from, to) of a row.
func (f *formation) drawGroup(group int, from, to int64, y float64) {
	class, label := fmt.Sprint("group", group%4), decimal(group+1)
	draw := func(x, width, height float64) {
		f.Rect(class, x, y+(f.pitch-height)/2, width, height, either(group%2 == 0, height/2, 2))
		if svg.TextWidth(label)+8 <= width {
			f.Text("", x+width/2, y+f.pitch/2, svg.Middle, label)
		}
	}
	if f.cell < minSoldier {
		draw(f.x(from), max(1, f.x(to)-f.x(from)), f.pitch-4)
		return
	}
	gap := f.cell / 8
	for column := from; column < to; column++ {
		draw(f.x(column)+gap/2, f.cell-gap, f.cell-gap)
	}
}
