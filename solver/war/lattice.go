package war

import (
	"math/bits"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

// lattice prices every divisor of M at once; see price.
func lattice(values []int64, m *problem.Meter) []int64 {
	borders, total := bordersOf(values)
	return bestOf(price(borders, total, m), len(values)).atMost()
}

// A Formation is a width and the stones that it needs.
type Formation struct {
	Width  int64
	Stones int
}

func bestOf(formations []Formation, n int) widest {
	best := make(widest, n)
	for _, f := range formations {
		best.note(f.Width, f.Stones)
	}
	return best
}

// price returns every divisor of total, with how many borders it does not divide.
//
// A divisor of total divides a border exactly when it divides their gcd. So
// each border is counted under that gcd, and then each divisor adds up the
// counts of its multiples. With divisors laid out by exponent vector, that is
// one suffix sum along each prime. It costs N·Ω(M) multiplications and
// d(M)·ω(M) additions, after factoring.
func price(borders []int64, total int64, m *problem.Meter) []Formation {
	powers := arith.Factor(total)
	divisors := arith.AppendDivisors(nil, powers)
	free := countByGCD(borders, powers, len(divisors), m)

	stride := 1
	for _, p := range powers {
		block := stride * (p.Exponent + 1)
		for start := 0; start < len(free); start += block {
			for i := start + block - stride - 1; i >= start; i-- {
				free[i] += free[i+stride]
			}
		}
		stride = block
	}
	// Now free[i] is how many borders divisors[i] divides.

	formations := make([]Formation, len(divisors))
	for i, d := range divisors {
		formations[i] = Formation{d, len(borders) - int(free[i])}
	}
	m.AddTried(int64(len(divisors)))
	return formations
}

// countByGCD returns, for each divisor in the order of arith.AppendDivisors,
// how many borders have it as their gcd with the total. Each prime power that
// divides a border moves it one stride along that prime.
func countByGCD(borders []int64, powers []arith.Power, divisors int, m *problem.Meter) []int32 {
	type test struct {
		arith.OddDivisor
		stride int
	}
	var tests []test
	twos, stride := 0, 1
	for _, p := range powers {
		if p.Prime == 2 {
			twos = p.Exponent
		} else {
			power := int64(1)
			for range p.Exponent {
				power *= p.Prime
				tests = append(tests, test{arith.NewOddDivisor(power), stride})
			}
		}
		stride *= p.Exponent + 1
	}

	const batch = 4096 // borders between looks at the meter
	counts := make([]int32, divisors)
	for start := 0; start < len(borders) && m.Spend(batch); start += batch {
		for _, border := range borders[start:min(start+batch, len(borders))] {
			index := min(twos, bits.TrailingZeros64(uint64(border)))
			for _, t := range tests {
				index += t.stride * one(t.Divides(border))
			}
			counts[index]++
		}
		m.SetDone(float64(start) / float64(len(borders)))
	}
	return counts
}

// one compiles to no branch, which on random borders would often be mispredicted.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
