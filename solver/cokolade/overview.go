package cokolade

import (
	"math"

	"divvy/solver/problem"
)

// A Period is a stretch of days and the group sizes seen in it.
type Period struct {
	First, Last int64
	Sizes       []int // each once, in no order
	Sampled     bool  // only some of the days were examined
}

// Overview splits the days from 1 to max V + 1 into at most the given number of
// periods, of equal length on a log scale, and finds the group sizes in each.
// Where a period is too long to examine whole, it takes evenly spaced days.
func (e *Explainer) Overview(periods int, m *problem.Meter) []Period {
	const budget = 100_000 // tables examined in all, so that it keeps up with typing
	samples := int64(max(1, budget/periods/len(e.Values)))
	seenIn := make([]int, len(e.Values)+1)

	var overview []Period
	for i, first := 1, int64(1); i <= periods && m.Err() == nil; i++ {
		// The float only chooses where a period ends.
		last := min(int64(math.Pow(float64(e.lastDay()), float64(i)/float64(periods))), e.lastDay())
		if i == periods {
			last = e.lastDay()
		}
		if last < first {
			continue
		}
		stride := (last-first)/samples + 1
		p := Period{First: first, Last: last, Sampled: stride > 1}
		for day := last; day >= first && m.Spend(int64(len(e.Values))); day -= stride {
			for g := range e.Groups(day) {
				if seenIn[g.Size] != i {
					seenIn[g.Size] = i
					p.Sizes = append(p.Sizes, g.Size)
				}
			}
		}
		overview = append(overview, p)
		first = last + 1
	}
	return overview
}
