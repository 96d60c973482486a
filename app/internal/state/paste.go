package state

import (
	"strconv"
	"strings"
	"unicode"
)

// PasteReplaces reports whether a paste is a new input, and not an edit of this one.
//
// Text that the page supplied gives way to anything but a part of an input: one
// number, or one line over a selection. The user's own gives way only if both
// it and the paste are complete, as joining two inputs could never be meant.
func (s *State) PasteReplaces(pasted string, overSelection bool) bool {
	numbers := strings.FieldsFunc(pasted, func(r rune) bool { return !unicode.IsDigit(r) })
	lines := strings.Split(strings.TrimSpace(pasted), "\n")
	switch {
	case s.work.input.fromUser:
		counted := len(lines) == 2 && strings.TrimSpace(lines[0]) == strconv.Itoa(len(numbers)-1)
		return counted && len(numbers) > 2 && s.solvable() && !overSelection
	case overSelection:
		return len(numbers) > 1 && len(lines) > 1
	}
	return len(numbers) > 1 || strings.ContainsAny(pasted, "[{")
}
