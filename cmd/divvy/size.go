package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A byteSize is an amount of memory, and a flag's value. Its units are powers
// of 1024, as on contest judges.
type byteSize int64

const (
	kilobyte byteSize = 1 << 10
	megabyte byteSize = 1 << 20
	gigabyte byteSize = 1 << 30
)

// Set reads a size such as 128MB, 64m or 1.5 GiB. A bare number is refused,
// because tools disagree on its unit.
func (s *byteSize) Set(text string) error {
	match := regexp.MustCompile(`^(\d{1,9}(?:\.\d+)?) ?([KMG])(?:I?B)?$`).FindStringSubmatch(strings.ToUpper(text))
	if match == nil {
		return errors.New("give a number with KB, MB or GB, as in 128MB")
	}
	number, _ := strconv.ParseFloat(match[1], 64) // the pattern admits only numbers
	unit := map[string]byteSize{"K": kilobyte, "M": megabyte, "G": gigabyte}[match[2]]
	if *s = byteSize(number * float64(unit)); *s < kilobyte {
		return errors.New("the size must be at least 1KB")
	}
	return nil
}

func (s byteSize) String() string {
	switch {
	case s == 0:
		return "0" // which the help takes for no default
	case s%megabyte == 0:
		return fmt.Sprintf("%d MB", s/megabyte)
	}
	return fmt.Sprintf("%d KB", s/kilobyte)
}

// Type names the flag's value in the help.
func (byteSize) Type() string { return "size" }
