package view

import (
	"fmt"
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
)

// drawChips draws each table as its number of candies, on a stem, if all fit.
func (l *numberLine) drawChips(groups []cokolade.Group) bool {
	const lanes, pitch = 4, chipHeight + 5
	type chip struct {
		value   int64
		left, y float64
		size    int // of its group
	}
	var chips []chip
	for _, g := range groups {
		var free [lanes]float64 // where each lane has room from
		for _, value := range l.values[g.Start : g.Start+g.Size] {
			width := chipWidth(value)
			left := max(l.left(g.Share)+2, min(l.x(value)-width/2, l.left(g.Share+1)-2-width))
			lane := slices.IndexFunc(free[:], func(from float64) bool { return from <= left })
			if lane < 0 || width > l.band-3 {
				return false
			}
			free[lane] = left + width + 2
			chips = append(chips, chip{value, left, lineY - 32 - float64(lane)*pitch, g.Size})
		}
	}
	for _, c := range chips {
		l.Line("axis", l.x(c.value), c.y+chipHeight/2, l.x(c.value), lineY)
		l.Circle(l.ink(c.size), l.x(c.value), lineY, 3)
	}
	for _, c := range chips {
		body, text := "chip", ""
		if c.size == l.size {
			body, text = "accent", "inverse strong"
		}
		l.Rect(body, c.left, c.y, chipWidth(c.value), chipHeight, chipHeight/2)
		l.Text(text, c.left+chipWidth(c.value)/2, c.y+chipHeight/2, svg.Middle, decimal(c.value))
	}
	return true
}

// drawStacks piles close tables up, as dots or else as bars, and says which.
func (l *numberLine) drawStacks(groups []cokolade.Group) string {
	const dot = 9.0
	columns := int(max(1, (l.band-6)/dot))
	pitch := (l.band - 6) / float64(columns)
	counts, tallest := make([][]int, len(groups)), 0
	for i, g := range groups {
		counts[i] = make([]int, columns)
		for _, value := range l.values[g.Start : g.Start+g.Size] {
			counts[i][min(columns-1, int((l.x(value)-l.left(g.Share))/l.band*float64(columns)))]++
		}
		tallest = max(tallest, slices.Max(counts[i]))
	}
	asDots := float64(tallest)*dot <= lineY-stackTop
	for i, g := range groups {
		for column, count := range counts[i] {
			x := l.left(g.Share) + 3 + (float64(column)+0.5)*pitch
			if asDots {
				for level := range count {
					l.Circle(l.ink(g.Size), x, lineY-6-float64(level)*dot, dot/2-0.7)
				}
			} else if count > 0 {
				height := max(2, (lineY-stackTop)*float64(count)/float64(tallest))
				l.Rect(l.ink(g.Size), x-pitch/2+1, lineY-height, pitch-2, height, 1)
			}
		}
	}
	if asDots {
		return " Each dot is a table."
	}
	return fmt.Sprintf(" Close tables are drawn as bars; the tallest holds %d.", tallest)
}

// ink returns the class for the tables in a group of the given size.
func (l *numberLine) ink(size int) string {
	if size == l.size {
		return "accent"
	}
	return "muted"
}
