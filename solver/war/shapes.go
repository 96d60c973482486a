package war

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/problem"
)

var shapes = []problem.Shape{
	{Name: "random", About: "exactly the maximum, cut at random", Draw: cutAtRandom},
	{Name: "many-divisors", About: "a total with the most divisors", Draw: cutUp(mostDivisible)},
	{Name: "steps", About: "cuts on multiples of divisors, so the answers have many steps", Draw: steps},
	{Name: "prime", About: "a prime total", Draw: cutUp(primeAtMost)},
	{Name: "square", About: "a square total", Draw: cutUp(func(limit int64) int64 {
		return arith.Sqrt(limit) * arith.Sqrt(limit)
	})},
	{Name: "semiprime", About: "a total that is the product of two large primes", Draw: cutUp(func(limit int64) int64 {
		p := primeAtMost(arith.Sqrt(limit))
		return p * primeAtMost(p-1)
	})},
	{Name: "equal", About: "groups of one size", Draw: func(_ *problem.Rand, n int, limit int64) []int64 {
		return slices.Repeat([]int64{limit / int64(n)}, n)
	}},
	{Name: "ones", About: "one soldier in each group", Draw: func(_ *problem.Rand, n int, _ int64) []int64 {
		return slices.Repeat([]int64{1}, n)
	}},
}

// cutUp returns a shape that chooses a total within the limit and cuts it at random.
func cutUp(total func(limit int64) int64) func(*problem.Rand, int, int64) []int64 {
	return func(r *problem.Rand, n int, limit int64) []int64 { return cutAtRandom(r, n, total(limit)) }
}

func cutAtRandom(r *problem.Rand, n int, total int64) []int64 {
	return cut(n, total, func() int64 { return r.Between(1, total) })
}

// steps puts each border on a multiple of a random divisor, so that wide
// formations save stones too.
func steps(r *problem.Rand, n int, limit int64) []int64 {
	total := mostDivisible(limit)
	divisors := divisorsOf(total)
	return cut(n, total, func() int64 {
		d := divisors[r.Between(0, int64(len(divisors)-1))]
		return d * r.Between(1, total/d)
	})
}

// cut splits total into n groups, at borders that draw picks from 1 … total.
// It returns nil if total is too small.
func cut(n int, total int64, draw func() int64) []int64 {
	if total < int64(n) {
		return nil
	}
	borders := []int64{total}
	for range 4 { // repeats are drawn again, a few times
		for len(borders) < n {
			borders = append(borders, draw())
		}
		slices.Sort(borders)
		borders = slices.Compact(borders)
	}
	// Where borders are so dense that some are still missing, take the first free places.
	values := make([]int64, 0, n)
	missing, previous := n-len(borders), int64(0)
	for _, border := range borders {
		for ; missing > 0 && border-previous > 1; missing-- {
			values = append(values, 1)
			previous++
		}
		values = append(values, border-previous)
		previous = border
	}
	return values
}

// primeAtMost returns the largest prime up to limit, or 0.
func primeAtMost(limit int64) int64 {
	for n := limit; n >= 2; n-- {
		if arith.IsPrime(n) {
			return n
		}
	}
	return 0
}

// mostDivisible returns the smallest number up to limit that has the most
// divisors. Its exponents cannot rise from one prime to the next, which leaves
// few numbers to try, and the first 16 primes already multiply past 10^18.
func mostDivisible(limit int64) int64 {
	best, bestCount := int64(1), 1
	var try func(primes []int64, n int64, count, maxExponent int)
	try = func(primes []int64, n int64, count, maxExponent int) {
		if count > bestCount || count == bestCount && n < best {
			best, bestCount = n, count
		}
		for e := 1; e <= maxExponent && n <= limit/primes[0]; e++ {
			n *= primes[0]
			try(primes[1:], n, count*(e+1), e)
		}
	}
	try([]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53}, 1, 1, 63)
	return best
}

var corners = [][]int64{
	{4, 4, 5},          // a prime total
	{7, 14, 28},        // a square total, whose root is an answer
	{1, 1e6 - 1},       // one border that no width frees
	{999_000, 1000},    // the root of the largest total is an answer
	{500_000, 500_000}, // an answer far above the root
	{997, 997 * 996},   // the square of the largest prime possible
	{1, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536, 131072, 262144},
	append(slices.Repeat([]int64{1}, 999), 1e6-999),
	append([]int64{720_720 - 999*720}, slices.Repeat([]int64{720}, 999)...),
}
