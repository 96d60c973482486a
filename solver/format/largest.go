package format

import (
	"math"
	"slices"
)

// Largest returns a valid input whose sizes are about as large as the bounds,
// the conditions and the limit on an input allow.
//
// Where sizes compete, the seed picks the winner: 0 makes one huge test, 1
// favours the first size, as in very many tests, 2 the last, and 3 none. Later
// seeds repeat that with other values and other shapes of trees.
//
// It does not solve the conditions. It caps each size, and raises the caps for
// as long as a sketch of an input comes out, in O(log size) sketches for each.
func (f *Format) Largest(seed uint64) (string, error) {
	c := capSearch{format: f, seed: seed, caps: slices.Repeat([]int64{math.MaxInt64}, len(f.variables))}
	sizes := slices.DeleteFunc(slices.Clone(f.variables), func(v *variable) bool { return !v.grows || v.kind == word })
	if !c.try(sizes, math.MaxInt64) {
		c.maximize(sizes)
	}
	// A sketch can mislead, as about rounds that must differ. Then the sizes come down together.
	for lowered := true; lowered && c.work < maxWork; {
		input, reached, failed := c.attempt(c.caps, false)
		if failed == nil {
			return string(input), nil
		} else if failed.overflow {
			return "", failed.Error
		}
		lowered = false
		for _, v := range sizes {
			if value := reached[v.index].value; v.size && value > 1 && value <= c.caps[v.index] {
				c.caps[v.index], lowered = value-value/8-1, true
			}
		}
	}
	return f.Generate(seed, 100, nil)
}

// A capSearch looks for the highest caps under which a format makes an input.
type capSearch struct {
	format  *Format
	seed    uint64
	caps    []int64 // by variable
	reached []reach // under those caps
	work    int
}

// A reach is the greatest value that a size took, and whether its bounds allow more.
type reach struct {
	value  int64
	capped bool
}

func (c *capSearch) maximize(sizes []*variable) {
	for limit := int64(1); limit < maxInputBytes && !c.try(sizes, limit); {
		limit *= 4
	}
	switch c.seed % 4 {
	case 0:
		c.raise(slices.DeleteFunc(slices.Clone(sizes), func(v *variable) bool { return v == c.format.tests }))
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
}

// raise lifts the common cap of sizes to within 1% of the highest that works.
func (c *capSearch) raise(sizes []*variable) {
	capped := func(v *variable) bool { return c.reached != nil && c.reached[v.index].capped }
	if !slices.ContainsFunc(sizes, capped) {
		return
	}
	works, fails := c.caps[sizes[0].index], int64(0)
	for next := works + works/100 + 1; slices.ContainsFunc(sizes, capped) && works < math.MaxInt64/8; {
		if c.try(sizes, next) {
			works = next
		} else {
			fails = next
		}
		if fails == 0 {
			next = works * 8
		} else if fails-works > works/100+1 {
			next = works + (fails-works)/2
		} else {
			return
		}
	}
}

// try sets the caps of sizes to limit, if a sketch comes out then.
func (c *capSearch) try(sizes []*variable, limit int64) bool {
	caps := slices.Clone(c.caps)
	for _, v := range sizes {
		caps[v.index] = limit
	}
	_, reached, failed := c.attempt(caps, true)
	if failed == nil || failed.overflow { // which is an error, and no reason to stay small
		c.caps, c.reached = caps, reached
		return true
	}
	return false
}

// attempt makes an input or a sketch with each size at its cap. It tries again if chance could mend a failure.
func (c *capSearch) attempt(caps []int64, sketch bool) ([]byte, []reach, *failure) {
	g := c.format.generator(c.seed)
	g.caps, g.sketch, g.allowance = caps, sketch, maxWork
	g.restyleForLargest()
	for n := 1; ; n++ {
		g.reached = make([]reach, len(caps))
		input, failed := g.attempt()
		if failed == nil || failed.overflow || failed.tooLarge || limitsSizes(failed.step) || n >= 8 && g.work > 50_000 || c.work > maxWork {
			c.work += g.work
			return input, g.reached, failed
		}
		g.slack = int64(min(n, 8))
		g.restyle()
	}
}

// limitsSizes reports whether s is a condition such as sum(n) <= 10^5, which only other caps can meet.
func limitsSizes(s step) bool {
	c, ok := s.(*condition)
	return ok && c.test.isInequality() && !slices.ContainsFunc(c.test.names, func(v *variable) bool { return !v.grows })
}

func (e *expr) isInequality() bool {
	if e.op == "and" {
		return e.args[0].isInequality() && e.args[1].isInequality()
	}
	return e.op[0] == '<' || e.op[0] == '>'
}

// restyleForLargest starts an input with the values that make programs slow, or overflow.
func (g *generator) restyleForLargest() {
	g.restyle()
	for k, v := range g.format.variables {
		if g.variant < 5 {
			g.styles[k] = style{spread: []spread{uniform, uniform, highest, mixed, lowest}[g.variant]}
		}
		onePerTest := !v.list && (v.block.depth == 0 || v.block.depth == 1 && g.format.tests != nil)
		if g.variant%2 == 0 && v.name != "" && onePerTest {
			g.styles[k] = style{spread: highest}
		}
	}
}

// largestSize returns the value in r nearest the cap of v. After a failure it may be a little less, as for an odd n.
func (g *generator) largestSize(v *variable, r interval) int64 {
	limit, reached := g.caps[v.index], &g.reached[v.index]
	*reached = reach{max(reached.value, r.clamp(limit)), reached.capped || limit < r.hi}
	r.hi = r.clamp(limit)
	return r.hi - int64(g.Uint64N(min(r.width(), uint64(g.slack))+1))
}

// copyRound finishes a repeat in a sketch, with copies of its first round.
// That is no valid input, but it has the length and the sums of one.
func (w *walker) copyRound(r *repeat) {
	l := w.loop
	if !w.fits(r.place, int64(len(w.text)-l.start+1)*int64(l.rounds-1)) {
		return
	}
	w.text = append(w.text, slices.Repeat(w.text[l.start:], l.rounds-1)...)
	for k, v := range r.body.variables {
		if slices.Index(r.body.variables, v) == k { // the lines of a "one of" may list it again
			w.bind(v, slices.Repeat(w.inRound(v, r.body.depth), l.rounds-1)...)
		}
	}
}
