// Package judge tells a wrong output from a right one and says why it is wrong.
// It also builds and audits test suites, and shrinks failing inputs. It works
// the same for every problem.
package judge

import (
	"fmt"
	"strings"

	"divvy/solver/problem"
)

// A Verdict compares an output with the right answers.
type Verdict struct {
	Right, Got []int64
	Notes      []string // what was skipped or guessed in reading Got
	Faults     []int    // the positions, from 0, of wrong, missing and extra numbers

	Suspects []Suspect // the known mistakes that reproduce Got
	Untried  int       // mistakes that the input was too large to try

	// With several suspects, Probe is a small input that tells them apart as
	// far as one can, and ProbeAnswers are its right answers.
	Probe, ProbeAnswers []int64

	problem  *problem.Problem
	notPlain error // why a contest judge could not read the output
	refute   func(row int, got, want int64) string
}

// Check judges an output for values, whose answers are right. It reads the
// output as tolerantly as an input, and fails only if it cannot, or m stops.
func Check(p *problem.Problem, values, right []int64, output string, m *problem.Meter) (*Verdict, error) {
	got, notes, err := problem.ReadOutput(output, len(right))
	if err != nil {
		return nil, err
	}
	v := &Verdict{Right: right, Got: got, Notes: notes, problem: p}
	_, v.notPlain = Tokens(output)
	for i := range max(len(right), len(got)) {
		if i >= len(right) || i >= len(got) || got[i] != right[i] {
			v.Faults = append(v.Faults, i)
		}
	}
	if v.OK() {
		return v, nil
	}
	v.refute = p.Refuter(values)
	if err := v.findSuspects(values, m); err != nil {
		return nil, err
	}
	return v, nil
}

// OK reports whether the output's numbers are right.
func (v *Verdict) OK() bool { return len(v.Faults) == 0 }

// Summary gives the verdict in a sentence.
func (v *Verdict) Summary() string {
	if v.OK() && v.notPlain != nil {
		return fmt.Sprintf("The numbers are correct, but a judge would reject a program that prints this text: %v.", v.notPlain)
	}
	if v.OK() {
		return fmt.Sprintf("Accepted: %s, all right.", problem.Count(len(v.Right), "answer"))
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
	}
	return v.refute(v.problem.RowNumber(i), v.Got[i], v.Right[i])
}
