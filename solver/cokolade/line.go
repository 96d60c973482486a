package cokolade

import (
	"slices"

	"divvy/solver/problem"
)

// beyond stands for the missing neighbour above the largest value, and for a
// day that never comes. A value plus a day is at most 2·10^18 + 2, which is
// less, and beyond plus either still fits in an int64.
const beyond = 4e18

// A line is the sorted values, ready to be searched.
type line struct {
	v        []int64 // the values are v[1 … n], between -1 and beyond
	n        int
	gaps     gaps
	leapBits int // a leap takes as long as about 2^leapBits steps of a walk
	meter    *problem.Meter
}

func newLine(values []int64, m *problem.Meter) *line {
	n := len(values)
	v := make([]int64, n+2)
	copy(v[1:], values)
	v[0], v[n+1] = -1, beyond
	slices.Sort(v)
	return &line{v: v, n: n, gaps: newGaps(v), leapBits: 5, meter: m}
}

func (l *line) max() int64 { return l.v[l.n] }

// window returns the run of the given size that starts at index i.
func (l *line) window(i, size int) window {
	return window{l.v[i-1], l.v[i], l.v[i+size-1], l.v[i+size]}
}

// reachCost is about how many steps reach takes, for the meter.
const reachCost = 8

// reach returns the first index after i whose value is at least x. It gallops,
// so a near one is found at once.
func (l *line) reach(i int, x int64) int {
	step := 1
	for ; i+step <= l.n && l.v[i+step] < x; step *= 2 {
		i += step
	}
	for step /= 2; step > 0; step /= 2 {
		if i+step <= l.n && l.v[i+step] < x {
			i += step
		}
	}
	return i + 1
}
