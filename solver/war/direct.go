package war

import (
	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

// direct finds the divisors of M in pairs around √M, and tests every border
// against each. It costs √M + N·d(M) divisions.
func direct(values []int64, m *problem.Meter) []int64 {
	borders, total := bordersOf(values)
	best := make(widest, len(values))
	try := func(width int64) {
		best.note(width, stonesFor(width, borders))
		m.AddTried(1)
		m.Spend(int64(len(borders)))
	}
	root := arith.Sqrt(total)
	for d := int64(1); d <= root && m.Spend(1); d++ {
		if total%d == 0 {
			try(d)
			if d != total/d {
				try(total / d)
			}
		}
		m.SetDone(float64(d) / float64(root))
	}
	return best.atMost()
}

// stonesFor counts the borders inside a row. A border is at the end of one
// exactly when the soldiers before it fill whole rows.
func stonesFor(width int64, borders []int64) int {
	stones := 0
	for _, border := range borders {
		if border%width != 0 {
			stones++
		}
	}
	return stones
}

func directCost(values []int64) (steps, bytes float64) {
	_, total := bordersOf(values)
	return float64(arith.Sqrt(total)) + float64(len(values))*float64(len(divisorsOf(total))), 0
}

func divisorsOf(n int64) []int64 { return arith.AppendDivisors(nil, arith.Factor(n)) }
