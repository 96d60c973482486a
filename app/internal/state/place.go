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
	place := reading.Place

	rest := strings.TrimPrefix(text, byteOrderMark) // it takes no column
	for range place.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	letters := []rune(rest)
	start = units(text) - units(string(letters[min(place.Column-1, len(letters)):]))
	return start, start + units(strings.TrimSuffix(place.Text, "…")), true
}

// LineRange returns where a line stands in a textarea's text, without its
// indent, in UTF-16 units, or false if the text has fewer lines.
func LineRange(text string, line int) (start, end int, ok bool) {
	lines := strings.Split(text, "\n")
	if line > len(lines) {
		return 0, 0, false
	}
	end = units(strings.Join(lines[:line], "\n"))
	return end - units(strings.TrimLeft(lines[line-1], " \t")), end, true
}

// units returns the length of a text as the browser counts it.
func units(text string) int { return len(utf16.Encode([]rune(text))) }
