package judge

import (
	"iter"

	"divvy/solver/problem"
)

// smallInputs yields count inputs that grow slowly from a single 1. Their values
// are dense, which forces the ties and coincidences that most faults need.
func smallInputs(p *problem.Problem, r *problem.Rand, count int) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for i := range count {
			scale := int64(1 + 12*i/count)
			values := make([]int64, r.Between((scale+1)/2, min(scale+1, int64(p.Contest.N))))
			limit := r.Between(scale, 3*scale*scale)
			for j := range values {
				values[j] = r.Between(1, limit)
			}
			if !yield(values) {
				return
			}
		}
	}
}

// StressInputs returns the phases of a stress test, all within the contest's
// limits: small and dense inputs, then the ready suite with its bounds and
// shapes, then shapes at random sizes. The seed settles them all.
func StressInputs(p *problem.Problem, seed uint64) []iter.Seq[[]int64] {
	const rounds, perRound, random = 6, 100, 2000
	// Each round grows from nothing, so a slow program still meets every small size.
	small := func(yield func([]int64) bool) {
		r := problem.NewRand(seed)
		for range rounds {
			for values := range smallInputs(p, r, perRound) {
				if !yield(values) {
					return
				}
			}
		}
	}
	suite := func(yield func([]int64) bool) {
		for _, test := range suiteInputs(p) {
			if !yield(test.values) {
				return
			}
		}
	}
	return []iter.Seq[[]int64]{small, suite, randomShapes(p, seed, random)}
}

// randomShapes yields up to count inputs, of each shape in turn and of random sizes.
func randomShapes(p *problem.Problem, seed uint64, count int) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		r := problem.NewRand(^seed)
		for i := range count {
			values, err := p.Generate(problem.Recipe{
				Shape: p.Shapes[i%len(p.Shapes)].Name,
				N:     int(nearBound(r, int64(p.Contest.N))),
				Max:   nearBound(r, p.Contest.Max),
				Seed:  seed + uint64(i),
			})
			if err == nil && !yield(values) { // a shape may not fit the sizes drawn
				return
			}
		}
	}
}

// nearBound returns the bound itself, a number of its size, or one of any size.
func nearBound(r *problem.Rand, bound int64) int64 {
	switch r.Between(1, 4) {
	case 1:
		return bound
	case 2:
		return r.Between(1, bound)
	}
	return r.Log(bound)
}

func concat(lists ...iter.Seq[[]int64]) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		for _, list := range lists {
			for values := range list {
				if !yield(values) {
					return
				}
			}
		}
	}
}
