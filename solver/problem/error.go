package problem

import (
	"fmt"
	"strconv"
	"unicode/utf8"
)

// An Error says where text could not be read, and why.
type Error struct {
	Line, Column int    // from 1; a column counts characters
	Text         string // the offending text, shortened if it is long
	Reason       string // a clause that quotes Text
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
}

// errorAt returns an Error for text[start:end]. The reason follows the quoted text.
func errorAt(text string, start, end int, reason string, args ...any) *Error {
	e := &Error{Text: shorten(text[start:end])}
	e.Line, e.Column = locate(text, start)
	e.Reason = quote(e.Text) + " " + fmt.Sprintf(reason, args...)
	return e
}

// locate returns the line and column of an offset. It costs a pass over the
// text, so that reading need not keep count.
func locate(text string, offset int) (line, column int) {
	for start := 0; ; {
		line++
		end, next := lineEnd(text, start)
		if offset < next || end == next {
			return line, utf8.RuneCountInString(text[start:offset]) + 1
		}
		start = next
	}
}

func shorten(text string) string {
	const limit = 40 // characters
	count := 0
	for i := range text {
		if count++; count > limit {
			return text[:i] + "…"
		}
	}
	return text
}

// quote makes a user's text safe to print, with what is invisible spelled out.
func quote(text string) string { return strconv.Quote(shorten(text)) }
