package war

import "divvy/solver/problem"

// brute follows the statement: it lines the soldiers up, cuts the line into
// rows of every width that fits, and compares neighbours. It costs M·d(M) steps.
func brute(values []int64, m *problem.Meter) []int64 {
	_, total := bordersOf(values)
	groupOf := make([]int32, 0, total)
	for group, size := range values {
		for range size {
			groupOf = append(groupOf, int32(group))
		}
	}
	best := make(widest, len(values))
	for width := int64(1); width <= total && m.Spend(1); width++ {
		if total%width != 0 {
			continue
		}
		fights := 0
		for rest := groupOf; len(rest) > 0; rest = rest[width:] {
			for column := int64(1); column < width; column++ {
				if rest[column] != rest[column-1] {
					fights++
				}
			}
		}
		best.note(width, fights)
		m.AddTried(1)
		m.SetDone(float64(width) / float64(total))
		m.Spend(total)
	}
	return best.atMost()
}

func bruteCost(values []int64) (steps, bytes float64) {
	_, total := bordersOf(values)
	return float64(total) * float64(len(divisorsOf(total))), 4 * float64(total)
}
