package problem

import (
	"fmt"

	"divvy/solver/internal/phrase"
	"divvy/solver/internal/reader"
)

// Limits bound an input. No Max passes 10^18, which leaves room in an int64
// for the sum of nine such numbers.
type Limits struct {
	N     int   // how many values
	Max   int64 // each value, or their sum if OfSum is set
	OfSum bool
}

// String returns the limits as a statement would give them.
func (l Limits) String() string {
	what := "each value"
	if l.OfSum {
		what = "total"
	}
	return fmt.Sprintf("N ≤ %s, %s ≤ %s", phrase.Bound(int64(l.N)), what, phrase.Bound(l.Max))
}

// Check returns an error that names the first limit that values break.
func (l Limits) Check(values []int64) error { return reader.Limits(l).Check(values) }
