package stress

import (
	"context"
	"slices"
	"strings"
	"testing"

	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

func TestShrink(t *testing.T) {
	p := cokolade.Problem
	start, _ := p.Generate(problem.Recipe{Shape: "duplicates", N: 100, Max: 1e8})
	for want, fails := range map[string]func([]int64) bool{
		"1 1":                          func(v []int64) bool { return len(slices.Compact(slices.Sorted(slices.Values(v)))) < len(v) },
		"65536":                        func(v []int64) bool { return slices.Max(v) > 65535 },
		strings.Repeat("1 ", 99) + "1": func(v []int64) bool { return len(v) == 100 },
	} {
		tries := 0
		got := Shrink(context.Background(), p.Contest, start, func(v []int64) bool {
			tries++
			if p.Contest.Check(v) != nil {
				t.Fatalf("tried the invalid %v", v)
			}
			return fails(v)
		})
		if problem.Join(got, " ") != want || tries > 300 {
			t.Errorf("got %v in %d tries, want %s", got, tries, want)
		}
	}
}

func TestShrinkBuildsNothingOnceItsContextHasEnded(t *testing.T) {
	start := slices.Repeat([]int64{1000}, 2000)
	allocations := testing.AllocsPerRun(1, func() {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		Shrink(ctx, cokolade.Problem.Accepted, start, func([]int64) bool {
			stop()
			return false
		})
	})
	if allocations > 200 {
		t.Errorf("%v allocations", allocations)
	}
}
