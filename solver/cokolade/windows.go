package cokolade

import (
	"math/bits"
	"slices"

	"divvy/solver/problem"
)

// windows finds each answer without visiting the days in between.
//
// Day d cuts the number line into bands of width d, and a group is the run of
// sorted values in one band. There are two kinds of group. One with a share
// below about √N is found by sweep, which follows that band through all days.
// One with a larger share is narrow beside its values, so only the tightest
// runs of each size qualify, each during a short window of days, and searchSize
// searches those. Dense values have most of their answers so early that visit
// finds them first, day by day.
//
// On spread-out values this costs about N√N. On clustered values every run is
// tight, and it costs up to N², plus at most about √d steps for an answer d.
func windows(values []int64, m *problem.Meter) []int64 { return windowsFrom(1, values, m) }

// windowsFrom is windows for the days from start on, which is 1 or 2. Values may be 0.
func windowsFrom(start int64, values []int64, m *problem.Meter) []int64 {
	return newLine(values, m).answers(start)
}

// A finder holds the answers so far. Each is a day that does have a group of
// its size, so a group of any size may be noted at any time.
type finder struct {
	line
	first     []int64 // by size, the earliest day known, or beyond
	from      int64   // the days before this one need no more looking at
	sweptBits int     // shares below 2^sweptBits are left to sweep
	settled   []bool  // by index, whether every group beside the gap below is noted
	tightest  int     // where the run that opened first started, for the last size
	open      []int   // scratch space for searchSize
}

// answers returns, for each size, the first day from start on that has it.
func (l *line) answers(start int64) []int64 {
	f := finder{
		line:      *l,
		first:     slices.Repeat([]int64{beyond}, l.n+1),
		from:      start,
		sweptBits: (bits.Len(uint(l.n)) - 1) / 2,
		settled:   make([]bool, l.n+2),
	}
	for i := 2; i <= f.n; i++ {
		f.settled[i] = f.v[i-1] == f.v[i] // no day parts them
	}
	f.sweep()
	f.visit()
	for size, sizes := 1, f.longestTightRun(); size <= sizes && f.meter.Err() == nil; size++ {
		f.searchSize(size)
		f.meter.SetDone(sweepShare + (1-sweepShare)*float64(size)/float64(sizes))
	}
	for size, day := range f.first {
		if day == beyond {
			f.first[size] = never
		}
	}
	return f.first[1:]
}

// note records that day has a group of the given size, and reports whether that
// improves its answer.
func (f *finder) note(size int, day int64) bool {
	if day >= f.first[size] {
		return false
	}
	f.first[size] = day
	return true
}
