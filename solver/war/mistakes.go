package war

import (
	"slices"

	"divvy/solver/problem"
)

var mistakes = []problem.Mistake{{
	Name: "reads “at most k” as “exactly k”",
	Hint: "Stones may be left unused. Carry each answer forward: answer[k] = max(answer[k], answer[k−1]).",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		borders, total := bordersOf(values)
		return bestOf(price(borders, total, m), len(values))
	},
	Variant: otherFiller,
}, {
	Name:    "tries only divisors up to √M",
	Hint:    "Divisors come in pairs. With each d ≤ √M, try M/d too.",
	Run:     allowing(func(width, total int64) bool { return width <= total/width }),
	Variant: otherFiller,
}, {
	Name: "leaves out Y = M",
	Hint: "One long row is a rectangle too. It needs N − 1 stones, so the last answer is always M.",
	Run:  allowing(func(width, total int64) bool { return width < total }),
}, {
	Name: "tests A_i in place of the prefix sum",
	Hint: "Where a border falls depends on all the soldiers before it: test A_1 + … + A_i.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		_, total := bordersOf(values)
		return bestOf(price(values[:len(values)-1], total, m), len(values)).atMost()
	},
}, {
	Name: "allows a ragged last row",
	Hint: "The rectangle must be full, so the width must divide M.",
	Run:  ragged,
}, {
	Name: "prints X for Y",
	Hint: "The answer is the number of columns, not of rows.",
	Run: func(values, right []int64, _ *problem.Meter) []int64 {
		_, total := bordersOf(values)
		rows := make([]int64, len(right))
		for k, width := range right {
			rows[k] = total / width
		}
		return rows
	},
}, {
	Name: "sorts the groups",
	Hint: "The groups stand in the order given.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		return lattice(slices.Sorted(slices.Values(values)), m)
	},
}, {
	Name: "is off by one in k, with a stone too many",
	Hint: "Budgets run from 0 to N − 1, not from 1 to N.",
	Run: func(_, right []int64, _ *problem.Meter) []int64 {
		return append(slices.Clone(right[1:]), right[len(right)-1])
	},
}, {
	Name: "is off by one in k, with a stone too few",
	Hint: "A width that needs exactly k stones is allowed: compare with ≤. The end of the last group is no border.",
	Run: func(_, right []int64, _ *problem.Meter) []int64 {
		return append([]int64{0}, right[:len(right)-1]...)
	},
	Variant: otherFiller,
}}

// otherFiller allows for an array of answers that starts as -1 or 1, not 0.
func otherFiller(_, wrong, got []int64) bool {
	return slices.EqualFunc(wrong, got, func(w, g int64) bool { return w == g || w == 0 && (g == -1 || g == 1) })
}

// allowing returns a solution that sees only some of the widths.
func allowing(allowed func(width, total int64) bool) func(_, _ []int64, _ *problem.Meter) []int64 {
	return func(values, _ []int64, m *problem.Meter) []int64 {
		borders, total := bordersOf(values)
		seen := slices.DeleteFunc(price(borders, total, m), func(f Formation) bool { return !allowed(f.Width, total) })
		return bestOf(seen, len(values)).atMost()
	}
}

// ragged tries every width up to M. One that divides no border is no better
// than M itself, so only the divisors of borders need counting.
func ragged(values, _ []int64, m *problem.Meter) []int64 {
	borders, total := bordersOf(values)
	if len(values) > 10_000 || total > 1e12 {
		return nil
	}
	free := map[int64]int{1: 0, total: 0}
	for _, border := range borders {
		if !m.Spend(1000) {
			break
		}
		for _, width := range divisorsOf(border) {
			free[width]++
		}
	}
	best := make(widest, len(values))
	for width, count := range free {
		best.note(width, len(borders)-count)
	}
	return best.atMost()
}
