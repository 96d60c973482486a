package view

import (
	"fmt"
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

// A numberLine is the picture of one day: some consecutive bands, and the tables in them.
type numberLine struct {
	svg.Canvas
	values     []int64
	day        int64
	first, end int64   // the shares in view
	band       float64 // the width of one
	size       int     // groups of this size stand out
}

// Its layout, in pixels.
const (
	lineLeft   = 56.0
	shareRow   = 14.0
	sizeRow    = 34.0
	stackTop   = 50.0
	lineY      = 160.0
	chipHeight = 20.0
)

func (v *cokoladeView) drawBands(day int64, groups []cokolade.Group, focus cokolade.Group, size int, width float64) Figure {
	l := numberLine{Canvas: svg.Canvas{Width: width}, values: v.Values, day: day, size: size}
	lowest, highest := groups[0].Share, groups[len(groups)-1].Share
	room := int64(max(3, (width-lineLeft)/(chipWidth(v.Values[len(v.Values)-1])+4)))
	centre := either(highest-lowest < room, (lowest+highest+1)/2, focus.Share)
	l.first = max(0, min(centre-room/2, highest+1-room))
	l.end = min(l.first+room, highest+1)
	l.band = (width - lineLeft - 2) / float64(l.end-l.first)
	shown := slices.DeleteFunc(slices.Clone(groups), func(g cokolade.Group) bool { return g.Share < l.first || g.Share >= l.end })

	l.drawBands(shown, focus)
	caption := "Each table stands at its number of candies. A band is as wide as the day, so its tables get one share and form a group."
	if !l.drawChips(shown) {
		caption += l.drawStacks(shown)
	}
	height := lineY + 26
	if len(shown) < len(groups) {
		last := shown[len(shown)-1]
		caption += fmt.Sprintf(" This is a close-up; the strip below it is the whole line, with %s further left and %d further right.",
			problem.Count(shown[0].Start, "table"), len(v.Values)-last.Start-last.Size)
		height = l.drawLocator(height)
	}
	alt := fmt.Sprintf("A number line cut into bands of width %d. The tables fall into %s. The band of share %d holds %s.",
		day, problem.Count(len(groups), "group"), focus.Share, problem.Count(focus.Size, "table"))
	return Figure{fmt.Sprintf("The tables on day %d", day), caption, l.Finish(height, alt)}
}

func chipWidth(value int64) float64 { return max(chipHeight+4, svg.TextWidth(decimal(value))+10) }

// left returns where the band of a share starts.
func (l *numberLine) left(share int64) float64 { return lineLeft + float64(share-l.first)*l.band }

// x returns where a value stands: in the middle of its unit, so never on an edge.
func (l *numberLine) x(value int64) float64 {
	inset := (float64(value%l.day) + 0.5) / float64(l.day) * l.band
	return l.left(value/l.day) + max(2, min(inset, l.band-2))
}

func (l *numberLine) drawBands(groups []cokolade.Group, focus cokolade.Group) {
	// Wide bands have room to say what their numbers are.
	wordy := svg.TextWidth("share "+decimal(l.end))+24 < l.band && svg.TextWidth("group of "+decimal(focus.Size))+8 < l.band
	shareLabel := func(share int64) {
		l.Label("muted", l.left(share)+l.band/2, shareRow, svg.Middle, either(wordy, "share ", "")+decimal(share))
	}
	for share := l.first; share < l.end; share++ {
		l.Rect("band", l.left(share)+1, 1, l.band-2, lineY-1, 4)
	}
	for _, g := range groups {
		if g.Size == l.size {
			l.Rect("focus", l.left(g.Share)+1, 1, l.band-2, lineY-1, 4)
		}
		l.Text(either(g.Size == l.size, "strong accent", "strong"), l.left(g.Share)+l.band/2, sizeRow, svg.Middle,
			either(wordy, "group of ", "")+decimal(g.Size))
	}
	l.Line("axis", lineLeft, lineY, l.Width, lineY)
	if !wordy {
		l.Label("muted", 0, shareRow, svg.Start, "share")
		l.Text("muted", 0, sizeRow, svg.Start, "tables")
	}
	l.Text("muted", 0, lineY-12, svg.Start, "candies")

	// The focus is labelled first. Long numbers lean away from it to fit.
	edge := func(share int64, anchor svg.Anchor) {
		l.Label("muted", l.left(share), lineY+16, anchor, decimal(share*l.day))
	}
	long := svg.TextWidth(decimal(l.end*l.day)) > l.band-4
	edge(focus.Share, either(long, svg.End, svg.Middle))
	edge(focus.Share+1, either(long, svg.Start, svg.Middle))
	shareLabel(focus.Share)
	for share := l.first; share <= l.end; share++ {
		l.Line("axis", l.left(share), lineY, l.left(share), lineY+6)
		if !long {
			edge(share, svg.Middle)
		}
		if share < l.end {
			shareLabel(share)
		}
	}
}

// drawChips draws each table as its number of candies, on a stem, if all fit.
func (l *numberLine) drawChips(groups []cokolade.Group) bool {
	const lanes, pitch = 4, chipHeight + 5
	type chip struct {
		value   int64
		left, y float64
		marked  bool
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
			chips = append(chips, chip{value, left, lineY - 32 - float64(lane)*pitch, g.Size == l.size})
		}
	}
	for _, c := range chips {
		l.Line("axis", l.x(c.value), c.y+chipHeight/2, l.x(c.value), lineY)
		l.Circle(either(c.marked, "accent", "muted"), l.x(c.value), lineY, 3)
	}
	for _, c := range chips {
		l.Rect(either(c.marked, "accent", "chip"), c.left, c.y, chipWidth(c.value), chipHeight, chipHeight/2)
		l.Text(either(c.marked, "inverse strong", ""), c.left+chipWidth(c.value)/2, c.y+chipHeight/2, svg.Middle, decimal(c.value))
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
		class := either(g.Size == l.size, "accent", "muted")
		for column, count := range counts[i] {
			x := l.left(g.Share) + 3 + (float64(column)+0.5)*pitch
			for level := range either(asDots, count, 0) {
				l.Circle(class, x, lineY-6-float64(level)*dot, dot/2-0.7)
			}
			if height := max(2, (lineY-stackTop)*float64(count)/float64(tallest)); !asDots && count > 0 {
				l.Rect(class, x-pitch/2+1, lineY-height, pitch-2, height, 1)
			}
		}
	}
	return either(asDots, " Each dot is a table.", fmt.Sprintf(" Close tables are drawn as bars; the tallest holds %d.", tallest))
}

