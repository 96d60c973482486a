package cokolade

import (
	"fmt"
	"slices"

	"divvy/solver/internal/family"
	"divvy/solver/problem"
)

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

// stopsNear returns the forms whose last day is a named bound, plus an offset.
func stopsNear(name string, bound func(values []int64) int64, offsets ...int64) func([]problem.Trial) []problem.Form {
	var forms []problem.Form
	for _, offset := range offsets {
		form := problem.Form{Run: func(t problem.Trial, _ *problem.Meter) []int64 {
			return stopAt(bound(t.Values)+offset, t.Right)
		}}
		if offset != 0 {
			form.Detail = fmt.Sprintf("To be exact, its last day is %s%+d.", name, offset)
		}
		forms = append(forms, form)
	}
	return func([]problem.Trial) []problem.Form { return forms }
}

// caps returns the forms whose last day is a constant from lowest to highest:
// the usual ones or, if the trials rule them all out, the two extremes left.
func caps(lowest, highest int64, usual ...int64) func([]problem.Trial) []problem.Form {
	return func(seen []problem.Trial) []problem.Form {
		lasts, form := usual, problem.Form{}
		if found, missed := latestFoundAndFirstMissed(seen); missed != beyond {
			form.Tests = capTests(found, missed)
			form.Detail = fmt.Sprintf("It finds answers as late as day %d, and none from day %d on.", found, missed)
			from, to := max(found, lowest), min(missed-1, highest)
			if from <= to && !slices.ContainsFunc(usual, func(last int64) bool { return from <= last && last <= to }) {
				lasts = []int64{from, to}
			}
		}
		var forms []problem.Form
		for _, last := range lasts {
			form.Run = func(t problem.Trial, _ *problem.Meter) []int64 { return stopAt(last, t.Right) }
			forms = append(forms, form)
		}
		return forms
	}
}

// capTests returns inputs that expose a cap that is no constant, such as 1000·N.
// They close in on it, to within 1%, and then try either side with other N and
// max V. After some ones, a value of d − 1 makes day d an answer.
func capTests(found, missed int64) [][]int64 {
	if missed-found > found/100+1 {
		return [][]int64{{1, found + min((missed-found)/2, 8*min(found, 1e8)) - 1}}
	}
	var tests [][]int64
	for _, day := range []int64{found, missed} {
		tests = append(tests, []int64{1, day - 1}, []int64{1, 1, day - 1}, []int64{1, day - 1, min(4*day, 1e8)},
			append(slices.Repeat([]int64{1}, 18), day-1, 1e8))
	}
	return tests
}

func latestFoundAndFirstMissed(seen []problem.Trial) (found, missed int64) {
	missed = beyond
	for _, t := range seen {
		for i, day := range t.Right[:min(len(t.Right), len(t.Got))] {
			if day == t.Got[i] {
				found = max(found, day)
			} else if day != never {
				missed = min(missed, day)
			}
		}
	}
	return found, missed
}

// sentinels returns the forms that print something else for -1: a constant, or
// a day a little past the last that matters.
func sentinels(seen []problem.Trial) []problem.Form {
	constant := func(start int64) problem.Form {
		return problem.Form{Run: func(t problem.Trial, _ *problem.Meter) []int64 { return family.Replace(t.Right, never, start) }}
	}
	forms := []problem.Form{constant(0), constant(1e9)}
	for _, t := range seen {
		i := slices.Index(t.Right, never)
		if i < 0 || i >= len(t.Got) {
			continue
		}
		if family.IsStart(t.Got[i]) {
			forms = append(forms, constant(t.Got[i]))
		}
		if top := slices.Max(t.Values); top+2 <= t.Got[i] && t.Got[i] <= top+100 {
			margin := t.Got[i] - top
			forms = append(forms, problem.Form{Run: func(t problem.Trial, _ *problem.Meter) []int64 {
				return family.Replace(t.Right, never, slices.Max(t.Values)+margin)
			}})
		}
		break
	}
	return forms
}
