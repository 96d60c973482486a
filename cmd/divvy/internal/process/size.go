package process

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Size is an amount of memory, and a flag's value. Its units are powers
// of 1024, as on contest judges.
type Size int64

const (
	KB Size = 1 << 10
	MB Size = 1 << 20
	GB Size = 1 << 30
)

// Set reads a size such as 128MB, 64m or 1.5 GiB. A bare number is refused,
// because tools disagree on its unit.
func (s *Size) Set(text string) error {
	match := regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) ?([KMG])(?:I?B)?$`).FindStringSubmatch(strings.ToUpper(text))
	if match == nil {
		return errors.New("give a number with KB, MB or GB, as in 128MB")
	}
	number, _ := strconv.ParseFloat(match[1], 64) // the pattern admits only numbers
	unit := map[string]Size{"K": KB, "M": MB, "G": GB}[match[2]]
	*s = Size(number * float64(unit))
	if *s < KB {
		return errors.New("the size must be at least 1KB")
	}
	return nil
}

func (s Size) String() string {
	switch {
	case s == 0:
		return "0" // which the help takes for no default
	case s%MB == 0:
		return fmt.Sprintf("%d MB", s/MB)
	}
	return fmt.Sprintf("%d KB", s/KB)
}

// Type names the flag's value in the help.
func (Size) Type() string { return "size" }
