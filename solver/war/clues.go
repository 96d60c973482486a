package war

import (
	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

var clues = problem.Clues{
	Traits: []problem.Trait{
		ofTotal("M is a perfect square", func(total int64) bool { return arith.Sqrt(total)*arith.Sqrt(total) == total }),
		ofTotal("M is prime", arith.IsPrime),
		ofTotal("M is odd", func(total int64) bool { return total%2 == 1 }),
		ofTotal("M is even", func(total int64) bool { return total%2 == 0 }),
		{When: "all the groups have a common factor", Of: func(_, right []int64) bool { return right[0] > 1 }},
		{When: "the groups have no common factor", Of: func(_, right []int64) bool { return right[0] == 1 }},
	},
	Symptoms: []problem.Symptom{{
		Says:   "its wrong numbers are no widths at all, as if those answers were never set; it printed {got} here",
		Of:     func(_ []int64, _ int, got, _ int64) bool { return got < 1 },
		Missed: true,
	}, {
		Says:   "its widths are never too large, as if it skips widths or counts too many stones; it missed width {want} here",
		Of:     func(_ []int64, _ int, got, want int64) bool { return got < want },
		Missed: true,
	}, {
		Says: "its wrong widths need more stones than allowed, as if it undercounts; it printed width {got} here",
		Of:   func(values []int64, _ int, got, want int64) bool { return got > want && arith.Sum(values)%got == 0 },
	}, {
		Says: "its wrong widths do not divide M, as with width {got} here",
		Of:   func(values []int64, _ int, got, _ int64) bool { return got >= 1 && arith.Sum(values)%got != 0 },
	}},
	LinearHint: "The idea that avoids this: only the divisors of M can be widths, and a border is free exactly when " +
		"the width divides the soldiers before it, so no soldier needs placing.",
	SlowHint: "N·d(M) steps are enough: count each divisor's stones once, from the prefix sums, " +
		"and then carry the best width forward from each k to the next.",
}

func ofTotal(when string, holds func(total int64) bool) problem.Trait {
	return problem.Trait{When: when, Of: func(values, _ []int64) bool { return holds(arith.Sum(values)) }}
}
