package problem

import (
	"fmt"
	"math"
	"strings"
)

// A block gathers the numbers of one input or output, and how they were laid out.
//
// Numbers come in rows. A line end starts a new row, except inside brackets;
// so does a bracket or a name.
type block struct {
	text     string
	glue     rune  // see scanner
	limit    int   // how many numbers to take
	min, max int64 // the range of a number

	numbers     []int64
	rowStarts   []int // the index of each row's first number
	first, last token
	err         *Error
	faultEnd    int

	depth     int   // of brackets
	unclosed  token // the outermost open bracket
	newRow    bool
	bracketed bool       // the first number stood in brackets
	between   separators // found between numbers of one row

	skipped   []string // the first few labels and comments
	skips     int
	respelled token // the first number that is not in plain digits
	respells  int
	glued     token // the first number that holds the glue
	zeroGroup bool  // a glued group starts with 0, so it is no value of its own
	hidden    bool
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

func (b *block) context() context {
	switch {
	case len(b.numbers) == 0:
		return beforeData
	case len(b.numbers) == 1:
		return afterN
	}
	return amongValues
}

func (b *block) fail(t token, reason string, args ...any) {
	b.err, b.faultEnd = errorAt(b.text, t.start, t.end, reason, args...), t.end
}

// take adds the data of a line, and skips the rest of it.
func (b *block) take(l line) {
	b.skip(l.label)
	if !l.hasData() {
		return
	}
	if l.label == "" {
		b.skip(b.text[l.start:l.data])
	}
	b.newRow = b.newRow || b.depth == 0 || l.label != ""
	s := scanner{text: b.text[:l.dataEnd], pos: l.data, glue: b.glue}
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
			if len(b.numbers) > 0 && b.last.start >= l.data {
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
	b.hidden = b.hidden || s.hidden
	b.skip(b.text[l.dataEnd:l.end])
}

func (b *block) add(t token) {
	if t.glued {
		b.zeroGroup = b.zeroGroup || strings.Contains(t.text, string(b.glue)+"0")
		if !b.glued.glued {
			b.glued = t
		}
	}
	n, err := parseNumber(t.text)
	switch {
	case err != nil && hasEllipsis(t.text):
		b.fail(t, "shows that the text was cut short, as judges do with long tests: get the whole file")
	case err == errTooLarge && t.text[0] != '-' && b.max < math.MaxInt64, err == nil && n > b.max:
		b.fail(t, "is past the limit of %s", bound(b.max))
	case err != nil:
		b.fail(t, "%v", err)
	case n < b.min && strings.HasPrefix(t.text, "00"):
		b.fail(t, "is zero: if it ends a longer number, write that without spaces")
	case n < b.min:
		b.fail(t, "is not positive: every number must be at least %d", b.min)
	case len(b.numbers) > b.limit:
		b.fail(t, "is one number too many: the limit is N = %s", bound(int64(b.limit)))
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
	if digits := strings.TrimPrefix(t.text, "-"); !isPlain(digits) || len(digits) > 1 && digits[0] == '0' {
		if b.respells++; b.respells == 1 {
			b.respelled = t
		}
	}
	b.numbers, b.last = append(b.numbers, n), t
}

// skip remembers text that was passed over, for the notes.
func (b *block) skip(text string) {
	const quoted = 3
	if text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff")); text == "" {
		return
	}
	if b.skips++; b.skips <= quoted {
		b.skipped = append(b.skipped, quote(text))
	}
}

// notes says what was skipped, and how unusual spellings were read.
func (b *block) notes() []string {
	var notes []string
	if b.skips > 0 {
		notes = append(notes, fmt.Sprintf("Skipped %s%s.", strings.Join(b.skipped, ", "), andMore(b.skips-len(b.skipped))))
	}
	if t := b.respelled; b.respells > 0 {
		n, _ := parseNumber(t.text)
		note := fmt.Sprintf("Read %s as %d%s.", quote(b.text[t.start:t.end]), n, andMore(b.respells-1))
		if strings.Contains(t.text, "E+") {
			note += " A spreadsheet may have rounded numbers that it shows this way."
		}
		notes = append(notes, note)
	}
	if b.hidden {
		notes = append(notes, "Ignored an invisible character inside a number.")
	}
	return notes
}

func andMore(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(", and %d more like that", n)
}
