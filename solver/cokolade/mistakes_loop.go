package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/internal/family"
	"divvy/solver/problem"
)

// A loop is the solution that contestants write: for each day worth trying,
// count the runs of equal shares. The zero loop is right, and each field is a fault.
type loop struct {
	days       dayList                      // in place of changeDays
	share      func(v, day int64) int64     // in place of ⌊v/day⌋
	keep       func(groups []Group) []Group // which of a day's groups it records
	unsorted   bool
	overwrites bool

	// Solutions differ in which days they try beyond those that they must. That
	// is harmless in a right one, but shows with some faults. With extraDays,
	// the days that the program printed are taken to be among those it tried.
	extraDays bool
}

// A dayList returns the days that a solution tries, in rising order.
type dayList func(sorted []int64, m *problem.Meter) []int64

// run returns nil for an input well past the contest's limits.
func (l loop) run(t problem.Trial, m *problem.Meter) []int64 {
	if steps, bytes := candidatesCost(t.Values); steps > 2e8 || bytes > 64e6 {
		return nil
	}
	values := sortedCopy(t.Values)
	days := l.daysFor(values, t.Got, m)
	if l.unsorted {
		values = t.Values
	}
	if l.overwrites {
		slices.Reverse(days) // so the first day met is the last
	}
	first := newFirstDays(len(values))
	var groups []Group
	for _, day := range days {
		if first.missing == 0 || !m.Spend(int64(len(values))) {
			break
		}
		groups = l.appendGroups(groups[:0], values, day)
		kept := groups
		if l.keep != nil {
			kept = l.keep(groups)
		}
		for _, g := range kept {
			first.note(g.Size, day)
		}
	}
	return first.days
}

func (l loop) daysFor(sorted, printed []int64, m *problem.Meter) []int64 {
	if l.days == nil {
		l.days = changeDays
	}
	days := l.days(sorted, m)
	if l.extraDays {
		days = union(days, printed)
	}
	return days
}

func (l loop) appendGroups(groups []Group, values []int64, day int64) []Group {
	for i, v := range values {
		var share int64
		if l.share == nil {
			share = v / day
		} else {
			share = l.share(v, day)
		}
		if i == 0 || share != groups[len(groups)-1].Share {
			groups = append(groups, Group{Share: share, Start: i})
		}
		groups[len(groups)-1].Size++
	}
	return groups
}

// union returns the positive days of both lists, in rising order.
func union(a, b []int64) []int64 {
	days := slices.DeleteFunc(slices.Concat(a, b), func(day int64) bool { return day < 1 })
	slices.Sort(days)
	return slices.Compact(days)
}

// changeDays returns day 1 and exactly the days on which a share changes. Of
// the candidates, only the last small day can be without a change.
func changeDays(sorted []int64, m *problem.Meter) []int64 {
	days, gap := candidateDays(sorted, m), lastSmallDay(sorted)
	if slices.ContainsFunc(sorted, func(v int64) bool { return v/gap != v/(gap-1) }) {
		return days
	}
	return slices.Delete(days, int(gap-1), int(gap))
}

// blockEnds returns the days ⌊v/t⌋: the eve of each candidate but day 1.
func blockEnds(sorted []int64, m *problem.Meter) []int64 {
	days := candidateDays(sorted, m)[1:]
	for i := range days {
		days[i]--
	}
	return days
}

func blockEndsAndLastDay(sorted []int64, m *problem.Meter) []int64 {
	return append(blockEnds(sorted, m), sorted[len(sorted)-1]+1)
}

// blockStartsAndEnds gives the same last days as trying every day does.
func blockStartsAndEnds(sorted []int64, m *problem.Meter) []int64 {
	return union(changeDays(sorted, m), blockEnds(sorted, m))
}

// sqrtGap tries the days t and ⌊v/t⌋ + 1 for t ≤ ⌊√V⌋. Those are all the
// candidates, except perhaps for day ⌊√V⌋ + 1.
func sqrtGap(t problem.Trial, m *problem.Meter) []int64 {
	root := arith.Sqrt(slices.Max(t.Values))
	// Only the largest t with ⌊v/t⌋ ≥ root need be looked at.
	fillsGap := func(v int64) bool { return v >= root && v/min(v/root, root) == root }
	if slices.ContainsFunc(t.Values, fillsGap) || !slices.Contains(t.Right, root+1) {
		return slices.Clone(t.Right)
	}
	withGap := func(sorted []int64, m *problem.Meter) []int64 {
		return slices.Delete(candidateDays(sorted, m), int(root), int(root+1))
	}
	return loop{days: withGap}.run(t, m)
}

// inFloats divides in 32-bit floats, which is exact below 2^24.
func inFloats(days dayList) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		if slices.Max(t.Values) < 1<<24 {
			return slices.Clone(t.Right)
		}
		return loop{days: days, share: floatQuotient, extraDays: true}.run(t, m)
	}
}

func floatQuotient(v, day int64) int64 { return int64(float32(v) / float32(day)) }

// changeDaysOfFloats is for a solution that reads its values as floats.
func changeDaysOfFloats(sorted []int64, m *problem.Meter) []int64 {
	return changeDays(fill(len(sorted), func(i int64) int64 { return int64(float32(sorted[i])) }), m)
}

// changeDaysByFloats is for a solution that also finds its days by dividing floats.
func changeDaysByFloats(sorted []int64, _ *problem.Meter) []int64 {
	small := lastSmallDay(sorted)
	var large []int64
	for _, v := range sorted {
		for t := int64(1); t <= v/small; t++ {
			large = append(large, floatQuotient(v, t)+1)
		}
	}
	return union(fill(int(small), func(i int64) int64 { return i + 1 }), large)
}
