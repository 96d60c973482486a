package cokolade

import (
	"slices"

	"divvy/solver/problem"
)

var mistakes = []problem.Mistake{{
	Name: "stops at day N",
	Hint: "Days are not capped at N. The last one that matters is max V + 1.",
	Run:  func(values, right []int64, _ *problem.Meter) []int64 { return stopAt(int64(len(values)), right) },
}, {
	Name: "stops at day max V",
	Hint: "Go one day further: on day max V + 1 every share is 0, and all N tables form one group.",
	Run:  func(values, right []int64, _ *problem.Meter) []int64 { return stopAt(slices.Max(values), right) },
}, {
	Name: "starts at day 2",
	Hint: "Day 1 counts. If you only try the days ⌊V/t⌋ + 1, add day 1 by hand.",
	Run:  func(values, _ []int64, m *problem.Meter) []int64 { return windowsFrom(2, values, m) },
}, {
	Name: "rounds up",
	Hint: "A share is ⌊V/d⌋: the remainder is left over.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		// ⌈v/d⌉ is ⌊(v−1)/d⌋ + 1.
		return windows(fill(len(values), func(i int64) int64 { return values[i] - 1 }), m)
	},
}, {
	Name: "counts runs without sorting",
	Hint: "Tables of one group need not be neighbours in the input. Sort first, or count shares in a map.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		return replay(values, m, func(first *firstDays, day, _ int64) { first.noteShares(values, day) })
	},
}, {
	Name: "ignores share 0",
	Hint: "Tables where everyone gets nothing form a group like any other.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		sorted := sortedCopy(values)
		return replay(values, m, func(first *firstDays, day, _ int64) {
			if empty, _ := slices.BinarySearch(sorted, day); empty < len(sorted) {
				first.noteShares(sorted[empty:], day)
			}
		})
	},
}, {
	Name: "records only the largest group",
	Hint: "One day can be the first for several sizes. Record every group.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		sorted := sortedCopy(values)
		return replay(values, m, func(first *firstDays, day, _ int64) {
			largest := 0
			for g := range groupsOn(sorted, day) {
				largest = max(largest, g.Size)
			}
			first.note(largest, day)
		})
	},
}, {
	Name: "reads “exactly” as “at least”",
	Hint: "A group of 4 is not a group of 3. Record each group under its own size only.",
	Run: func(_, right []int64, _ *problem.Meter) []int64 {
		days := slices.Clone(right)
		for i := len(days) - 2; i >= 0; i-- {
			if days[i] == never || days[i+1] < days[i] {
				days[i] = days[i+1]
			}
		}
		return days
	},
}, {
	Name: "keeps the last day, not the first",
	Hint: "Once a size has a day, do not overwrite it.",
	Run: func(values, _ []int64, m *problem.Meter) []int64 {
		sorted := sortedCopy(values)
		return replay(values, m, func(first *firstDays, day, until int64) {
			for g := range groupsOn(sorted, day) {
				first.days[g.Size-1] = until
			}
		})
	},
}, {
	Name: "caps the day at a constant",
	Hint: "An answer can be as late as max V + 1. Jump between the days on which a share changes.",
	Run:  func(_, right []int64, _ *problem.Meter) []int64 { return stopAt(1e6, right) },
	Variant: func(right, _, got []int64) bool {
		const smallestCap = 100
		return slices.Equal(got, stopAt(max(smallestCap, slices.Max(got)), right))
	},
}}

// stopAt returns the answers of a solution that gives up after the given day.
func stopAt(last int64, right []int64) []int64 {
	days := slices.Clone(right)
	for i, day := range days {
		if day > last {
			days[i] = never
		}
	}
	return days
}

// replay calls visit for each stretch of days, up to max V + 1, in which no
// share changes. It returns nil for an input well past the contest's limits.
func replay(values []int64, m *problem.Meter, visit func(first *firstDays, day, until int64)) []int64 {
	if steps, bytes := candidatesCost(values); steps > 2e8 || bytes > 64e6 {
		return nil
	}
	first := newFirstDays(len(values))
	days := candidateDays(sortedCopy(values), m)
	for i, day := range days {
		if !m.Spend(int64(len(values))) {
			break
		}
		until := day
		if i+1 < len(days) {
			until = days[i+1] - 1
		}
		visit(first, day, until)
	}
	return first.days
}
