package war

import (
	"slices"

	"divvy/solver/internal/arith"
	"divvy/solver/internal/family"
	"divvy/solver/problem"
)

// answersFrom is the end of a solution whose count of stones may be out of
// range: it leaves out a width that needs N or more.
func answersFrom(formations []Formation, n int) []int64 {
	return bestOf(slices.DeleteFunc(formations, func(f Formation) bool { return f.Stones >= n }), n).atMost()
}

func exactlyK(t problem.Trial, m *problem.Meter) []int64 {
	borders, total := bordersOf(t.Values)
	return bestOf(price(borders, total, m), len(t.Values))
}

// allowing returns a solution that sees only some rectangles. Root is ⌊√M⌋.
func allowing(allowed func(width, rows, root int64) bool) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		borders, total := bordersOf(t.Values)
		root := arith.Sqrt(total)
		unseen := func(f Formation) bool { return !allowed(f.Width, total/f.Width, root) }
		return answersFrom(slices.DeleteFunc(price(borders, total, m), unseen), len(t.Values))
	}
}

// testingValues returns a solution that spends a stone on each tested value
// that the width does not divide, less a discount for the end of the army.
func testingValues(tested func(values []int64) []int64, discount int) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		formations := price(tested(t.Values), arith.Sum(t.Values), m)
		for i, f := range formations {
			formations[i].Stones = max(0, f.Stones-discount)
		}
		return answersFrom(formations, len(t.Values))
	}
}

// ragged tries every width up to M, and may take the end of the army for a
// border. A width that divides no border is no better than M itself, so only
// the divisors of borders need counting.
func ragged(endIsBorder bool) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		borders, total := bordersOf(t.Values)
		if len(t.Values) > 10_000 || total > 1e12 {
			return nil
		}
		if endIsBorder {
			borders = append(borders, total)
		}
		free := map[int64]int{1: 0, total: 0}
		for _, border := range borders {
			if !m.Spend(1000) {
				break
			}
			for _, width := range divisorsOf(border) {
				free[width]++
			}
		}
		var formations []Formation
		for width, count := range free {
			formations = append(formations, Formation{width, len(borders) - count})
		}
		return answersFrom(formations, len(t.Values))
	}
}

func printsRows(t problem.Trial, _ *problem.Meter) []int64 {
	total := arith.Sum(t.Values)
	rows := make([]int64, len(t.Right))
	for k, width := range t.Right {
		rows[k] = total / width
	}
	return rows
}

// losesFreeWidths counts a stone too few, and so files the widths that need
// none under index -1, which in Python is the last.
func losesFreeWidths(t problem.Trial, m *problem.Meter) []int64 {
	exact := exactlyK(t, m)
	return widest(slices.Concat(exact[1:], exact[:1])).atMost()
}

// subtractsOnce returns a solution that keeps its column in 0 … Y−1, or in
// 1 … Y if fromOne is set, and may take the end of the army for a border.
func subtractsOnce(fromOne, endIsBorder bool) family.Solution {
	return func(t problem.Trial, m *problem.Meter) []int64 {
		widths, groups := divisorsOf(arith.Sum(t.Values)), t.Values
		if int64(len(widths))*int64(len(groups)) > 1e8 {
			return nil
		}
		if !endIsBorder {
			groups = groups[:len(groups)-1]
		}
		var formations []Formation
		for _, width := range widths {
			if !m.Spend(int64(len(groups))) {
				break
			}
			f, column, rowEnd := Formation{Width: width}, int64(0), int64(0)
			if fromOne {
				rowEnd = width
			}
			for _, size := range groups {
				column += size
				if column >= width && column != rowEnd {
					column -= width
				}
				f.Stones += one(column != rowEnd)
			}
			formations = append(formations, f)
		}
		return answersFrom(formations, len(t.Values))
	}
}
