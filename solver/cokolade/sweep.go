package cokolade

import "slices"

// sweepShare is the part of the progress bar that sweep fills.
const sweepShare = 0.05

// sweep returns, by size, the first day from start on that has a group of that
// size with a share below 2^sweptBits, or beyond.
//
// Value v has share q from day ⌊v/(q+1)⌋ + 1 until day ⌊v/q⌋ + 1. Both rise
// with v, so merging the two lists gives every size that the group with share q
// ever has. That costs O(N) for each share.
func (l *line) sweep(start int64) []int64 {
	first := slices.Repeat([]int64{beyond}, l.n+1)
	enters, leaves := slices.Clone(first), slices.Clone(first) // no value leaves share 0
	shares := int64(1) << l.sweptBits
	for q := int64(0); q < shares && l.meter.Spend(int64(l.n)); q++ {
		for i, v := range l.v[1 : l.n+1] {
			enters[i] = max(start, div(v, q+1)+1)
		}
		noteSizes(first, enters, leaves)
		enters, leaves = leaves, enters
		l.meter.AddTried(int64(l.n))
		l.meter.SetDone(sweepShare * float64(q) / float64(shares))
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
