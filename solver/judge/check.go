// Package judge tells a wrong output from a right one and says why it is wrong.
// It also builds and audits test suites, and shrinks failing inputs. It works
// the same for every problem.
package judge

import (
	"fmt"
	"slices"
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

// A Suspect is a mistake that is consistent with an output.
type Suspect struct {
	problem.Mistake
	OnProbe []int64 // what it prints for the verdict's Probe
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
	if len(got) != len(right) {
		return v, nil // every known mistake prints N numbers
	}
	for i, mistake := range p.Mistakes {
		switch wrong := mistake.Run(values, right, m.Part(i, len(p.Mistakes))); {
		case m.Err() != nil:
			return nil, m.Err()
		case wrong == nil:
			v.Untried++
		case slices.Equal(wrong, got), mistake.Variant != nil && mistake.Variant(right, wrong, got):
			v.Suspects = append(v.Suspects, Suspect{Mistake: mistake})
		}
	}
	if len(v.Suspects) > 1 {
		v.findProbe(m)
	}
	return v, m.Err()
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

// Diagnosis introduces the suspects of a wrong output, or says that there are none.
func (v *Verdict) Diagnosis() string {
	var text string
	switch len(v.Suspects) {
	case 0:
		text = "None of the known mistakes gives this output."
	case 1:
		text = "One known mistake gives exactly this output."
	default:
		text = fmt.Sprintf("%d known mistakes give exactly this output.", len(v.Suspects))
	}
	if v.Untried > 0 {
		text += fmt.Sprintf(" The input is too large to try %d of the %d.", v.Untried, len(v.problem.Mistakes))
	}
	return text
}

// findProbe takes the first small input on which the suspects print the most
// different outputs. Small inputs come in order of size, so it is a short one.
func (v *Verdict) findProbe(m *problem.Meter) {
	const attempts = 2000
	best := 1
	for values := range smallInputs(v.problem, problem.NewRand(1), attempts) {
		right := solve(v.problem, values)
		outputs := make([][]int64, len(v.Suspects))
		distinct := 0
		for i, s := range v.Suspects {
			outputs[i] = s.Run(values, right, nil)
			if !slices.ContainsFunc(outputs[:i], func(other []int64) bool { return slices.Equal(other, outputs[i]) }) {
				distinct++
			}
		}
		if distinct > best {
			best, v.Probe, v.ProbeAnswers = distinct, values, right
			for i := range v.Suspects {
				v.Suspects[i].OnProbe = outputs[i]
			}
		}
		if best == len(v.Suspects) || !m.Spend(5000) {
			return
		}
	}
}

// solve returns the answers for an input within the contest's limits, which the
// default algorithm always solves at once.
func solve(p *problem.Problem, values []int64) []int64 {
	return p.Algorithms[0].Run(values, nil)
}
