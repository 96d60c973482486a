package arith

// SkipToNearDivisor returns a number in [from, to] that is no later than the
// first d ≥ from with n mod d < width, in O(log from) steps. It seldom stops
// short while to − from is below from/∛n. It needs 0 < from < to ≤ 2·from, and
// width > 0.
//
// Let d = from + k, and let q(d) = ⌊n/d⌋. Working mod from,
//
//	n − k·q(to) ≡ n mod d + k·(q(d) − q(to)).
//
// The last term is small, as a short arc of the hyperbola n/d is nearly straight:
// it is under k·(to − d)·slope + k, and the product is largest halfway. So a near
// divisor makes the left side small too, and that is an arithmetic progression.
func SkipToNearDivisor(n, width, from, to int64) int64 {
	x, d, length := uint64(n), uint64(from), uint64(to-from)
	first, last := x/d, x/uint64(to)
	bend := length*(first-last+1)/4 + length
	if k, ok := firstAtMost(uint64(width)-1+bend, x%d, last%d, d); ok && k < length {
		return from + int64(k)
	}
	return to
}

// firstAtMost returns the least k ≥ 0 with (start − k·step) mod m ≤ limit, if
// there is one. Both start and step are below m.
//
// Having wrapped round j times, the progression comes down on the target exactly
// if (start + j·m) mod step ≤ limit. Mirrored about limit/2, that is the same
// question about j, with the smaller numbers of Euclid's algorithm.
func firstAtMost(limit, start, step, m uint64) (k uint64, ok bool) {
	if start <= limit {
		return 0, true
	}
	if step == 0 {
		return 0, false
	}
	above := start - limit - 1
	wraps, ok := firstAtMost(limit, step-1-above%step, m%step, step)
	return (above+wraps*m)/step + 1, ok
}
