package view

import (
	"fmt"

	"divvy/app/internal/svg"
	"divvy/solver/war"
)

func (f *formation) drawRow(row war.Rows, y float64) {
	const emptyWidth = 8 // the least that shows a row to be short
	middle, right := y+f.pitch/2, f.x(f.columns)
	available := right
	if row.Soldiers < f.columns {
		available -= emptyWidth
	}
	each := available / float64(row.Fights+1)
	end := min(available, max(f.x(row.Soldiers), minBand))
	if each < minBand {
		f.crowded = true
		f.Rect("partly", 0, y+2, end, f.pitch-4, 4)
		if text := fmt.Sprintf("groups %d to %d", row.Group+1, row.Group+row.Fights+1); svg.TextWidth(text) < end {
			f.Text("", end/2, middle, svg.Middle, text)
		}
	} else {
		end = f.drawGroups(row, y, available, min(minSoldier, each))
	}
	if row.Soldiers < f.columns {
		f.Rect("axis dashed", end+1, y+2, right-end-2, f.pitch-4, 4)
	}
}

// drawGroups draws a row's groups, each at least gap wide and all within the available width,
// and the stones between them. It returns where the last one ends.
func (f *formation) drawGroups(row war.Rows, y, available, gap float64) float64 {
	edges := []float64{0}
	for _, border := range row.Borders {
		edges = append(edges, f.x(border-row.Start))
	}
	edges = append(edges, min(available, f.x(row.Soldiers)))
	if f.cell < minSoldier && spread(edges, gap, available) {
		f.widened = true
	}
	stone := min(gap/2+0.5, max(5, f.cell/5))
	for i, from := range edges[:len(edges)-1] {
		f.drawGroup(row.Group+i, from, edges[i+1], y, stone)
	}
	for _, x := range edges[1 : len(edges)-1] {
		f.Diamond("stone", x, y+f.pitch/2, stone)
		f.stones++
	}
	return edges[len(edges)-1]
}

// spread moves rising edges, but not the first, until they are gap apart and
// end within the available width. It reports whether any moved.
func spread(edges []float64, gap, available float64) (moved bool) {
	for i := 1; i < len(edges); i++ {
		lowest, highest := edges[i-1]+gap, available-gap*float64(len(edges)-1-i)
		if x := min(max(edges[i], lowest), highest); x != edges[i] {
			edges[i], moved = x, true
		}
	}
	return moved
}

// drawGroup draws the soldiers of one group, who stand between two edges in a row.
// It numbers them if a stone of the given radius would not cover the number.
func (f *formation) drawGroup(group int, from, to, y, stone float64) {
	class, label := fmt.Sprint("group", group%4), decimal(group+1)
	draw := func(x, width, height float64) {
		radius := 2.0
		if group%2 == 0 {
			radius = min(width, height) / 2
		}
		f.Rect(class, x, y+(f.pitch-height)/2, width, height, radius)
		f.shapes++
		if svg.TextWidth(label)+2*stone-1 <= max(width, f.cell) {
			f.Text("", x+width/2, y+f.pitch/2, svg.Middle, label)
			f.numbers++
		}
	}
	if f.cell < minSoldier {
		draw(from, to-from, f.pitch-4)
		return
	}
	gap := f.cell / 8
	for x := from; x+f.cell/2 < to; x += f.cell {
		draw(x+gap/2, f.cell-gap, f.cell-gap)
	}
}
