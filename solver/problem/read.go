package problem

import (
	"divvy/solver/internal/reader"
)

// MaxText is the most text, in bytes, that is read from one source.
const MaxText = reader.MaxText

// ErrTooLong reports text past MaxText.
var ErrTooLong = reader.ErrTooLong

// An Input is what Read made of a text.
type Input struct {
	Values       []int64
	Counted      bool          // the text gave N above the values or by name, so it is a whole input
	Notes        []string      // whatever was skipped or guessed
	Alternatives []Alternative // other ways to read the same text
	Output       string        // the output block that followed the input, if any
}

// An Alternative is another reading of a text, for the user to choose.
type Alternative struct {
	Label      string
	Values     []int64
	AllNumbers bool // it takes every number for a value, and none for N
}

// An Error says where text could not be read, and why.
//
// Its place is in the text as given, markup included. Lines end at LF, CR LF or
// CR. A column counts code points, except for a byte-order mark that starts the text.
type Error = reader.Error

// Read reads an input as people paste or save it, by the rules of
// docs/input.md, in linear time. The values are within the accepted limits.
//
// Where the fault has a place in the text, the error is an [*Error]. Beside an
// error, the Input holds only the alternatives that would mend it, and their notes.
func (p *Problem) Read(data string) (Input, error) {
	read, err := reader.ReadInput(data, reader.Limits(p.Accepted))
	in := Input{Values: read.Values, Counted: read.Counted, Notes: read.Notes, Output: read.Output}
	for _, a := range read.Alternatives {
		in.Alternatives = append(in.Alternatives, Alternative(a))
	}
	return in, err
}

// ReadOutput reads a program's answers as tolerantly as Read reads an input,
// and says what it skipped or guessed. If the text holds a labelled output
// block, only that is read. The count of answers expected settles whether
// commas group digits. An answer that is not an int64 is an error.
//
// Deprecated: Use judge.Check, which also reads answers such as inf.
func ReadOutput(data string, expected int) (answers []int64, notes []string, err error) {
	out, err := reader.ReadOutput(data, expected, nil)
	if err == nil {
		err = out.FirstWord
	}
	if err != nil {
		return nil, nil, err
	}
	return out.Answers, out.Notes, nil
}

// Decode returns the bytes of a text file as UTF-8. It knows UTF-16 and UTF-32,
// with or without a byte-order mark. Valid UTF-8 comes back unchanged.
func Decode(data string) (string, error) { return reader.Decode(data) }

// ParseInt reads one integer in any spelling that an input may use, such as
// 1e8, 10^9+7 or 1,000,000.
func ParseInt(text string) (int64, error) { return reader.ParseInt(text) }

// CheckFormat returns nil if text is values in the judge's strict format: N, a
// line feed, the values with single spaces between them, and a line feed.
// Otherwise it names the first difference.
func CheckFormat(text string, values []int64) error {
	return reader.FirstDifference(text, FormatInput(values))
}
