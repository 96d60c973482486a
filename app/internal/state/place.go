package state

import (
	"strings"
	"unicode/utf16"
)

// ErrorRange returns where the input's error stands in the text that its
// textarea holds, in UTF-16 units, or false if there is no such place. That
// text has only LF for a line end, and may have lost a byte-order mark.
func (s *State) ErrorRange(text string) (start, end int, ok bool) {
	const byteOrderMark = "\ufeff"
	reading := s.Reading()
	if reading == nil || reading.Place == nil || !s.hasRead() {
		return 0, 0, false
	}
	place, units := reading.Place, func(text string) int { return len(utf16.Encode([]rune(text))) }

	rest := strings.TrimPrefix(text, byteOrderMark) // it takes no column
	for range place.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	letters := []rune(rest)
	start = units(text) - units(string(letters[min(place.Column-1, len(letters)):]))
	return start, start + units(strings.TrimSuffix(place.Text, "…")), true
}
