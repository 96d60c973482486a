package cokolade

import (
	"math/bits"
	"slices"

	"divvy/solver/internal/arith"
)

// A window is a run of sorted values from a to b, with outer neighbours lo and hi.
//
// The run is a group on day d exactly when the band [q·d, (q+1)·d) that holds
// b also holds a, and neither lo nor hi. So b − a < d < hi − lo.
type window struct{ lo, a, b, hi int64 }

func (w window) opens() int64  { return w.b - w.a + 1 }
func (w window) closes() int64 { return w.hi - w.lo }

// holds reports whether the run is a group on day, when b's band starts at base.
func (w window) holds(base, day int64) bool {
	return base <= w.a && w.lo < base && base+day <= w.hi
}

// div returns ⌊a/b⌋ for a ≥ 0 and b > 0. Unsigned division needs no overflow
// check, which in WebAssembly is a call.
func div(a, b int64) int64 { return int64(uint64(a) / uint64(b)) }

// bandStart returns where the band that holds v starts on day.
func bandStart(v, day int64) int64 { return div(v, day) * day }

// walk looks for the run's first day in [day, to), for a limited number of
// steps. It returns that day, or else the day to go on from.
func (w window) walk(day, to, limit int64) (next, steps int64, found bool) {
	for ; day < to && steps < limit; steps++ {
		q := div(w.b, day)
		switch base := q * day; {
		case w.holds(base, day):
			return day, steps + 1, true
		case q > day: // the share changes daily, so a jump would gain nothing
			day++
		case q == 0: // the band starts at 0 for good, and only grows
			day = to
		case base <= w.lo: // the band still holds lo: wait until it passes
			day = div(w.lo, q) + 1
		default: // the band has passed a or reached hi: wait for the next share
			day = div(w.b, q) + 1
		}
	}
	return day, steps, false
}

// leap returns a day from day to to, such that the run is not a group on those
// that it passes. It looks about day/∛b days ahead, in O(log day) steps.
//
// The run is a group only if a band starts above both lo and b − d, and at or
// below both a and hi − d. So d divides a number in that range.
func (w window) leap(day, to int64) int64 {
	to = min(to, day+2*day>>w.cubeRootBits())
	floor, top := max(w.lo, w.b-to), min(w.a, w.hi-day)
	return arith.SkipToNearDivisor(top, top-floor, day, to)
}

// worthLeaping reports whether a leap from day saves more steps than it costs.
// It passes about day/∛b days and share/∛b shares, and a walk takes a step for
// whichever are fewer.
func (w window) worthLeaping(day int64, leapBits int) bool {
	shift := (w.cubeRootBits() + leapBits) & 63
	return day <= w.b>>shift && day>>shift > 0
}

func (w window) cubeRootBits() int { return (bits.Len64(uint64(w.b)) + 2) / 3 }

// search returns the first day in [from, to) on which the run is a group, or
// to. A band must start or end in the gap g, which is one beside the run.
func (l *line) search(w window, g *gap, from, to int64) int64 {
	const stepsBetweenLooks = 128 // at the meter and the gap
	const brief = 4               // days that are quicker to try than to look up
	day, end := max(from, w.opens()), min(to, w.closes())
	leapCost := int64(1) << (l.leapBits & 63)
	for limit := leapCost; day < end && (end-day <= brief || g.divisors == nil); {
		next, steps, found := w.walk(day, end, limit)
		l.meter.AddTried(steps)
		if found {
			return next
		}
		day, limit = next, stepsBetweenLooks
		if day < end && w.worthLeaping(day, l.leapBits) {
			day, limit = w.leap(day, end), 1 // walk only the day that it lands on
			steps += leapCost
		}
		if !l.meter.Spend(steps) {
			return to
		}
		if steps > brief {
			l.gaps.charge(g, steps, l.meter)
		}
	}
	if day >= end || !l.meter.Spend(brief) {
		return to
	}
	first, _ := slices.BinarySearch(g.divisors, day)
	for _, d := range g.divisors[first:] {
		if d >= end {
			break
		}
		l.meter.AddTried(1)
		if w.holds(bandStart(w.b, d), d) {
			return d
		}
	}
	return to
}
