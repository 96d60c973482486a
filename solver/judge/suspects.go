package judge

import (
	"fmt"
	"slices"

	"divvy/solver/problem"
)

// A Suspect is a mistake that is consistent with an output.
type Suspect struct {
	problem.Mistake
	OnProbe []int64 // what it prints for the verdict's Probe
}

// findSuspects tries the known mistakes on a wrong output. It fails only if m stops.
func (v *Verdict) findSuspects(values []int64, m *problem.Meter) error {
	p, right, got := v.problem, v.Right, v.Got
	if len(got) != len(right) {
		return nil // every known mistake prints N numbers
	}
	for i, mistake := range p.Mistakes {
		switch wrong := mistake.Run(values, right, m.Part(i, len(p.Mistakes))); {
		case m.Err() != nil:
			return m.Err()
		case wrong == nil:
			v.Untried++
		case slices.Equal(wrong, got), mistake.Variant != nil && mistake.Variant(right, wrong, got):
			v.Suspects = append(v.Suspects, Suspect{Mistake: mistake})
		}
	}
	if len(v.Suspects) > 1 {
		v.findProbe(m)
	}
	return m.Err()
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
