// Contestant is a solution to Preparing for War with the fault that its
// argument names.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	fault := os.Args[1]
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	sums := make([]int, 1001)
	if fault == "short-array" {
		sums = sums[:1000]
	}
	for i := 1; i <= n; i++ {
		var a int
		fmt.Fscan(in, &a)
		sums[i] = sums[i-1] + a
		if fault == "16-bit" {
			sums[i] = int(uint16(sums[i]))
		}
	}
	total, best := sums[n], make([]int, n)
	for d := 1; d*d < total || d*d == total && (fault != "skips-root" || d == 1); d++ {
		if total%d != 0 {
			continue
		}
		for _, width := range []int{d, total / d} {
			stones := 0
			for i := 1; i < n && (fault != "last-border" || i < 999); i++ {
				stones += min(1, sums[i]%width)
			}
			best[stones] = max(best[stones], width)
		}
	}
	out := bufio.NewWriter(os.Stdout)
	for k := range best {
		best[k] = max(best[k], best[max(0, k-1)])
		if fault == "float" {
			fmt.Fprintf(out, "%.6g ", float64(best[k]))
		} else {
			fmt.Fprint(out, best[k], " ")
		}
	}
	out.Flush()
}
