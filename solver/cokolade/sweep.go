package cokolade

import "slices"

// sweepShare is the part of the progress bar that sweep fills.
const sweepShare = 0.25

// sweep returns, by size, the first day from late on that has a group of that
// size, or beyond.
//
// Value v has share q from day ⌊v/(q+1)⌋ + 1 until day ⌊v/q⌋ + 1. Both rise
// with v, so merging the two lists gives every size that the group with share q
// ever has. That costs O(N) for each of the V/late shares that late days have.
func (l *line) sweep(late int64) []int64 {
	first := slices.Repeat([]int64{beyond}, l.n+1)
	values := l.v[1 : l.n+1]
	enters := make([]int64, l.n+1)
	leaves := slices.Repeat([]int64{beyond}, l.n+1) // no value leaves share 0
	enters[l.n] = beyond

	lastShare := l.max() / late
	for q := int64(0); q <= lastShare; q++ {
		// Smaller values are past share q before the late days begin.
		skip, _ := slices.BinarySearch(values, q*late)
		for i := skip; i < l.n; i++ {
			enters[i] = max(late, div(values[i], q+1)+1)
		}
		noteSizes(first, enters[skip:], leaves[skip:])
		enters, leaves = leaves, enters

		l.meter.Tried += int64(2 * (l.n - skip))
		l.meter.Done = sweepShare * float64(q) / float64(lastShare+1)
		if !l.meter.Spend(int64(l.n - skip)) {
			break
		}
	}
	return first
}

// noteSizes lowers first[size] to each day on which one group reaches that
// size, given the days when its members enter and leave. Both lists are in
// order and end with beyond.
func noteSizes(first, enters, leaves []int64) {
	in, out := 0, 0
	for day := enters[0]; day != beyond; {
		if enters[in] == day {
			in++
		}
		if leaves[out] == day {
			out++
		}
		next := min(enters[in], leaves[out])
		if next != day && day < first[in-out] {
			first[in-out] = day
		}
		day = next
	}
}
