package view

import (
	"slices"

	"divvy/app/internal/svg"
	"divvy/solver/problem"
)

// A dayCount is how many days start a block of some table.
type dayCount struct {
	days  int64
	exact bool // or else days is an upper bound
}

// countStarts counts the days worth trying, for distinct values in rising order.
// It is exact up to the contest's limits, at a cost of N·√V.
func countStarts(values []int64, m *problem.Meter) dayCount {
	const mostWork, mostFlags = 1_000_000, 1 << 20
	largest := staircase(values[len(values)-1])
	root := largest.root()
	if root*int64(len(values)) > mostWork {
		var bound int64
		for _, v := range values {
			bound += staircase(v).share(root) // as many as it can have after day root
		}
		return dayCount{days: min(root+bound, int64(largest)+1)}
	}
	// Every day up to root starts a block of the largest table. Of the later
	// starts, most come early enough to have a flag each, which saves sorting them.
	days, flags := root, make([]bool, min(int64(largest)+2, mostFlags))
	var late []int64
	for _, v := range values {
		for share := v / root; share >= 1; share-- {
			if day := v/share + 1; day >= int64(len(flags)) {
				late = append(late, day)
			} else if !flags[day] {
				flags[day] = true
				days++
			}
		}
		m.Spend(v / root)
	}
	slices.Sort(late)
	return dayCount{days + int64(len(slices.Compact(late))), true}
}

func (n dayCount) String() string {
	if n.exact {
		return decimal(n.days)
	}
	return "at most " + decimal(n.days)
}

// drawBars compares the count with all days, to scale, and returns where the bars end.
func (n dayCount) drawBars(c *svg.Canvas, all int64, y float64) float64 {
	bar := func(class, label string, days int64) {
		c.Text("", 0, y, svg.Start, label)
		c.Rect(class, 0, y+10, max(1, (c.Width-8)*float64(days)/float64(all)), 10, 0)
		y += 36
	}
	bar("seen", "all days: "+decimal(all), all)
	bar("accent", "worth trying: "+n.String(), n.days)
	return y - 12
}
