package format

import (
	"cmp"
	"math"
	"slices"
)

// SizeAt returns the size for input k of a search, counting from 0. Most bugs
// show on a few values, so it grows slowly at first. It never falls.
func SizeAt(k int) int {
	return 2 + k/12 + int(math.Pow(2, min(float64(k)/50, 24)))
}

// Generate returns a random valid input, which depends only on its arguments.
//
// Lengths and counts are at most size, unless their lower bounds or the
// conditions need more. Other values are free. Some are near the constants,
// which should be the numbers in the programs under test.
func (f *Format) Generate(seed uint64, size int, constants []int64) (string, error) {
	g := f.generator(seed, constants)
	input, failed := g.search(int64(max(size, 1)), 5_000_000)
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
	w.passed = g.passed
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
	g := f.generator(0, nil)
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

// Largest returns a valid input whose sizes are about as large as the bounds,
// the conditions and the limit on an input allow.
//
// Where sizes compete, the seed picks the winner: 0 makes one huge test, 1
// favours the first size, as in very many tests, 2 the last, and 3 none. Later
// seeds repeat that with other values and other shapes of trees.
//
// It knows nothing of what the conditions mean. It caps each size, and raises
// the caps for as long as an input comes out, in O(log size) attempts for each.
func (f *Format) Largest(seed uint64) (string, error) {
	c := climber{format: f, seed: seed, best: f.example}
	var sizes []*variable
	for _, v := range f.variables {
		if v.grows && v.kind == number {
			sizes = append(sizes, v)
		}
	}
	c.caps = make([]int64, len(f.variables))
	if c.try(sizes, math.MaxInt64) {
		return c.best, nil
	}
	for limit := int64(1); limit < maxInputBytes && !c.try(sizes, limit); {
		limit *= 4
	}
	switch seed % 4 {
	case 0:
		c.raise(slices.DeleteFunc(slices.Clone(sizes), func(v *variable) bool { return v == f.tests }))
		fallthrough
	case 2:
		slices.Reverse(sizes)
	case 3:
		c.raise(sizes)
	}
	for range 2 { // raising one size can make room for another
		for k := range sizes {
			c.raise(sizes[k : k+1])
		}
	}
	if c.overflow != nil {
		return "", c.overflow
	}
	return c.best, nil
}

// A climber looks for the highest caps under which a format makes an input.
type climber struct {
	format   *Format
	seed     uint64
	caps     []int64 // by variable
	capped   []bool  // whether its cap held it below its upper bound, in best
	best     string
	work     int
	overflow *Error
}

// try sets the caps of sizes to limit, if an input comes out then.
func (c *climber) try(sizes []*variable, limit int64) bool {
	g := c.format.generator(c.seed, nil)
	g.caps = slices.Clone(c.caps)
	for _, v := range sizes {
		g.caps[v.index] = limit
	}
	defer func() { c.work += g.work }()
	for g.styleLargest(); c.work < maxWork; g.restyle() {
		g.capped = make([]bool, len(g.caps))
		input, failed := g.attempt()
		if failed == nil {
			c.caps, c.capped, c.best = g.caps, g.capped, input
			return true
		}
		if failed.overflow {
			c.overflow = failed.Error
		}
		if g.slack++; failed.overflow || failed.tooLarge || g.work > 50_000 && (g.slack > 4 || dependsOnSizes(failed.step)) {
			break
		}
	}
	return false
}

// dependsOnSizes reports whether s is a condition that other values would not mend.
func dependsOnSizes(s step) bool {
	c, ok := s.(*condition)
	return ok && !slices.ContainsFunc(c.test.names, func(v *variable) bool { return !v.grows })
}

// raise lifts the common cap of sizes to within about 3% of the highest that works.
func (c *climber) raise(sizes []*variable) {
	capped := func(v *variable) bool { return c.capped != nil && c.capped[v.index] }
	if !slices.ContainsFunc(sizes, capped) {
		return
	}
	works, fails := c.caps[sizes[0].index], int64(0)
	for next := works + works/32 + 1; slices.ContainsFunc(sizes, capped) && works < math.MaxInt64/8; {
		if c.try(sizes, next) {
			works = next
		} else {
			fails = next
		}
		if next = works * 8; fails > 0 {
			if fails-works <= works/32+1 {
				return
			}
			next = works + min(works, (fails-works)/2)
		}
	}
}
