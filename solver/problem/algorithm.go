package problem

import (
	"fmt"
	"strings"
)

// An Algorithm is one way to solve a problem.
type Algorithm struct {
	Name string
	Idea string // one sentence
	Cost string
	Unit string // what Meter.Tried counts: "day"

	// Run returns the answers for values within the accepted limits, and
	// leaves values unchanged. Its result means nothing once m has stopped.
	Run func(values []int64, m *Meter) []int64

	// Estimate, if set, bounds the steps and bytes that Run needs.
	Estimate func(values []int64) (steps, bytes float64)
}

// Past these an algorithm is refused. A step is about one division, so the
// slowest run allowed takes some seconds.
const (
	maxSteps = 2e9
	maxBytes = 256e6
)

// Algorithm returns the algorithm with the given name, or the default for "".
func (p *Problem) Algorithm(name string) (Algorithm, error) {
	return byName(p.Algorithms, "algorithm", name, func(a Algorithm) string { return a.Name })
}

// Solve returns the answers for values by the named algorithm, or by the
// default for "". It refuses at once an input outside the accepted limits, or
// one too large for the algorithm.
func (p *Problem) Solve(values []int64, algorithm string, m *Meter) ([]int64, error) {
	a, err := p.Algorithm(algorithm)
	if err != nil {
		return nil, err
	}
	if err := p.Accepted.Check(values); err != nil {
		return nil, err
	}
	if a.Estimate != nil {
		const refusal = "the %s algorithm would need up to %s %s on this input, and the limit is %s: use %s"
		switch steps, bytes := a.Estimate(values); {
		case steps > maxSteps:
			return nil, fmt.Errorf(refusal, a.Name, roughly(steps), "steps", roughly(maxSteps), p.Algorithms[0].Name)
		case bytes > maxBytes:
			return nil, fmt.Errorf(refusal, a.Name, roughly(bytes), "bytes", roughly(maxBytes), p.Algorithms[0].Name)
		}
	}
	answers := a.Run(values, m)
	if m.Err() != nil {
		return nil, m.Err()
	}
	return answers, nil
}

// roughly writes a large estimate as 9.9×10^9.
func roughly(x float64) string {
	return strings.NewReplacer("e+0", "×10^", "e+", "×10^").Replace(fmt.Sprintf("%.2g", x))
}
