// Package oracle answers both problems straight from their statements, for
// tests. It is slow on purpose, and shares no code with any solver.
package oracle

import (
	"iter"
	"slices"
)

// Groups returns the table numbers, from 1, that have each share on a day.
func Groups(values []int64, day int64) map[int64][]int {
	groups := map[int64][]int{}
	for j, v := range values {
		groups[v/day] = append(groups[v/day], j+1)
	}
	return groups
}

// Cokolade returns the first day with a group of each size, or -1.
func Cokolade(values []int64) []int64 {
	answers := slices.Repeat([]int64{-1}, len(values))
	for day := slices.Max(values) + 2; day >= 1; day-- {
		for _, tables := range Groups(values, day) {
			answers[len(tables)-1] = day
		}
	}
	return answers
}

// Army returns the group, from 0, of each soldier.
func Army(values []int64) []int {
	var army []int
	for group, size := range values {
		army = append(army, slices.Repeat([]int{group}, int(size))...)
	}
	return army
}

// Fights counts the pairs of different groups side by side in rows of a width.
func Fights(army []int, width int) int {
	fights := 0
	for row := range slices.Chunk(army, width) {
		for i := 1; i < len(row); i++ {
			if row[i] != row[i-1] {
				fights++
			}
		}
	}
	return fights
}

// War returns the largest width for each number of stones.
func War(values []int64) []int64 {
	army := Army(values)
	answers := make([]int64, len(values))
	for width := 1; width <= len(army); width++ {
		if len(army)%width == 0 {
			for k := Fights(army, width); k < len(answers); k++ {
				answers[k] = int64(width)
			}
		}
	}
	return answers
}

// Every yields every input of up to n values from 1 to limit.
func Every(n int, limit int64) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		var extend func(values []int64) bool
		extend = func(values []int64) bool {
			for v := int64(1); v <= limit && len(values) < n; v++ {
				if longer := append(slices.Clip(values), v); !yield(longer) || !extend(longer) {
					return false
				}
			}
			return true
		}
		extend(nil)
	}
}
