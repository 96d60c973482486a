package cokolade

import (
	"slices"
	"testing"

	"divvy/solver/internal/oracle"
	"divvy/solver/problem"
)

// wrongProgram is the daily loop that a contestant writes, with one named fault in it.
func wrongProgram(fault string, values []int64) []int64 {
	first, last := int64(1), slices.Max(values)+1
	if fault != "counts runs without sorting" {
		values = slices.Sorted(slices.Values(values))
	}
	switch fault {
	case "stops at day N":
		last = int64(len(values))
	case "stops at day max V":
		last--
	case "starts at day 2":
		first = 2
	}
	answers := slices.Repeat([]int64{-1}, len(values))
	for day := first; day <= last; day++ {
		var sizes []int
		previous := int64(-1)
		for _, v := range values {
			share := v / day
			if fault == "rounds up" {
				share = (v + day - 1) / day
			}
			if share == 0 && fault == "ignores share 0" {
				continue
			}
			if share != previous {
				sizes, previous = append(sizes, 0), share
			}
			sizes[len(sizes)-1]++
		}
		for s := 1; s <= len(values); s++ {
			found := slices.Contains(sizes, s)
			switch fault {
			case "records only the largest group":
				found = slices.Max(sizes) == s
			case "reads “exactly” as “at least”":
				found = slices.Max(sizes) >= s
			}
			if found && (answers[s-1] == -1 || fault == "keeps the last day, not the first") {
				answers[s-1] = day
			}
		}
	}
	return answers
}

func TestMistakesMatchWrongPrograms(t *testing.T) {
	for _, values := range smallInputs() {
		for _, mistake := range mistakes {
			got, want := mistake.Run(values, oracle.Cokolade(values), new(problem.Meter)), wrongProgram(mistake.Name, values)
			if !slices.Equal(got, want) {
				t.Fatalf("%s, on %v: %v, want %v", mistake.Name, values, got, want)
			}
		}
	}
}
