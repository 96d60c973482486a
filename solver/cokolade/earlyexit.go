package cokolade

import "divvy/solver/problem"

// earlyExit is candidates with three savings: equal values are divided once,
// the large days are listed only if the small ones leave a size missing, and it
// stops when no size is. It still costs N²√V divisions at worst.
func earlyExit(values []int64, m *problem.Meter) []int64 {
	distinct, counts := mergeEqual(sortedCopy(values))
	first := newFirstDays(len(values))

	// try records the groups of a day, and reports whether to go on.
	try := func(day int64) bool {
		size, share := 0, distinct[0]/day
		for i, v := range distinct {
			if next := v / day; next != share {
				first.note(size, day)
				size, share = 0, next
			}
			size += counts[i]
		}
		first.note(size, day)
		m.AddTried(1)
		return first.missing > 0 && m.Spend(int64(len(distinct)))
	}

	small := lastSmallDay(distinct)
	for day := int64(1); day <= small; day++ {
		if !try(day) {
			return first.days
		}
	}
	days := largeDays(distinct, m)
	for i, day := range days {
		if !try(day) {
			break
		}
		m.SetDone(float64(i) / float64(len(days)))
	}
	return first.days
}

// mergeEqual returns the distinct values and how often each occurs.
func mergeEqual(sorted []int64) (distinct []int64, counts []int) {
	for i, v := range sorted {
		if i == 0 || v != sorted[i-1] {
			distinct, counts = append(distinct, v), append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	return distinct, counts
}

func earlyExitCost(values []int64) (steps, bytes float64) {
	days, listed, distinct := countDays(values)
	return days * distinct, listed * bytesPerDay
}
