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
// runs of each size qualify, each during a short window of days, and firstDay
// searches those.
//
// On spread-out values both halves cost about N√N. On clustered values every
// run is tight, and the search costs N², plus about √d steps for an answer d.
func windows(values []int64, m *problem.Meter) []int64 { return windowsFrom(1, values, m) }

// windowsFrom is windows for the days from start on, which is 1 or 2. Values may be 0.
func windowsFrom(start int64, values []int64, m *problem.Meter) []int64 {
	l := newLine(values, m)
	days := l.sweep(start)
	late := l.max()>>l.sweptBits + 1 // from then on, every share is a swept one
	for size := 1; size <= l.n && m.Err() == nil; size++ {
		to := min(days[size], late)
		if day := l.firstDay(size, start, to); day < to {
			days[size] = day
		} else if days[size] == beyond {
			days[size] = never
		}
		m.SetDone(sweepShare + (1-sweepShare)*float64(size)/float64(l.n))
	}
	return days[1:]
}

// beyond stands for the missing neighbour above the largest value, and for a
// day that never comes. A value plus a day is at most 2·10^18 + 2, which is
// less, and beyond plus either still fits in an int64.
const beyond = 4e18

// A line is the sorted values, ready to be searched.
type line struct {
	v         []int64 // the values are v[1 … n], between -1 and beyond
	n         int
	sweptBits int   // shares below 2^sweptBits are left to sweep
	open      []int // scratch space for firstDay
	gaps      gaps
	meter     *problem.Meter
}

func newLine(values []int64, m *problem.Meter) *line {
	n := len(values)
	v := make([]int64, n+2)
	copy(v[1:], values)
	v[0], v[n+1] = -1, beyond
	slices.Sort(v)
	return &line{v: v, n: n, sweptBits: (bits.Len(uint(n)) - 1) / 2, gaps: newGaps(v), meter: m}
}

func (l *line) max() int64 { return l.v[l.n] }

// firstDay returns the first day in [from, to) on which a tight run of the
// given size is a group, or to if there is none.
//
// Searching the runs one after another could follow a hopeless one far past the
// answer. So all advance together, to a horizon that grows until one succeeds.
func (l *line) firstDay(size int, from, to int64) int64 {
	met := to // runs that open before this day have been met
	for i := l.nextRun(1, size, met); i > 0; i = l.nextRun(i+1, size, met) {
		met = l.window(i, size).opens()
	}
	from = max(from, met)
	open, unmet := l.open[:0], l.n-size+1
	// Invariant: no run is a group before from, and open holds the runs met that still may be.
	for stride := l.likelyWait(from, size); from < to && l.meter.Err() == nil; stride *= 4 {
		horizon := min(from+stride, to)
		day := horizon
		stillOpen := func(i int) bool {
			w := l.window(i, size)
			day = l.search(w, l.gaps.narrower(i, i+size), from, day)
			return w.closes() > horizon
		}
		open = slices.DeleteFunc(open, func(i int) bool { return !stillOpen(i) })
		for i := 0; unmet > 0 && day > from; {
			if i = l.nextRun(i+1, size, day); i == 0 {
				break
			}
			if l.window(i, size).opens() >= met {
				if unmet--; stillOpen(i) {
					open = append(open, i)
				}
			}
		}
		if l.open = open; day < horizon {
			return day
		}
		from, met = horizon, horizon
	}
	return to
}

// window returns the run of the given size that starts at index i.
func (l *line) window(i, size int) window {
	return window{l.v[i-1], l.v[i], l.v[i+size-1], l.v[i+size]}
}

// likelyWait guesses how long after day a run that just fits becomes a group.
// It affects speed only. With e days to spare, a band covers the run about once
// in day/e shares, and a new share comes every max(1, day²/V) days. Once e
// passes the mean gap, other runs fit too.
func (l *line) likelyWait(day int64, size int) int64 {
	logDay := bits.Len64(uint64(day))
	logPause := max(0, 2*logDay-bits.Len64(uint64(l.max())))
	return min(2<<((logDay+logPause)/2), 2*day/int64(size)+1)
}

// nextRun returns the first index from i on that starts a run of the given
// size which is tight, parts no equal values, and fits in a band before the
// given day. It returns 0 if there is none.
//
// A group with a share of 2^sweptBits or more spans less than that fraction of
// its values, which is what tight means.
func (l *line) nextRun(i, size int, before int64) int {
	const leap = 8 // shorter skips are not worth a gallop
	v, last, shift, steps := l.v, l.n-size+1, l.sweptBits&63, int64(0)
	for ; i <= last; i++ {
		steps++
		top := v[i+size-1]
		// Later runs end no lower, so none that starts below floor can do.
		floor := max(top-before+2, top-top>>shift, v[i-1]+1)
		if v[i] >= floor && top != v[i+size] {
			break
		}
		for step := leap; i+step <= last && v[i+step] < floor; step *= 2 {
			i += step
		}
	}
	if !l.meter.Spend(steps) || i > last {
		return 0
	}
	return i
}
