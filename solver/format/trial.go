package format

import (
	"cmp"
	"slices"
)

// tryOut finds f.example, or else the step that fails whenever it is reached.
// It also finds such a step where inputs can avoid it, as in a "one of".
func (f *Format) tryOut() *Error {
	const budget = 300_000
	g := f.generator(0)
	g.passed = map[step]bool{}
	example, failed := g.search(1, budget)
	f.example = example
	for n := 0; failed == nil; n++ {
		spent := g.work > budget
		if g.neverPassed() == nil && (spent || n >= 16) || spent && n >= 2 {
			break
		}
		if _, again := g.search(2<<min(n/8, 8), budget); again != nil && again.overflow {
			failed = again
		}
	}
	if failed == nil || !failed.overflow {
		failed = cmp.Or(g.neverPassed(), failed)
	}
	if failed == nil {
		return nil
	}
	switch s := failed.step.(type) {
	case *condition:
		if !failed.computed {
			return s.errorf("%s held in none of the random inputs tried. Check it against the bounds above, or write it as a bound, as in y = x+1..n", s.text)
		}
	case distinctRound:
		return s.errorf("there are too few different values for so many distinct rounds. Widen the ranges, or lower the count")
	}
	return failed.Error
}

// note keeps the first failure of each step, during tryOut.
func (g *generator) note(f *failure) {
	if g.passed != nil && f != nil && !slices.ContainsFunc(g.failures, func(old *failure) bool { return old.step == f.step }) {
		g.failures = append(g.failures, f)
	}
}

func (g *generator) neverPassed() *failure {
	for _, f := range g.failures {
		if !g.passed[f.step] {
			return f
		}
	}
	return nil
}
