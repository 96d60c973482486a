package war

import (
	"maps"
	"slices"
)

// Rows is a stretch of consecutive rows of a formation.
type Rows struct {
	Count    int64   // how many rows
	Start    int64   // how many soldiers stand before them
	Soldiers int64   // how many stand in them
	Group    int     // that of the first soldier, from 0
	Borders  []int64 // those between their soldiers
	Fights   int
}

// Layout cuts the formation of a width ≥ 1 into stretches that cover it. Up to
// shown ≥ 2 rows get a stretch of their own: the first, the last, those with
// fights, and then those where a group starts. It costs O(N), whatever M is.
func (e *Explainer) Layout(width int64, shown int) []Rows {
	last := (e.Total - 1) / width
	single := map[int64]bool{0: true, last: true}
	for _, wantFights := range []bool{true, false} {
		for _, border := range e.Borders {
			if len(single) >= shown {
				break
			}
			if (border%width != 0) == wantFights {
				single[border/width] = true
			}
		}
	}
	var layout []Rows
	next := int64(0)
	for _, row := range slices.Sorted(maps.Keys(single)) {
		for ; next < row && last < int64(shown); next++ { // a short formation is shown whole
			layout = append(layout, e.rows(width, next, 1))
		}
		if next < row {
			layout = append(layout, e.rows(width, next, row-next))
		}
		layout, next = append(layout, e.rows(width, row, 1)), row+1
	}
	return layout
}

func (e *Explainer) rows(width, first, count int64) Rows {
	r := Rows{Count: count, Start: first * width}
	r.Soldiers = min(count*width, e.Total-r.Start)
	r.Group, _ = slices.BinarySearch(e.Borders, r.Start+1)
	end, _ := slices.BinarySearch(e.Borders, r.Start+r.Soldiers)
	r.Borders = e.Borders[r.Group:end]
	r.Fights = stonesFor(width, r.Borders)
	return r
}
