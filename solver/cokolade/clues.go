package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

var clues = problem.Clues{
	Traits: []problem.Trait{
		{When: "some size has no day", Of: func(_, right []int64) bool { return slices.Contains(right, never) }},
		{When: "some answer is day max V + 1", Of: func(values, right []int64) bool {
			return slices.Contains(right, slices.Max(values)+1)
		}},
		{When: "the largest value is a perfect square", Of: func(values, _ []int64) bool {
			root := arith.Sqrt(slices.Max(values))
			return root*root == slices.Max(values)
		}},
		{When: "two values differ by 1", Of: func(values, _ []int64) bool {
			return slices.ContainsFunc(values, func(v int64) bool { return slices.Contains(values, v+1) })
		}},
	},
	Symptoms: []problem.Symptom{{
		Says:   "its only fault is to print -1 where there is a day, as if it gives up too soon or overlooks groups; it missed day {want} here",
		Of:     func(_ []int64, _ int, got, _ int64) bool { return got == never },
		Missed: true,
	}, {
		Says:   "its days are never too early, as if it skips days that matter or overlooks groups on them; it missed day {want} here",
		Of:     func(values []int64, size int, got, _ int64) bool { return got == never || hasGroup(values, size, got) },
		Missed: true,
	}, {
		Says: "it is wrong only where the answer is -1; it printed {got} for that here",
		Of:   func(_ []int64, _ int, _, want int64) bool { return want == never },
	}, {
		Says: "its wrong days are too early, as if it sees groups that are not there; it printed day {got} here",
		Of:   func(_ []int64, _ int, got, want int64) bool { return got >= 1 && (got < want || want == never) },
	}},
	LinearHint: "The idea that avoids this: a share ⌊V/d⌋ changes on only about 2√V days, so the days between need no trying.",
	SlowHint: "Only the days on which a share changes need trying, and a table has about 2√V of those. " +
		"If you skip the rest already, see that you try each day once, sort the values once, " +
		"count the runs of equal shares in one pass, and stop when every size is found.",
}

func hasGroup(values []int64, size int, day int64) bool {
	if day < 1 {
		return false
	}
	_, found := Explain(values).Witness(size, day)
	return found
}
