package cokolade

import (
	"math/bits"
	"slices"
)

// tightFloor returns the lowest value that a tight run up to top can have.
//
// A group with a share of 2^sweptBits or more spans less than that fraction of
// its values, which is what tight means. All other groups are swept.
func (f *finder) tightFloor(top int64) int64 { return top - top>>(f.sweptBits&63) }

// runSettled reports whether a gap beside the run is settled, and so the run too.
func (f *finder) runSettled(i, size int) bool { return f.settled[i] || f.settled[i+size] }

// longestTightRun returns the largest size that needs a search.
func (f *finder) longestTightRun() int {
	size := 0
	for i := 1; i <= f.n; i++ {
		if f.v[i-size] >= f.tightFloor(f.v[i]) {
			size++
		}
	}
	return size
}

// searchSize notes the first day on which a tight run of the given size is a group.
//
// Searching the runs one after another could follow a hopeless one far past the
// answer. So all advance together, to a horizon that grows until one succeeds.
func (f *finder) searchSize(size int) {
	late := f.max()>>f.sweptBits + 1 // from then on, every share is a swept one
	to := min(f.first[size], late)
	if to <= f.from {
		return
	}
	met := f.firstOpening(size, to) // runs that open before this day have been met
	from := max(f.from, met)
	open, unmet := f.open[:0], f.n-size+1
	// Invariant: no run is a group before from, and open holds the runs met that still may be.
	for stride := f.likelyWait(from, size); from < to && f.meter.Err() == nil; stride *= 4 {
		horizon := min(from+stride, to)
		open = slices.DeleteFunc(open, func(i int) bool { return !f.searchRun(i, size, from, horizon) })
		for i := 0; unmet > 0 && f.first[size] > from; unmet-- {
			i = f.nextRun(i+1, size, met, min(horizon, f.first[size]))
			if i == 0 {
				break
			}
			if f.searchRun(i, size, from, horizon) {
				open = append(open, i)
			}
		}
		from, met, to = horizon, horizon, min(to, f.first[size])
	}
	f.open = open
}

// firstOpening returns a day, to at most, before which no run from nextRun opens.
// The best start for the last size makes a good first guess, so the scan skips more.
func (f *finder) firstOpening(size int, to int64) int64 {
	if i := min(f.tightest, f.n-size+1); i > 0 && !f.runSettled(i, size) {
		to = min(to, f.window(i, size).opens())
	}
	for i := f.nextRun(1, size, 0, to); i > 0; i = f.nextRun(i+1, size, 0, to) {
		to, f.tightest = f.window(i, size).opens(), i
	}
	return to
}

// searchRun notes the first day in [from, horizon) on which the run of the given
// size from index i is a group. It reports whether later days need a search too.
func (f *finder) searchRun(i, size int, from, horizon int64) bool {
	if f.runSettled(i, size) {
		return false
	}
	w, g := f.window(i, size), f.gaps.cheaper(i, i+size)
	to := min(horizon, f.first[size])
	if day := f.search(w, g, from, to); day < to {
		f.note(size, day)
	}
	if g.divisors != nil {
		f.settle(g)
	}
	return w.closes() > horizon
}

// likelyWait guesses how long after day a run that just fits becomes a group.
// It affects speed only. With e days to spare, a band covers the run about once
// in day/e shares, and a new share comes every max(1, day²/V) days. Once e
// passes the mean gap, other runs fit too.
func (f *finder) likelyWait(day int64, size int) int64 {
	logDay := bits.Len64(uint64(day))
	logPause := max(0, 2*logDay-bits.Len64(uint64(f.max())))
	return min(2<<((logDay+logPause)/2), 2*day/int64(size)+1)
}

// nextRun returns the first index from i on that starts a run of the given size
// which is tight, is not settled, and opens in [since, before), or else 0.
func (f *finder) nextRun(i, size int, since, before int64) int {
	const stretch = 8 // shorter skips are not worth a gallop
	v, last, steps := f.v, f.n-size+1, int64(0)
	for ; i <= last; i++ {
		steps++
		top := v[i+size-1]
		// Later runs end no lower, so none that starts below floor can do.
		floor := max(top-before+2, f.tightFloor(top), v[i-1]+1)
		if v[i] >= floor && top-v[i]+1 >= since && !f.runSettled(i, size) {
			break
		}
		for step := stretch; i+step <= last && v[i+step] < floor; step *= 2 {
			i += step
		}
	}
	if !f.meter.Spend(steps) || i > last {
		return 0
	}
	return i
}
