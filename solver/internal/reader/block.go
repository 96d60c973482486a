package reader

import (
	"math"
	"strings"

	"divvy/solver/internal/phrase"
)

// A block gathers the numbers of one input or output, and how they were laid out.
//
// Numbers come in rows. A line end starts a new row, except inside brackets;
// so does a bracket or a name.
type block struct {
	notebook
	glue     rune  // see scanner
	limit    int   // how many numbers to take
	min, max int64 // the range of a number

	numbers     []int64
	rowStarts   []int // the index of each row's first number
	first, last token
	err         *fault

	depth     int   // of brackets
	unclosed  token // the outermost open bracket
	newRow    bool
	bracketed bool       // the first number stood in brackets
	between   separators // found between numbers of one row

	glued     token // the first number that holds the glue
	zeroGroup bool  // a glued group starts with 0, so it is no value of its own
}

// isN reports whether the first number stands alone, as N does.
func (b *block) isN() bool {
	if len(b.rowStarts) > 1 {
		return b.rowStarts[1] == 1
	}
	return len(b.numbers) == 1 && !b.bracketed
}

// counted reports whether the first number is the count of the others.
func (b *block) counted() bool { return len(b.numbers) > 0 && b.numbers[0] == int64(len(b.numbers)-1) }

func (b *block) context() position {
	switch {
	case len(b.numbers) == 0:
		return beforeData
	case len(b.numbers) == 1:
		return afterN
	}
	return amongValues
}

func (b *block) fail(t token, reason string, args ...any) {
	b.err = faultAt(t.span, reason, args...)
}

// take adds the data of a line, and skips the rest of it.
func (b *block) take(l line) {
	b.skipMargins(l)
	if !l.hasData() {
		return
	}
	b.newRow = b.newRow || b.depth == 0 || l.label != ""
	s := newScanner(b.text, l.data, b.glue)
	for t := s.next(); t.kind != endOfLine && b.err == nil; t = s.next() {
		switch t.kind {
		case word:
			b.add(t)
			continue
		case name:
			b.skip(b.text[t.start:t.end])
			if rest := s; rest.next().kind == assign {
				s = rest
			}
		case assign:
			if len(b.numbers) > 0 && b.last.start >= l.data.start {
				b.fail(t, "cannot stand between numbers")
			}
		case opening:
			if b.depth++; b.depth == 1 {
				b.unclosed = t
			}
		case closing:
			if b.depth == 0 {
				continue // as in "1) 11"
			}
			b.depth--
		}
		b.newRow = true
	}
}

func (b *block) add(t token) {
	if t.grouped {
		b.zeroGroup = b.zeroGroup || strings.Contains(t.text, string(b.glue)+"0")
		if !b.glued.grouped {
			b.glued = t
		}
	}
	n, err := parseNumber(t.text)
	switch {
	case err != nil && hasEllipsis(t.text):
		b.fail(t, "shows that the text was cut short, as judges do with long tests: get the whole file")
	case err == errTooLarge && t.text[0] != '-' && b.max < math.MaxInt64, err == nil && n > b.max:
		b.fail(t, "is past the limit of %s", phrase.Bound(b.max))
	case err != nil:
		b.fail(t, "%v", err)
	case n < b.min && strings.HasPrefix(t.text, "00"):
		b.fail(t, "is zero: if it ends a longer number, write that without spaces")
	case n < b.min:
		b.fail(t, "is not positive: every number must be at least %d", b.min)
	case len(b.numbers) > b.limit:
		b.fail(t, "is one number too many: the limit is N = %s", phrase.Bound(int64(b.limit)))
	}
	if b.err != nil {
		return
	}
	if len(b.numbers) == 0 {
		b.first, b.bracketed = t, b.depth > 0
	}
	if b.newRow {
		b.rowStarts, b.newRow = append(b.rowStarts, len(b.numbers)), false
	} else if t.after&commas != 0 {
		b.between |= commas
	} else {
		b.between |= t.after
	}
	b.noteSpelling(t)
	b.numbers, b.last = append(b.numbers, n), t
}
