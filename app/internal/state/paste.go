package state

import (
	"strings"
	"unicode"
)

// A paste of something whole takes the place of a box's text, unless a part of
// that is selected. Any other paste is an ordinary edit. docs/links.md has the rules.

// InputReplacedBy reports whether a paste is a whole input, or any list on an untouched sample.
func (s *State) InputReplacedBy(pasted string, partSelected bool) bool {
	if partSelected {
		return false
	}
	if s.work.input.origin.untouched() && (hasNumbers(pasted, 2) || strings.ContainsAny(pasted, "[{")) {
		return true
	}
	read, err := s.problem.Read(pasted)
	return err == nil && read.Counted
}

// OutputReplacedBy reports whether a paste is a whole output: it has a number or a word for each answer.
func (s *State) OutputReplacedBy(pasted string, partSelected bool) bool {
	if partSelected || !s.solvable() {
		return false
	}
	n := s.results.reading.N
	return hasNumbers(pasted, n) || len(strings.Fields(pasted)) == n
}

// hasNumbers reports whether a text has at least n runs of digits.
func hasNumbers(text string, n int) bool {
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		if n--; n == 0 {
			return true
		}
	}
	return false
}
