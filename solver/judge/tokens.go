package judge

import (
	"fmt"
	"strconv"
	"strings"

	"divvy/solver/problem"
)

// Tokens reads an output as a contest judge does: decimal integers between
// white space, and nothing else. A label, or 1e+06, is a wrong answer there.
func Tokens(output string) ([]int64, error) {
	output, err := problem.Decode(output)
	if err != nil {
		return nil, err
	}
	var numbers []int64
	for field := range strings.FieldsSeq(output) {
		n, err := strconv.ParseInt(field, 10, 64)
		if err != nil || strconv.FormatInt(n, 10) != field {
			return nil, fmt.Errorf("%.40q is not a plain integer", field)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}
