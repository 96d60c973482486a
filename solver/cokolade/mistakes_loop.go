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

// run returns nil for an input well past the contest's limits.
func (l loop) run(t problem.Trial, m *problem.Meter) []int64 {
	if steps, bytes := candidatesCost(t.Values); steps > 2e8 || bytes > 64e6 {
		return nil
	}
	values := sortedCopy(t.Values)
	if l.days == nil {
		l.days = changeDays
	}
	days := l.days(values)
	if l.extraDays {
		days = union(days, t.Got)
	}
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
			if len(t.Got) == len(values) && first.days[g.Size-1] != t.Got[g.Size-1] {
				return first.days
			}
		}
	}
	return first.days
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

// sqrtGap tries the days t and ⌊v/t⌋ + 1 for t ≤ ⌊√V⌋. Those are all the days
// that matter, except perhaps for ⌊√V⌋ + 1.
func sqrtGap(t problem.Trial, m *problem.Meter) []int64 {
	root := arith.Sqrt(slices.Max(t.Values))
	if !slices.Contains(t.Right, root+1) {
		return slices.Clone(t.Right)
	}
	days := func(sorted []int64) []int64 {
		return listDays(sorted, func(v, t int64) int64 { return v/min(t, root) + 1 })
	}
	return loop{days: days}.run(t, m)
}

// inFloats divides in 32-bit floats, which is exact below 2^24.
func inFloats(share func(v, day int64) int64, days dayList) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		if slices.Max(t.Values) < 1<<24 {
			return slices.Clone(t.Right)
		}
		return loop{days: days, share: share, extraDays: true}.run(t, m)
	}
}

func floatQuotient(v, day int64) int64 { return int64(float32(v) / float32(day)) }
