package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

// A gap is the numbers above one sorted value, up to and including the next.
// A day parts the two values only if it divides one of those numbers. For a
// narrow gap few days do, and factoring finds them sooner than walking.
type gap struct {
	top, width int64
	walked     int64   // steps spent so far on runs beside it
	divisors   []int64 // of all its numbers, in order; nil until it is factored
}

// gaps holds the gap below each value of a line, and decides when to factor one.
type gaps struct {
	below  []gap
	price  int64 // about how many steps factoring one number takes
	stored int   // divisors held by all gaps together
}

const (
	maxFactoredWidth  = 4096    // keeps width·price far from overflow
	maxStoredDivisors = 1 << 22 // 32 MB
)

func newGaps(v []int64) gaps {
	below := make([]gap, len(v))
	for i := range below {
		below[i].width = beyond // no band needs to end outside the values
		if 1 < i && i < len(v)-1 {
			below[i].top, below[i].width = v[i], v[i]-v[i-1]
		}
	}
	return gaps{below: below, price: 64 + arith.Sqrt(arith.Sqrt(v[len(v)-2]))/8}
}

// narrower returns the narrower of the gaps below values i and j.
func (gs *gaps) narrower(i, j int) *gap {
	if gs.below[j].width < gs.below[i].width {
		i = j
	}
	return &gs.below[i]
}

// charge notes steps walked beside g, and factors g once walking has cost as
// much as factoring will. Then neither costs much more than the cheaper would have.
func (gs *gaps) charge(g *gap, steps int64, m *problem.Meter) {
	if g.walked += steps; g.width <= maxFactoredWidth && g.walked >= g.width*gs.price {
		gs.factor(g, m)
	}
}

func (gs *gaps) factor(g *gap, m *problem.Meter) {
	if gs.stored > maxStoredDivisors {
		for i := range gs.below {
			gs.below[i].walked, gs.below[i].divisors = 0, nil
		}
		gs.stored = 0
	}
	var divisors []int64
	for n := g.top - g.width + 1; n <= g.top; n++ {
		if !m.Spend(gs.price) {
			return
		}
		divisors = arith.AppendDivisors(divisors, arith.Factor(n))
	}
	slices.Sort(divisors)
	g.divisors = slices.Compact(divisors)
	gs.stored += len(divisors)
}
