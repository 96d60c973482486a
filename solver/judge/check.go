// Package judge tells a wrong output from a right one and says why it is wrong.
// It also builds and audits test suites, and shrinks failing inputs. It works
// the same for every problem.
package judge

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"divvy/solver/internal/phrase"
	"divvy/solver/internal/reader"
	"divvy/solver/problem"
)

// A Verdict compares an output with the right answers.
type Verdict struct {
	Right  []int64
	Got    []int64  // math.MinInt64 stands for an answer that is no int64: see Printed
	Notes  []string // what was skipped or guessed in reading Got
	Faults []int    // the positions, from 0, of wrong, missing and extra numbers

	Suspects []Suspect // up to three known mistakes that reproduce Got
	Untried  int       // mistakes that the input was too large to try

	// Probe is a small input that tells the suspects from each other and from a
	// right solution, as far as one can, and ProbeAnswers are its right answers.
	Probe, ProbeAnswers []int64

	trials  []problem.Trial // what the suspects rest on, with this output first
	matches int             // how many mistakes reproduce them all

	problem   *problem.Problem
	words     map[int]string // the text of each answer that is no int64
	blank     bool
	formFault string // why a judge would reject the text, whatever its numbers
	refute    func(row int, got, want int64) string
}

// Check judges an output for values, whose answers are right. It reads the
// output as tolerantly as an input, and fails only if it cannot, or m stops.
func Check(p *problem.Problem, values, right []int64, output string, m *problem.Meter) (*Verdict, error) {
	out, err := reader.ReadOutput(output, len(right), values)
	if err != nil {
		return nil, problemError(err)
	}
	got := out.Answers
	v := &Verdict{Right: right, Got: got, Notes: out.Notes, problem: p, words: out.Words}
	if tokens, err := Tokens(output); out.Echoed {
		v.formFault = "it repeats the input, which is no fault if only your console showed that"
	} else if err != nil {
		v.formFault = err.Error()
	} else {
		v.blank = len(tokens) == 0
	}
	v.findFaults(values)
	if err := v.findSuspects(values, m); err != nil {
		return nil, err
	}
	return v, nil
}

func (v *Verdict) findFaults(values []int64) {
	for i := range max(len(v.Right), len(v.Got)) {
		if i >= len(v.Right) || i >= len(v.Got) || v.Got[i] != v.Right[i] {
			v.Faults = append(v.Faults, i)
		}
	}
	if !v.OK() {
		v.refute = v.problem.Refuter(values)
	}
}

// problemError gives an error of the reader the type that callers can name.
func problemError(err error) error {
	if e, ok := errors.AsType[*reader.Error](err); ok {
		return (*problem.Error)(e)
	}
	return err
}

// OK reports whether the output's numbers are right.
func (v *Verdict) OK() bool { return len(v.Faults) == 0 }

// Accepted reports whether a judge would accept the output. One that is OK but
// not accepted has the right numbers in the wrong form.
func (v *Verdict) Accepted() bool { return v.OK() && v.formFault == "" }

// Printed returns the answer at a position in Got: its digits, or else what the
// output has in that row, such as inf, shortened and with invisible characters spelled out.
func (v *Verdict) Printed(i int) string {
	word, isWord := v.words[i]
	if !isWord {
		return strconv.FormatInt(v.Got[i], 10)
	}
	quoted := phrase.Quote(word)
	return quoted[1 : len(quoted)-1]
}

// Summary gives the verdict in a sentence.
func (v *Verdict) Summary() string {
	switch {
	case v.Accepted():
		return fmt.Sprintf("Accepted: %s, all right.", problem.Count(len(v.Right), "answer"))
	case v.OK():
		return fmt.Sprintf("The numbers are correct, but a judge would reject a program that prints this text: %s.", v.formFault)
	case v.blank:
		return fmt.Sprintf("Wrong answer: the output is empty, with %s missing.", problem.Count(len(v.Right), "number"))
	}
	var faults []string
	surplus := len(v.Got) - len(v.Right)
	if differing := len(v.Faults) - max(surplus, -surplus); differing > 0 {
		faults = append(faults, fmt.Sprintf("%d of %d wrong", differing, len(v.Right)))
	}
	if surplus < 0 {
		faults = append(faults, problem.Count(-surplus, "number")+" missing")
	} else if surplus > 0 {
		faults = append(faults, problem.Count(surplus, "extra number"))
	}
	return "Wrong answer: " + strings.Join(faults, ", and ") + "."
}

// Explain says what is wrong at a position in Faults.
func (v *Verdict) Explain(i int) string {
	switch {
	case i >= len(v.Right):
		return fmt.Sprintf("Extra: only %s should be printed.", problem.Count(len(v.Right), "number"))
	case i >= len(v.Got):
		return fmt.Sprintf("Missing: the output ends after %s.", problem.Count(len(v.Got), "number"))
	case v.words[i] != "":
		return explainWord(v.words[i])
	}
	return v.refute(v.problem.RowNumber(i), v.Got[i], v.Right[i])
}

// explainWord says why a text is no answer.
func explainWord(word string) string {
	switch {
	case word == "18446744073709551615":
		return "That is how an unsigned 64-bit integer prints -1."
	case strings.Trim(word, "-0123456789…") == "" && len(word) >= len("9223372036854775808"):
		return "That is past the range of a 64-bit integer, and no answer is."
	}
	return "An answer must be an integer in plain digits."
}
