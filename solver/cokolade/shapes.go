package cokolade

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

var shapes = []problem.Shape{
	{Name: "uniform", About: "anywhere in the range", Draw: uniform},
	{Name: "top", About: "in the top 1% of the range", Draw: func(r *problem.Rand, n int, limit int64) []int64 {
		return fill(n, func(int64) int64 { return r.Between(limit-limit/100, limit) })
	}},
	{Name: "cluster", About: "within √max of the maximum", Draw: cluster},
	{Name: "spaced", About: "evenly spaced", Draw: func(_ *problem.Rand, n int, limit int64) []int64 {
		if limit < int64(n) {
			return nil
		}
		return fill(n, func(i int64) int64 { return (i + 1) * (limit / int64(n)) })
	}},
	{Name: "consecutive", About: "counting down from the maximum", Draw: func(_ *problem.Rand, n int, limit int64) []int64 {
		if limit < int64(n) {
			return nil
		}
		return fill(n, func(i int64) int64 { return limit - i })
	}},
	{Name: "log", About: "log-uniform, so of every magnitude", Draw: func(r *problem.Rand, n int, limit int64) []int64 {
		return fill(n, func(int64) int64 { return r.Log(limit) })
	}},
	{Name: "near-pairs", About: "clustered, each with its predecessor", Draw: func(r *problem.Rand, n int, limit int64) []int64 {
		return paired(r, n, cluster(r, (n+1)/2, limit), 1)
	}},
	{Name: "duplicates", About: "uniform, each twice", Draw: func(r *problem.Rand, n int, limit int64) []int64 {
		return paired(r, n, uniform(r, (n+1)/2, limit), 0)
	}},
}

func uniform(r *problem.Rand, n int, limit int64) []int64 {
	return fill(n, func(int64) int64 { return r.Between(1, limit) })
}

func cluster(r *problem.Rand, n int, limit int64) []int64 {
	lowest := max(1, limit-arith.Sqrt(limit))
	return fill(n, func(int64) int64 { return r.Between(lowest, limit) })
}

// paired returns n values: each of half, and a partner that is less by drop.
func paired(r *problem.Rand, n int, half []int64, drop int64) []int64 {
	return r.Shuffle(fill(n, func(i int64) int64 { return max(1, half[i/2]-i%2*drop) }))
}

func fill(n int, value func(i int64) int64) []int64 {
	values := make([]int64, n)
	for i := range values {
		values[i] = value(int64(i))
	}
	return values
}

var corners = [][]int64{
	{16, 13, 13, 6, 17},           // tells most mistakes apart
	{1, 1e8},                      // the latest answer possible
	{1e8, 1e8 - 1, 1},             // neighbours at the bound
	{99_999_989, 99_999_988, 1e8}, // a prime is parted from its predecessor very late
	{9_999 * 9_999, 9_999*9_999 - 1, 1e8, 10_000, 9_999}, // squares, where small days meet large ones
	append(slices.Repeat([]int64{1e8}, 99), 1),
	fill(100, func(i int64) int64 { return i + 1 }),
	fill(27, func(i int64) int64 { return 1 << i }),
	fill(100, func(i int64) int64 { return 1e8 / (i + 1) }),
	fill(100, func(i int64) int64 { return (i + 1) * (i + 1) }),
	{2, 3},               // the answer is day ⌊√V⌋ + 1, which is no ⌊V/t⌋ + 1 with t ≤ √V
	{1, 1e6},             // just past the Croatian edition's last day
	{1 << 24, 1<<24 + 1}, // equal as 32-bit floats
}
