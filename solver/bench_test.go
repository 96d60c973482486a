package solver_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"divvy/solver/problem"
)

// bench times one algorithm on a recipe, averaged over a few seeds so that no
// lucky input, and no branch predictor that has learnt one, sets the figure.
func bench(b *testing.B, p *problem.Problem, algorithm string, r problem.Recipe) {
	b.Run(benchName(algorithm, r), func(b *testing.B) {
		var inputs [][]int64
		for seed := range max(2, min(8, 100_000/r.N)) {
			r.Seed = uint64(seed)
			values, err := p.Generate(r)
			if err != nil {
				b.Fatal(err)
			}
			inputs = append(inputs, values)
		}
		timeSolves(b, p, algorithm, inputs...)
	})
}

// benchName gives all of a benchmark's parameters.
func benchName(algorithm string, r problem.Recipe) string {
	return fmt.Sprintf("%s/%s/N=%d/max=%.3g", algorithm, r.Shape, r.N, float64(r.Max))
}

// timeSolves reports the mean time and memory of one solve.
func timeSolves(b *testing.B, p *problem.Problem, algorithm string, inputs ...[]int64) {
	// A wasm engine optimises code only once it has run for a while.
	for start := time.Now(); time.Since(start) < 300*time.Millisecond; {
		p.Solve(inputs[0], algorithm, nil)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		for _, values := range inputs {
			if _, err := p.Solve(values, algorithm, nil); err != nil {
				b.Fatal(err)
			}
		}
	}
	runtime.ReadMemStats(&after)
	solves := float64(b.N * len(inputs))
	b.ReportMetric(float64(b.Elapsed())/solves, "ns/solve")
	b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/solves, "B/solve")
}

func BenchmarkCokolade(b *testing.B) {
	p := lookup(b, "cokolade")
	for _, shape := range p.Shapes {
		bench(b, p, "early-exit", problem.Recipe{Shape: shape.Name, N: 100, Max: 1e8})
		bench(b, p, "windows", problem.Recipe{Shape: shape.Name, N: 100, Max: 1e8})
		bench(b, p, "windows", problem.Recipe{Shape: shape.Name, N: 100, Max: 1e18})
	}
	for _, n := range []int{10_000, 100_000} {
		bench(b, p, "windows", problem.Recipe{Shape: "uniform", N: n, Max: 1e18})
	}
	for _, shape := range []string{"cluster", "consecutive", "near-pairs"} {
		bench(b, p, "windows", problem.Recipe{Shape: shape, N: 10_000, Max: 1e18})
	}
	b.Run(benchName("windows", problem.Recipe{Shape: "combs", N: 100, Max: 1e18}), func(b *testing.B) {
		timeSolves(b, p, "windows", combs())
	})
}

// combs returns ten far-apart rows of ten close values. Most sizes need a band to
// end inside a row, where a gap is too narrow to walk to and too wide to factor cheaply.
func combs() []int64 {
	values := make([]int64, 100)
	for i := range int64(100) {
		values[i] = 1e18 - 7816139591782 - i/10*229780455 - i%10*432
	}
	return values
}

func BenchmarkWar(b *testing.B) {
	p := lookup(b, "war")
	for _, algorithm := range []string{"direct", "lattice"} {
		bench(b, p, algorithm, problem.Recipe{Shape: "random", N: 1000, Max: 720_720})
	}
	for _, n := range []int{100_000, 1_000_000} {
		bench(b, p, "lattice", problem.Recipe{Shape: "random", N: n, Max: 897_612_484_786_617_600})
	}
}
