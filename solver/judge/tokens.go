package judge

import (
	"fmt"
	"strconv"
	"strings"

	"divvy/solver/internal/phrase"
	"divvy/solver/problem"
)

// Tokens reads an output as a contest judge does: decimal integers between
// ASCII white space, and nothing else. A label, a no-break space or 1e+06 is a
// wrong answer there. A file's encoding and byte-order mark do not count, since
// a shell or an editor chose them.
func Tokens(output string) ([]int64, error) {
	output, err := problem.Decode(output)
	if err != nil {
		return nil, err
	}
	var numbers []int64
	for field := range strings.FieldsFuncSeq(strings.TrimPrefix(output, "\ufeff"), isASCIISpace) {
		n, err := strconv.ParseInt(field, 10, 64)
		if err != nil || strconv.FormatInt(n, 10) != field {
			return nil, fmt.Errorf("%s is not a plain integer", phrase.Quote(field))
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func isASCIISpace(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' }