// drawLocator draws all the tables on a strip below top, with the close-up's
// place on it. It returns the new height of the picture.
func (l *numberLine) drawLocator(top float64) float64 {
	lowest := min(l.values[0], l.first*l.day)
	highest := max(l.values[len(l.values)-1], l.end*l.day)
	x := func(value int64) float64 {
		return lineLeft + 2 + (l.Width-lineLeft-4)*float64(value-lowest)/float64(highest-lowest)
	}
	y := top + 26
	from, to := x(l.first*l.day)-2, x(l.end*l.day)+2
	l.Line("rule dashed", lineLeft, top, from, y-8)
	l.Line("rule dashed", l.Width, top, to, y-8)
	l.Rect("focus", from, y-8, to-from, 16, 2)
	var marks svg.Path
	previous := 0.0
	for _, value := range l.values {
		if at := x(value); at >= previous+2 {
			marks.Move(at, y-5)
			marks.Upright(y + 5)
			previous = at
		}
	}
	l.Path("axis", &marks)
	l.Text("muted", 0, y, svg.Start, "all")
	l.Label("muted", l.Width, y+20, svg.End, decimal(highest))
	l.Label("muted", either(svg.TextWidth(decimal(highest))*2 > l.Width-lineLeft-8, 0, lineLeft), y+20, svg.Start, decimal(lowest))
	return y + 30
}
