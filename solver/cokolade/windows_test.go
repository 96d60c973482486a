package cokolade

import (
	"slices"
	"testing"

	"divvy/solver/internal/oracle"
	"divvy/solver/problem"
)

// Leaps and factoring pay only on values far beyond the oracle, so make them cheap.
func TestShortcutsAgainstOracle(t *testing.T) {
	r := problem.NewRand(3)
	for range 1500 {
		top := r.Log(4000)
		spread := r.Log(top)
		values := fill(int(r.Log(14)), func(int64) int64 { return top - r.Between(0, spread-1) })
		want := oracle.Cokolade(values)
		for _, cost := range []struct{ leapBits, price int }{{0, 1000}, {0, 0}, {3, 0}} {
			l := newLine(values, nil)
			l.leapBits, l.gaps.price = cost.leapBits, int64(cost.price)
			l.gaps.reset()
			if got := l.answers(1); !slices.Equal(got, want) {
				t.Fatalf("%v at %+v: %v, want %v", values, cost, got, want)
			}
		}
	}
}

// On values too large for the oracle, a search that leaps must agree with one that walks.
func TestLeapsPassNoAnswer(t *testing.T) {
	r := problem.NewRand(4)
	for range 200 {
		top := 1e18 / r.Log(1e8)
		spread := r.Log(min(top, 1e10))
		values := fill(int(r.Between(2, 10)), func(int64) int64 { return top - r.Between(0, spread-1) })
		walker := newLine(values, nil)
		walker.leapBits = 12 // more than any leap saves
		if got, want := windows(values, nil), walker.answers(1); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", values, got, want)
		}
	}
}

// No other algorithm reaches 10^18, so check what can be checked there: each
// answer has its group, and no day near it, or at a boundary before it, beats it.
func TestAnswersAtTheLimit(t *testing.T) {
	for _, shape := range shapes {
		r := problem.NewRand(1)
		values := shape.Draw(r, 100, 1e18)
		answers, err := Solve(values)
		if err != nil {
			t.Fatal(err)
		}
		e := Explain(values)
		for i, day := range answers {
			if _, ok := e.Witness(i+1, max(1, day)); ok != (day != never) {
				t.Fatalf("%s: day %d is wrong for size %d", shape.Name, day, i+1)
			}
			for range 30 {
				for _, other := range []int64{max(1, day-r.Log(1000)), values[i]/r.Log(1e9) + 1} {
					for g := range e.Groups(other) {
						if first := answers[g.Size-1]; first == never || first > other {
							t.Fatalf("%s: day %d beats day %d for size %d", shape.Name, other, first, g.Size)
						}
					}
				}
			}
		}
	}
}

// Narrow gaps are what sends the search to divisors.
func TestNarrowGaps(t *testing.T) {
	r := problem.NewRand(2)
	for range 300 {
		top := r.Between(1e5, 1e7)
		values := fill(int(r.Between(2, 8)), func(int64) int64 { return top - r.Log(top/r.Log(top)) + 1 })
		if got, want := windows(values, new(problem.Meter)), earlyExit(values, new(problem.Meter)); !slices.Equal(got, want) {
			t.Fatalf("%v: %v, want %v", values, got, want)
		}
	}
}

func TestAnswersPastFloatPrecision(t *testing.T) {
	const prime = 999_999_999_999_999_989
	got, err := Solve([]int64{prime, prime - 1, prime - 1, 1})
	if want := []int64{1, 1, 2, prime + 1}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
