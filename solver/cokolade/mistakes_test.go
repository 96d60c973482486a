package cokolade

import (
	"slices"
	"testing"

	"divvy/solver/internal/oracle"
)

// wrongProgram is the daily loop that a contestant writes, with one named fault
// in it. The faults that only large values show leave it right.
func wrongProgram(fault string, values []int64) []int64 {
	answers := slices.Repeat([]int64{-1}, len(values))
	if fault != "unsorted" {
		values = slices.Sorted(slices.Values(values))
	}
	if fault == "dedupes" {
		values = slices.Compact(values)
	}
	for day := int64(1); day <= slices.Max(values)+1; day++ {
		if !triesDay(fault, values, day) {
			continue
		}
		sizes := runsOn(fault, values, day)
		for s := 1; s <= len(answers); s++ {
			found := slices.Contains(sizes, s)
			switch fault {
			case "largest-only":
				found = slices.Max(sizes) == s
			case "at-least":
				found = slices.Max(sizes) >= s
			case "drops-last-run":
				found = slices.Contains(sizes[:len(sizes)-1], s)
			}
			if found && (answers[s-1] == -1 || fault == "last-day") {
				answers[s-1] = day
			}
		}
	}
	for i := range answers {
		if answers[i] == -1 && fault == "sentinel" {
			answers[i] = 0
		}
	}
	return answers
}

func triesDay(fault string, values []int64, day int64) bool {
	switch fault {
	case "stops-at-n":
		return day <= int64(len(values))
	case "stops-at-max":
		return day <= slices.Max(values)
	case "starts-at-2":
		return day >= 2
	case "block-end":
		return day == 1 || slices.ContainsFunc(values, func(v int64) bool { return day <= v && v/(v/day) == day })
	case "sqrt-gap":
		for _, v := range values {
			for t := int64(1); t*t <= v; t++ {
				if day == t || day == v/t+1 {
					return true
				}
			}
		}
		return false
	}
	return true
}

func runsOn(fault string, values []int64, day int64) (sizes []int) {
	previous := int64(-1)
	for _, v := range values {
		share := v / day
		if fault == "rounds-up" {
			share = (v + day - 1) / day
		}
		if share == 0 && fault == "ignores-share-0" {
			continue
		}
		if share != previous {
			sizes, previous = append(sizes, 0), share
		}
		sizes[len(sizes)-1]++
	}
	return sizes
}

func TestMistakesMatchWrongPrograms(t *testing.T) {
	for _, values := range smallInputs() {
		for _, mistake := range mistakes {
			got, want := mistake.Run(values, oracle.Cokolade(values), nil), wrongProgram(mistake.ID, values)
			if !slices.Equal(got, want) {
				t.Fatalf("%s, on %v: %v, want %v", mistake.ID, values, got, want)
			}
		}
	}
}
