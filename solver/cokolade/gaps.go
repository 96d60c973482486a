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
	above    int     // the index of the upper value
	patience int64   // steps left to walk beside it before it is factored
	divisors []int64 // of all its numbers, in order; nil until it is factored
}

// gaps holds the gap below each value of a line, and decides when to factor one.
type gaps struct {
	v      []int64
	below  []gap
	price  int64 // about how many steps factoring one number takes
	stored int   // divisors held by all gaps together
}

const (
	maxFactoredWidth  = 4096    // keeps width·price far from overflow
	maxStoredDivisors = 1 << 22 // 32 MB
)

func newGaps(v []int64) gaps {
	gs := gaps{v: v, below: make([]gap, len(v)), price: 128 + arith.Sqrt(arith.Sqrt(v[len(v)-2]))/8}
	gs.reset()
	return gs
}

// reset forgets all divisors. A gap is factored once walking has cost as much as
// factoring will. Then neither costs much more than the cheaper would have.
func (gs *gaps) reset() {
	for i := range gs.below {
		gs.below[i] = gap{above: i, patience: beyond}
		// The gap below the first value needs no band to start in it.
		if i > 1 && gs.v[i]-gs.v[i-1] <= maxFactoredWidth {
			gs.below[i].patience = (gs.v[i] - gs.v[i-1]) * gs.price
		}
	}
	gs.stored = 0
}

// cheaper returns the gap below value i or j, whichever is nearer to being factored.
func (gs *gaps) cheaper(i, j int) *gap {
	if gs.below[j].patience < gs.below[i].patience {
		i = j
	}
	return &gs.below[i]
}

// charge notes steps walked beside g, and factors g when its patience runs out.
func (gs *gaps) charge(g *gap, steps int64, m *problem.Meter) {
	g.patience -= steps
	if g.patience <= 0 && g.divisors == nil {
		gs.factor(g, m)
	}
}

func (gs *gaps) factor(g *gap, m *problem.Meter) {
	if gs.stored > maxStoredDivisors {
		gs.reset()
	}
	var divisors []int64
	for n := gs.v[g.above-1] + 1; n <= gs.v[g.above]; n++ {
		if !m.Spend(gs.price) {
			return
		}
		divisors = arith.AppendDivisors(divisors, arith.Factor(n))
	}
	slices.Sort(divisors)
	g.divisors = slices.Compact(divisors)
	gs.stored += len(g.divisors)
}

// release hands over the divisors of g, and forgets them.
func (gs *gaps) release(g *gap) []int64 {
	divisors := g.divisors
	g.divisors = nil
	gs.stored -= len(divisors)
	return divisors
}
