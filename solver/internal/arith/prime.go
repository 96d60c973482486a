package arith

import "math/bits"

// A modulus multiplies mod an odd n < 2^63 in Montgomery form, where x stands
// for x/2^64. That trades each 128-bit division for two multiplications.
type modulus struct{ n, inverse uint64 }

func newModulus(n int64) modulus { return modulus{uint64(n), inverse(uint64(n))} }

// form converts x < n to Montgomery form.
func (m modulus) form(x uint64) uint64 { return bits.Rem64(x, 0, m.n) }

// mul returns a·b/2^64 mod n. It needs a·b < n·2^64.
func (m modulus) mul(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	excess, _ := bits.Mul64(lo*m.inverse, m.n)
	if hi < excess {
		hi += m.n
	}
	return hi - excess
}

// witnesses are bases for which no composite below 2^64 passes every
// Miller–Rabin round. The set is Jim Sinclair's.
var witnesses = [...]uint64{2, 325, 9375, 28178, 450775, 9780504, 1795265022}

// IsPrime reports whether n is prime, with certainty, in O(log n) multiplications.
func IsPrime(n int64) bool {
	if n < 3 || n%2 == 0 {
		return n == 2
	}
	m := newModulus(n)
	for _, base := range witnesses {
		base %= m.n
		if base != 0 && !m.isStrongProbablePrime(base) {
			return false
		}
	}
	return true
}

// isStrongProbablePrime runs one Miller–Rabin round. Mod a prime, 1 has no
// square roots but ±1, so squaring up to base^(n−1) starts at 1 or meets −1.
func (m modulus) isStrongProbablePrime(base uint64) bool {
	one := m.form(1)
	twos := bits.TrailingZeros64(m.n - 1)
	x, square := one, m.form(base)
	for e := (m.n - 1) >> twos; e > 0; e >>= 1 {
		if e&1 == 1 {
			x = m.mul(x, square)
		}
		square = m.mul(square, square)
	}
	if x == one {
		return true
	}
	for range twos {
		if x == m.n-one {
			return true
		}
		x = m.mul(x, x)
	}
	return false
}
