package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
)

// A dayList returns the days that a solution tries, in rising order.
type dayList func(sorted []int64) []int64

// changeDays returns day 1 and exactly the days on which a share changes.
func changeDays(sorted []int64) []int64 {
	return listDays(sorted, func(v, t int64) int64 { return v/t + 1 })
}

func blockEnds(sorted []int64) []int64 {
	return listDays(sorted, func(v, t int64) int64 { return v / t })
}

func blockEndsAndLastDay(sorted []int64) []int64 {
	return append(blockEnds(sorted), sorted[len(sorted)-1]+1)
}

// blockStartsAndEnds gives the same last days as trying every day does.
func blockStartsAndEnds(sorted []int64) []int64 {
	return union(changeDays(sorted), blockEnds(sorted))
}

// changeDaysOfFloats is for a solution that reads its values as floats.
func changeDaysOfFloats(sorted []int64) []int64 {
	return changeDays(fill(len(sorted), func(i int64) int64 { return int64(float32(sorted[i])) }))
}

// changeDaysByFloats is for a solution that also finds its days by dividing floats.
func changeDaysByFloats(sorted []int64) []int64 {
	return listDays(sorted, func(v, t int64) int64 { return floatQuotient(v, t) + 1 })
}

// listDays returns the days up to ⌊√V⌋, and dayOf(v, t) wherever ⌊v/t⌋ is at
// least that. Most of those are early and repeat, so marking them spares a sort.
func listDays(sorted []int64, dayOf func(v, t int64) int64) []int64 {
	root := arith.Sqrt(sorted[len(sorted)-1])
	marked := make([]bool, 16*root)
	var early, late []int64
	for _, v := range sorted {
		for t := v / root; t >= 1; t-- {
			if day := dayOf(v, t); day < int64(len(marked)) {
				marked[day] = true
			} else {
				late = append(late, day)
			}
		}
	}
	for day := int64(1); day < int64(len(marked)); day++ {
		if day <= root || marked[day] {
			early = append(early, day)
		}
	}
	return append(early, union(late, nil)...)
}

// union returns the positive days of both lists, in rising order.
func union(a, b []int64) []int64 {
	days := slices.DeleteFunc(slices.Concat(a, b), func(day int64) bool { return day < 1 })
	slices.Sort(days)
	return slices.Compact(days)
}

// A jump returns the next day on which a run of equal shares may change, judging
// by one of its values. A solution can go by the earliest, and list no days.
type jump func(run []int64, share, day int64) int64

func byFirstValue(run []int64, _, day int64) int64 { return shareDrops(run[0], run[0]/day) }

func byLastValue(run []int64, share, day int64) int64 {
	return byFirstValue(run[len(run)-1:], share, day)
}

// byShare trusts the share that the run was found with.
func byShare(run []int64, share, _ int64) int64 { return shareDrops(run[0], share) }

func shareDrops(v, share int64) int64 {
	if share == 0 {
		return beyond
	}
	return v/share + 1
}
