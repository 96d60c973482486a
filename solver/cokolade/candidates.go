package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

// candidates tries only the days on which some share can change, since any
// other day repeats the groups of the day before. It costs N²√V divisions.
func candidates(values []int64, m *problem.Meter) []int64 {
	sorted := sortedCopy(values)
	first := newFirstDays(len(values))
	days := candidateDays(sorted, m)
	for i, day := range days {
		if !m.Spend(int64(len(values))) {
			break
		}
		first.noteShares(sorted, day)
		m.AddTried(1)
		m.SetDone(float64(i) / float64(len(days)))
	}
	return first.days
}

// candidateDays returns, in order, day 1 and every day on which a share can change.
func candidateDays(sorted []int64, m *problem.Meter) []int64 {
	days := make([]int64, lastSmallDay(sorted))
	for i := range days {
		days[i] = int64(i + 1)
	}
	return append(days, largeDays(sorted, m)...)
}

// lastSmallDay returns ⌊√V⌋ + 1. Up to there the largest share changes almost daily.
func lastSmallDay(sorted []int64) int64 { return arith.Sqrt(sorted[len(sorted)-1]) + 1 }

// largeDays returns, in order, the days past lastSmallDay on which a share
// changes. A share drops below t on day ⌊v/t⌋ + 1, and by then t ≤ √V.
func largeDays(sorted []int64, m *problem.Meter) []int64 {
	var days []int64
	small := lastSmallDay(sorted)
	for t := small; t >= 1 && m.Spend(int64(len(sorted))); t-- {
		// Close values give the same day, and dropping it here saves sorting it.
		previous := small
		from, _ := slices.BinarySearch(sorted, small*t)
		for _, v := range sorted[from:] {
			if day := v/t + 1; day != previous {
				days = append(days, day)
				previous = day
			}
		}
	}
	if m.Err() != nil {
		return nil
	}
	slices.Sort(days)
	return slices.Compact(days)
}

// countDays bounds how many candidate days there are, how many are listed
// before repeats are dropped, and counts the distinct values.
func countDays(values []int64) (days, listed, distinct float64) {
	sorted := slices.Compact(sortedCopy(values))
	small := lastSmallDay(sorted)
	listed = float64(small)
	for _, v := range sorted {
		listed += float64(v / small)
	}
	return min(listed, float64(sorted[len(sorted)-1]+1)), listed, float64(len(sorted))
}

// bytesPerDay allows for the list of days growing by copying.
const bytesPerDay = 16

func candidatesCost(values []int64) (steps, bytes float64) {
	days, listed, _ := countDays(values)
	return days * float64(len(values)), listed * bytesPerDay
}
