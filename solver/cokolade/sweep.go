package cokolade

import "slices"

// sweepShare is the part of the progress bar that sweep fills.
const sweepShare = 0.05

// sweep notes every group with a share below 2^sweptBits.
//
// Value v has share q from day ⌊v/(q+1)⌋ + 1 until day ⌊v/q⌋ + 1. Both rise
// with v, so merging the two lists gives every size that the group with share q
// ever has. That costs O(N) for each share.
func (f *finder) sweep() {
	enters := slices.Repeat([]int64{beyond}, f.n+1)
	leaves := slices.Clone(enters) // no value leaves share 0
	shares := int64(1) << f.sweptBits
	for q := int64(0); q < shares && f.meter.Spend(int64(f.n)); q++ {
		for i, v := range f.v[1 : f.n+1] {
			enters[i] = max(f.from, div(v, q+1)+1)
		}
		noteSizes(f.first, enters, leaves)
		enters, leaves = leaves, enters
		f.meter.AddTried(int64(f.n))
		f.meter.SetDone(sweepShare * float64(q) / float64(shares))
	}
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
