package cokolade

import (
	"slices"

	"divvy/solver/problem"
)

// brute tries every day. From day max V + 1 on all shares are 0, so no later
// day brings a new size. It costs N·V divisions.
func brute(values []int64, m *problem.Meter) []int64 {
	sorted := sortedCopy(values)
	first := newFirstDays(len(values))
	last := sorted[len(sorted)-1] + 1
	for day := int64(1); day <= last && m.Spend(int64(len(values))); day++ {
		first.noteShares(sorted, day)
		m.AddTried(1)
		m.SetDone(float64(day) / float64(last))
	}
	return first.days
}

func bruteCost(values []int64) (steps, bytes float64) {
	return float64(len(values)) * float64(slices.Max(values)+1), 0
}
