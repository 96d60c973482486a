package problem

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MaxText is the most text, in bytes, that is read from one source.
const MaxText = 32 << 20

// ErrTooLong reports text past MaxText.
var ErrTooLong = errors.New("this is more than 32 MB of text, which is the limit")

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
	return fmt.Sprintf("N ≤ %s, %s ≤ %s", bound(int64(l.N)), what, bound(l.Max))
}

// Check returns an error that names the first limit that values break.
func (l Limits) Check(values []int64) error {
	if len(values) == 0 {
		return errors.New("there are no values")
	}
	if len(values) > l.N {
		return fmt.Errorf("there are %d values, and N is at most %s", len(values), bound(int64(l.N)))
	}
	var sum int64
	for i, v := range values {
		switch {
		case v < 1:
			return fmt.Errorf("value %d is %d, and must be at least 1", i+1, v)
		case l.OfSum && v > l.Max-sum:
			return fmt.Errorf("the values add up to more than %s", bound(l.Max))
		case v > l.Max:
			return fmt.Errorf("value %d is %d, which is more than %s", i+1, v, bound(l.Max))
		case l.OfSum:
			sum += v
		}
	}
	return nil
}

// bound writes a large power of ten as one.
func bound(n int64) string {
	digits := strconv.FormatInt(n, 10)
	if n >= 100_000 && strings.TrimRight(digits, "0") == "1" {
		return fmt.Sprint("10^", len(digits)-1)
	}
	return digits
}
