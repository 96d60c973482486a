package reader

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"divvy/solver/internal/phrase"
)

// An Input is what Read made of a text.
type Input struct {
	Values       []int64
	Notes        []string      // whatever was skipped or guessed
	Alternatives []Alternative // other ways to read the same text
	Output       string        // the output block that followed the input, if any
}

// An Alternative is another reading of a text, for the user to choose.
type Alternative struct {
	Label  string
	Values []int64
}

// Read reads an input as people paste or save it, by the rules of
// docs/input.md, in linear time. The values are within the accepted limits.
//
// Where the fault has a place in the text, the error is an [*Error]. Beside an
// error, the Input holds only the alternatives that would mend it, and their notes.
func ReadInput(data string, p Limits) (Input, error) {
	src, err := newSource(data)
	if err != nil {
		return Input{}, err
	}
	r := p.settleGrouping(src)
	r.Alternatives = slices.DeleteFunc(r.Alternatives, func(a Alternative) bool {
		return p.Check(a.Values) != nil || r.err == nil && slices.Equal(a.Values, r.Values)
	})
	switch {
	case r.err == nil:
		r.Notes = append(r.notes(), r.Notes...)
		return r.Input, nil
	case len(r.Alternatives) > 0:
		return Input{Alternatives: r.Alternatives, Notes: r.notes()}, src.explain(r.err)
	}
	return Input{}, src.explain(r.err)
}

// groupMarks are the characters that both part values and group digits.
var groupMarks = []struct {
	char rune
	name string
}{{',', "commas"}, {thinSpace, "narrow spaces"}, {' ', "spaces"}}

// settleGrouping decides whether 1,000 is one number or two. N settles it if
// it can. Otherwise a mark groups digits only where something else parts the
// values, or a group starts with 0.
func (p Limits) settleGrouping(src *source) *reading {
	text := src.text
	apart := p.read(src, 0)
	if apart.err == nil && apart.hasN {
		return apart
	}
	reached := text // glue past the first fault cannot mend it
	if !apart.gathered {
		reached = text[:min(len(text), apart.err.end+longestNumber)]
	}
	for _, mark := range groupMarks {
		if !mayGroup(reached, mark.char) {
			continue
		}
		joined := p.read(src, mark.char)
		if !joined.glued.grouped {
			continue
		}
		inCells := (apart.between|joined.between)&cells != 0
		evident := inCells || joined.zeroGroup
		if mark.char != ' ' {
			evident = evident || joined.hasN || len(joined.numbers) > len(joined.rowStarts)
		}
		switch {
		case joined.err == nil && evident:
			if apart.err == nil {
				joined.offer(fmt.Sprintf("Split at the %s too, into %d values", mark.name, len(apart.Values)), apart.Values)
			}
			return joined
		case joined.err != nil && (inCells && mark.char == ',' || joined.zeroGroup && apart.err != nil && joined.respellCount > 0):
			return joined
		case joined.err == nil && joined.hasN:
			apart.offer("Read the "+mark.name+" as grouping digits", joined.Values)
		case apart.err != nil || joined.bracketed:
		case joined.gathered && (mark.char != ' ' || len(joined.numbers) > 1):
			apart.note("Read %s as separate numbers.", phrase.Quote(joined.glued.text))
			apart.offer("Read the "+mark.name+" as grouping digits", joined.numbers)
		case strings.Count(joined.glued.text, ",") == 1:
			apart.note("Read %s as two numbers, not as a decimal.", phrase.Quote(joined.glued.text))
		}
	}
	return apart
}

// mayGroup reports whether glue could join digits anywhere in text. It is a
// quick look that saves most texts a second reading.
func mayGroup(text string, glue rune) bool {
	needed := 3 // digits after the glue
	if glue == ',' {
		needed = 1 // it may be a decimal comma
	}
	previous, digits := ' ', -1 // digits counts from the last glue that follows a digit
	for _, r := range text {
		if r >= utf8.RuneSelf {
			r = fold(r)
		}
		switch {
		case r == glue && isDigit(previous):
			digits = 0
		case !isDigit(r):
			digits = -1
		case digits >= 0:
			if digits++; digits == needed {
				return true
			}
		}
		previous = r
	}
	return false
}

// A reading is one pass over a text, with one choice of glue.
type reading struct {
	block
	Input
	gathered bool // every number could be read, whatever their count
	hasN     bool
	suspect  token // a word that was skipped where a value could have stood
	crowded  token // a word that was skipped with several numbers beside it
}

func (p Limits) read(src *source, glue rune) *reading {
	r := &reading{block: block{notebook: notebook{source: src}, glue: glue, limit: p.N, min: 1, max: p.Max}}
	end := r.gather()
	if r.gathered = r.err == nil; r.gathered {
		r.chooseValues(p)
	}
	if r.err == nil {
		r.readRest(end)
	}
	if r.err == nil && !r.hasN && r.crowded.kind == word { // without N, nothing shows that those numbers are no values
		r.fail(r.crowded, "is not a number, in a line that may hold values")
		r.Alternatives = []Alternative{{"Leave that line out", r.Values}}
	}
	if r.err == nil {
		if err := p.Check(r.Values); err != nil {
			r.fail(r.last, "ends an input that is past the limits: %v", err)
		}
	}
	return r
}

func (r *reading) offer(label string, values []int64) {
	r.Alternatives = append(r.Alternatives, Alternative{label, values})
}

func (r *reading) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}
