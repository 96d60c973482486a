package problem

import (
	"fmt"
	"slices"
	"strings"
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
// error, the Input holds only the alternatives that would mend it.
func (p *Problem) Read(data string) (Input, error) {
	text, err := Decode(data)
	if err != nil {
		return Input{}, err
	}
	r := p.settleGrouping(text)
	r.Alternatives = slices.DeleteFunc(r.Alternatives, func(a Alternative) bool { return p.Accepted.Check(a.Values) != nil })
	if r.err != nil {
		return Input{Alternatives: r.Alternatives}, r.err
	}
	r.Notes = append(r.notes(), r.Notes...)
	return r.Input, nil
}

// groupMarks are the characters that both part values and group digits.
var groupMarks = []struct {
	glue rune
	name string
}{{',', "commas"}, {thinSpace, "narrow spaces"}, {' ', "spaces"}}

// settleGrouping decides whether 1,000 is one number or two. N settles it if
// it can. Otherwise a mark groups digits only where something else parts the
// values, or a group starts with 0.
func (p *Problem) settleGrouping(text string) *reading {
	apart := p.read(text, 0)
	if apart.err == nil && apart.hasN {
		return apart
	}
	for _, mark := range groupMarks {
		if mark.glue == thinSpace && !strings.ContainsFunc(text, func(r rune) bool { return r >= 0xa0 }) {
			continue
		}
		joined := p.read(text, mark.glue)
		if !joined.glued.glued {
			continue
		}
		inCells := (apart.between|joined.between)&cells != 0
		evident := inCells || joined.zeroGroup
		if mark.glue != ' ' {
			evident = evident || joined.hasN || len(joined.numbers) > len(joined.rowStarts)
		}
		switch {
		case joined.err == nil && evident:
			if apart.err == nil {
				joined.offer(fmt.Sprintf("Split at the %s too, into %d values", mark.name, len(apart.Values)), apart.Values)
			}
			return joined
		case joined.err == nil && (joined.hasN || mark.glue != ' ' && !joined.bracketed):
			apart.offer(fmt.Sprintf("Read the %s as grouping digits", mark.name), joined.Values)
		case joined.err != nil && (inCells && mark.glue == ',' || joined.zeroGroup && apart.err != nil && joined.respells > 0):
			return joined
		}
	}
	return apart
}

// A reading is one pass over a text, with one choice of glue.
type reading struct {
	block
	Input
	hasN    bool
	suspect token // a word that was skipped where a value could have stood
}

func (p *Problem) read(text string, glue rune) *reading {
	r := &reading{block: block{text: text, glue: glue, limit: p.Accepted.N, min: 1, max: p.Accepted.Max}}
	end := r.gather()
	if r.err == nil {
		r.chooseValues(p.Accepted)
	}
	if r.err == nil {
		r.readRest(end)
	}
	if r.err == nil {
		if err := p.Accepted.Check(r.Values); err != nil {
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
