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
	jump       jump                         // in place of any list of days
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
	values := t.Values
	if !l.unsorted {
		values = sortedCopy(values)
	}
	first, next := newFirstDays(len(values)), l.schedule(values, t.Got)
	var groups []Group
	for day := next(0, nil); day != beyond && first.missing > 0 && m.Spend(int64(len(values))); day = next(day, groups) {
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

// schedule returns a function that gives the day to try after one with the
// given groups, or beyond at the end. It is first called for day 0.
func (l loop) schedule(values, printed []int64) func(day int64, groups []Group) int64 {
	if l.jump != nil {
		return func(day int64, groups []Group) int64 {
			if day == 0 {
				return 1
			}
			next := int64(beyond)
			for _, g := range groups {
				next = min(next, l.jump(values[g.Start:g.Start+g.Size], g.Share, day))
			}
			return max(next, day+1)
		}
	}
	if l.days == nil {
		l.days = changeDays
	}
	days := l.days(sortedCopy(values))
	if l.extraDays {
		days = union(days, printed)
	}
	if l.overwrites {
		slices.Reverse(days) // so the first day met is the last
	}
	days = append(days, beyond)
	return func(int64, []Group) (day int64) {
		day, days = days[0], days[1:]
		return day
	}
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

// inFloats runs a loop that divides in 32-bit floats, which is exact below 2^24.
func inFloats(l loop) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		if slices.Max(t.Values) < 1<<24 {
			return slices.Clone(t.Right)
		}
		return l.run(t, m)
	}
}

func floatQuotient(v, day int64) int64 { return int64(float32(v) / float32(day)) }

// These round only the value, or only the quotient.

func quotientOfFloat(v, day int64) int64 { return int64(float32(v)) / day }

func quotientAsFloat(v, day int64) int64 { return int64(float32(float64(v) / float64(day))) }
