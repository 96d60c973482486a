package arith

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func checkFactor(t *testing.T, n int64) {
	t.Helper()
	product, previous := int64(1), int64(1)
	for _, p := range Factor(n) {
		if p.Prime <= previous || !big.NewInt(p.Prime).ProbablyPrime(0) {
			t.Fatalf("Factor(%d) = %v: not primes in order", n, Factor(n))
		}
		for range p.Exponent {
			product *= p.Prime
		}
		previous = p.Prime
	}
	if product != n {
		t.Fatalf("Factor(%d) = %v", n, Factor(n))
	}
	if got, want := IsPrime(n), big.NewInt(n).ProbablyPrime(0); got != want {
		t.Fatalf("IsPrime(%d) = %v", n, got)
	}
}

func TestFactor(t *testing.T) {
	for name, numbers := range map[string][]int64{
		"primes":       {9973, 10007, 99_999_989, 100_000_007, 1<<61 - 1, 999_999_999_999_999_989, 407521, 299210837},
		"prime powers": {1 << 59, 450283905890997363, 10007 * 10007, 10007 * 10007 * 10007 * 10007, 999983 * 999983 * 999983, 999999937 * 999999937},
		"semiprimes":   {999999937 * 999999929, 10007 * 10009, 9973 * 10007, 10007 * 99_930_048_965_713, 1000003 * 999999999989},
		"strong pseudoprimes": {2047, 1373653, 25326001, 3215031751, 4759123141, 2152302898747, 3474749660383,
			341550071728321, 3825123056546413051},
		"Carmichael numbers": {561, 41041, 9746347772161},
		"bounds":             {1e18, 897_612_484_786_617_600, math.MaxInt64},
	} {
		t.Run(name, func(t *testing.T) {
			for _, n := range numbers {
				checkFactor(t, n)
			}
		})
	}
	for n := int64(1); n <= 20_000; n++ {
		checkFactor(t, n)
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		checkFactor(t, 1+r.Int64N(1e18)>>r.IntN(40))
		checkFactor(t, (10_000+r.Int64N(5000))*(10_000+r.Int64N(5000)))
	}
}

func TestDivisors(t *testing.T) {
	for n := int64(1); n <= 1000; n++ {
		want := []int64{0}
		for d := int64(1); d <= n; d++ {
			if n%d == 0 {
				want = append(want, d)
			}
			if d%2 == 1 && NewOddDivisor(d).Divides(n) != (n%d == 0) {
				t.Fatalf("OddDivisor(%d) is wrong about %d", d, n)
			}
		}
		got := AppendDivisors([]int64{0}, Factor(n))
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("divisors of %d = %v", n, got)
		}
	}
}

func TestSkipToNearDivisor(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	upTo := func(n int64) int64 { return 1 + r.Int64N(n)>>r.IntN(bits.Len64(uint64(n))) }
	for range 50_000 {
		n := upTo(1e18)
		from := upTo(n)
		to, width := from+upTo(min(from, 2000)), upTo(from)
		if d := from + r.Int64N(to-from); r.IntN(2) == 0 {
			n -= max(0, n%d-width+1) // d is a near divisor, and only just
		}
		want := from
		for want < to && n%want >= width {
			want++
		}
		if got := SkipToNearDivisor(n, width, from, to); got < from || got > want {
			t.Fatalf("SkipToNearDivisor(%d, %d, %d, %d) = %d, and the first is %d", n, width, from, to, got, want)
		}
	}
}

func TestSkipToNearDivisorSkipsFar(t *testing.T) {
	const prime, from, to = 999_999_999_999_999_989, 500_000_000, 501_000_000
	skips := 0
	for d := int64(from); d < to; skips++ {
		d = SkipToNearDivisor(prime, 1, d, d+500) + 1
	}
	if skips > (to-from)/250 {
		t.Errorf("%d skips of up to 500 to pass %d numbers", skips, to-from)
	}
}

func TestSqrt(t *testing.T) {
	for _, root := range []int64{1, 2, 3, 10, 1 << 16, 94906267, 1e9, 3037000499} {
		if Sqrt(root*root) != root || Sqrt(root*root-1) != root-1 || Sqrt(root*root+root) != root {
			t.Errorf("Sqrt is wrong near %d²", root)
		}
	}
}
