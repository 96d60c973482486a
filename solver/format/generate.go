package format

import (
	"cmp"
	"math"
	"slices"
)

// SizeAt returns the size for input k of a search, counting from 0. Most bugs
// show on a few values, so it grows slowly at first. It never falls.
func SizeAt(k int) int {
	return 2 + k/12 + int(math.Pow(2, min(float64(k)/40, 24)))
}

// Generate returns a random valid input, which depends only on its arguments.
//
// Lengths and counts are at most size, unless their lower bounds or the
// conditions need more. Other values are free. Some numbers are near the
// constants, and some words are taken from the texts, whatever size is. Those
// should be the numbers and the strings in the programs under test.
func (f *Format) Generate(seed uint64, size int, constants []int64, texts ...string) (string, error) {
	g := f.generator(seed)
	g.constants = slices.DeleteFunc(slices.Clone(constants), func(c int64) bool { return magnitude(c) <= 2 }) // which are common anyway
	if g.oneIn(4) {
		g.texts = texts
	}
	limit := int64(max(size, 1))
	if g.oneIn(2) { // many bugs show only when a few values happen to fit together
		limit = g.logUniform(interval{1, limit})
	}
	input, failed := g.search(limit, 5_000_000)
	switch {
	case failed == nil:
		return input, nil
	case failed.overflow:
		return "", failed.Error
	}
	return f.example, nil // the conditions seldom hold
}

// attempt makes one input, with new styles.
func (g *generator) attempt() (string, *failure) {
	w := g.format.walker(g)
	w.passed, w.sketch = g.passed, g.sketch
	g.format.root.walk(w, nil, nil)
	g.work += w.work + 100
	g.note(w.failure)
	return string(w.text), w.failure
}

// search makes attempts until one succeeds or the budget of work is spent. As
// they fail it tries smaller sizes, and in the end also larger ones.
func (g *generator) search(size int64, budget int) (string, *failure) {
	g.size = size
	for n := 1; ; n++ {
		g.restyle()
		input, failed := g.attempt()
		if failed == nil || failed.overflow || g.work > budget && (n >= 20 || g.size == 1 || g.work > maxWork/4) {
			return input, failed
		}
		if failed.tooLarge {
			size = max(1, g.size/4)
			g.size = size
		} else if n >= 4 {
			g.size = g.logUniform(interval{1, max(size, 1<<min(n/50, 10))})
		}
	}
}

// tryOut finds f.example, or else the step that fails whenever it is reached.
// It also finds such a step where inputs can avoid it, as in a "one of".
func (f *Format) tryOut() *Error {
	const budget = 300_000
	g := f.generator(0)
	g.passed = map[step]bool{}
	example, failed := g.search(1, budget)
	f.example = example
	for n := 0; failed == nil && g.work < budget && (n < 16 || g.neverPassed() != nil); n++ {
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
