// Package arith holds the number theory that both problems use. It is exact
// for every non-negative int64.
package arith

import "math/bits"

// Sum adds up values, whose total must fit an int64.
func Sum(values []int64) (total int64) {
	for _, v := range values {
		total += v
	}
	return total
}

// GCD returns the greatest common divisor of a and b.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// Sqrt returns ⌊√n⌋ by Newton's method, which falls towards the root from any
// start above it and stops falling when it gets there.
func Sqrt(n int64) int64 {
	if n < 2 {
		return n
	}
	root := int64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// An OddDivisor tests divisibility by one odd number without dividing.
//
// Multiplying by the inverse of d mod 2^64 permutes the uint64s and sends k·d
// to k. So the multiples of d, and nothing else, land on 0 … ⌊(2^64−1)/d⌋.
type OddDivisor struct{ inverse, limit uint64 }

// NewOddDivisor prepares the test for d, which must be odd.
func NewOddDivisor(d int64) OddDivisor {
	return OddDivisor{inverse(uint64(d)), ^uint64(0) / uint64(d)}
}

// Divides reports whether n is a multiple of d.
func (d OddDivisor) Divides(n int64) bool { return uint64(n)*d.inverse <= d.limit }

// inverse returns 1/n mod 2^64 for odd n. An odd number is its own inverse
// mod 2^3, and each Newton step doubles the bits that are right.
func inverse(n uint64) uint64 {
	x := n
	for range 5 {
		x *= 2 - n*x
	}
	return x
}
