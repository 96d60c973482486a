package runner

import (
	"math"
	"strconv"
	"strings"
)

// A Comparison compares outputs as a contest judge does: as tokens between ASCII
// white space. It takes bytes as they are, so UTF-16 or a byte-order mark is a
// wrong answer. The zero Comparison wants equal tokens.
type Comparison struct {
	IgnoreCase bool
	Tolerance  float64 // the absolute or relative error allowed in a number
}

// A Difference is the first place where an output is not the right one.
type Difference struct {
	Index     int // of the token, from 0
	Got, Want Token
}

// A Token is a word of an output, and its place there in bytes. Text is empty
// where the output has ended.
type Token struct {
	Text       string
	Start, End int
}

// Diff returns the first difference between two outputs, or nil if there is none.
func (c Comparison) Diff(output, right string) *Difference {
	var d Difference
	for ; ; d.Index++ {
		d.Got, d.Want = nextToken(output, d.Got.End), nextToken(right, d.Want.End)
		if !c.matches(d.Got.Text, d.Want.Text) {
			return &d
		}
		if d.Want.Text == "" {
			return nil
		}
	}
}

// Judge is the [Judge] that goes by c.
func (c Comparison) Judge(a *Attempt) error {
	a.Difference = c.Diff(a.Stdout, a.Right)
	if a.Difference != nil {
		a.Outcome = WrongAnswer
	}
	return nil
}

func (c Comparison) matches(got, want string) bool {
	if got == want || c.IgnoreCase && strings.EqualFold(got, want) {
		return true
	}
	return c.Tolerance > 0 && math.Abs(decimal(got)-decimal(want)) <= c.Tolerance*max(1, math.Abs(decimal(want)))
}

// decimal returns the value of a token such as -1.5 or 2e-7. Any other, such as
// inf or 0x10, gives NaN, which is near to nothing.
func decimal(token string) float64 {
	x, err := strconv.ParseFloat(token, 64)
	if err != nil || strings.Trim(token, "0123456789+-.eE") != "" {
		return math.NaN()
	}
	return x
}

func nextToken(text string, from int) Token {
	start := from
	for start < len(text) && IsSpace(rune(text[start])) {
		start++
	}
	end := start
	for end < len(text) && !IsSpace(rune(text[end])) {
		end++
	}
	return Token{text[start:end], start, end}
}

// IsSpace reports whether r parts the tokens of an output.
func IsSpace(r rune) bool { return r == ' ' || '\t' <= r && r <= '\r' }
