package arith

import (
	"math/bits"
	"slices"
	"sync"
)

// A Power is a prime and how often it divides some number.
type Power struct {
	Prime    int64
	Exponent int
}

// trialLimit lets trial division alone factor anything up to 10^8.
const trialLimit = 10_000

type trialPrime struct {
	OddDivisor
	prime, square int64
}

// trialPrimes returns the odd primes below trialLimit.
var trialPrimes = sync.OnceValue(func() (primes []trialPrime) {
	var composite [trialLimit]bool
	for p := int64(3); p < trialLimit; p += 2 {
		if composite[p] {
			continue
		}
		primes = append(primes, trialPrime{NewOddDivisor(p), p, p * p})
		for multiple := p * p; multiple < trialLimit; multiple += p {
			composite[multiple] = true
		}
	}
	return primes
})

// Factor returns the prime powers of n ≥ 1, smallest prime first. It divides
// out the small primes and splits the rest in about n^¼ steps at worst.
func Factor(n int64) []Power {
	powers := make([]Power, 0, 6)
	if twos := bits.TrailingZeros64(uint64(n)); twos > 0 {
		powers = append(powers, Power{2, twos})
		n >>= twos
	}
	for _, p := range trialPrimes() {
		if p.square > n {
			break
		}
		for p.Divides(n) {
			powers = appendPrime(powers, p.prime)
			n /= p.prime
		}
	}
	if n == 1 {
		return powers
	}
	large := appendLargePrimes(make([]int64, 0, 4), n)
	slices.Sort(large)
	for _, p := range large {
		powers = appendPrime(powers, p)
	}
	return powers
}

func appendPrime(powers []Power, p int64) []Power {
	if last := len(powers) - 1; last >= 0 && powers[last].Prime == p {
		powers[last].Exponent++
		return powers
	}
	return append(powers, Power{p, 1})
}

// appendLargePrimes appends the prime factors of n, which trial division has
// already searched.
func appendLargePrimes(primes []int64, n int64) []int64 {
	if n < trialLimit*trialLimit || IsPrime(n) {
		return append(primes, n)
	}
	d := Sqrt(n)
	if d*d != n {
		d = split(n)
	}
	return appendLargePrimes(appendLargePrimes(primes, d), n/d)
}

// split returns a proper divisor of the odd composite n, by Pollard's rho with
// Brent's cycle search. The walk x → x² + c repeats mod a prime factor p after
// about √p steps, long before it repeats mod n, and then p divides a difference.
func split(n int64) int64 {
	const batch = 128 // differences multiplied together for each gcd
	m := newModulus(n)
	for c := uint64(1); ; c++ {
		x, d := c, int64(1)
		for lap := batch; d == 1; lap *= 2 {
			anchor := x
			for step := 0; step < lap && d == 1; step += batch {
				start := x
				x, d = m.walk(x, anchor, c, batch)
				if d != n {
					continue
				}
				// Every factor turned up in one batch: retrace it a step at a time.
				for x, d = start, 1; d == 1; {
					x, d = m.walk(x, anchor, c, 1)
				}
			}
		}
		if d != n {
			return d
		}
	}
}

// walk advances x, and returns it with the gcd of n and its distances from anchor.
func (m modulus) walk(x, anchor, c uint64, steps int) (uint64, int64) {
	product := uint64(1)
	for range steps {
		x = m.mul(x, x) + c
		product = m.mul(product, max(x, anchor)-min(x, anchor))
	}
	return x, GCD(int64(m.n), int64(product))
}

// AppendDivisors appends every divisor of the number with the given powers.
// They come in mixed-radix order: the exponent of the first prime counts fastest.
func AppendDivisors(divisors []int64, powers []Power) []int64 {
	count := 1
	for _, p := range powers {
		count *= p.Exponent + 1
	}
	start := len(divisors)
	divisors = append(slices.Grow(divisors, count), 1)
	for _, p := range powers {
		for i := range (len(divisors) - start) * p.Exponent {
			divisors = append(divisors, divisors[start+i]*p.Prime)
		}
	}
	return divisors
}
