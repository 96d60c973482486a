package pattern

import (
	"fmt"
	"math"
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/internal/phrase"
	"divvy/solver/problem"
)

// A measure is a size of an input, below which a bug may stay hidden.
type measure struct {
	below  string // completes "inputs …", given the threshold
	of     func(values, right []int64) int64
	weight float64
	dull   int64 // up to here, a threshold says only that the input is not trivial
}

// measures rise and fall together, so the weights favour the plainest.
func measures(limits problem.Limits) []measure {
	largest := measure{"with values below %s", func(values, _ []int64) int64 { return slices.Max(values) }, 1, 10}
	total := measure{"with a total below %s", func(values, _ []int64) int64 { return arith.Sum(values) }, 1, 10}
	if limits.OfSum {
		largest.weight = 0.9
	} else {
		total.weight = 0.7
	}
	return []measure{
		{"with N below %s", func(values, _ []int64) int64 { return int64(len(values)) }, 1, 3},
		total, largest,
		{"whose right answers are all below %s", func(_, right []int64) int64 { return slices.Max(right) }, 0.85, 5},
	}
}

// A landmark is a number at which some kind of arithmetic breaks.
type landmark struct {
	at   int64
	note string // follows the number
}

var landmarks = []landmark{
	{1 << 7, ", which is 2^7. That is where signed 8-bit integers overflow"},
	{1 << 8, ", which is 2^8. That is where unsigned 8-bit integers overflow"},
	{1 << 15, ", which is 2^15. That is where signed 16-bit integers overflow"},
	{46_341, ". That is where a square overflows a signed 32-bit integer"},
	{1 << 16, ", which is 2^16. That is where unsigned 16-bit integers overflow"},
	{1 << 24, ", which is 2^24. That is where 32-bit floats stop being exact"},
	{1 << 31, ", which is 2^31. That is where signed 32-bit integers overflow"},
}

// thresholds returns, for each measure, that no run below its least failing one fails.
func thresholds(p *problem.Problem, runs []Run) []Condition {
	var conditions []Condition
	for i, m := range measures(p.Contest) {
		least := int64(math.MaxInt64)
		for _, run := range runs {
			if run.Failed {
				least = min(least, m.of(run.Values, run.Right))
			}
		}
		if least <= m.dull {
			continue
		}
		threshold, note, weight := least, "", m.weight
		for _, l := range landmarks {
			if l.at <= least && least <= l.at+l.at/1000+1 {
				threshold, note, weight = l.at, l.note, 2*weight
			}
		}
		holds := func(values, right []int64) bool { return m.of(values, right) >= threshold }
		_, below := split(runs, holds)
		inputs := fmt.Sprintf("%s inputs "+m.below+"%s.", phrase.Number(len(below)), phrase.Number(threshold), note)
		sentence := "Right on all " + inputs
		if passed(below) < len(below) {
			sentence = fmt.Sprintf("Right on %s of the %s On the rest it fails in another way.", phrase.Number(passed(below)), inputs)
		} else if i == 0 {
			sentence = fmt.Sprintf("First fails at N = %d. %s", least, sentence)
		}
		conditions = append(conditions, Condition{holds, sentence, weight})
	}
	return conditions
}
