package inputs

import (
	"testing"

	"divvy/solver"
	"divvy/solver/problem"
)

func TestInputsKeepToTheLimits(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, limits := range []problem.Limits{p.Contest, {N: 3, Max: 20, OfSum: p.Contest.OfSum}} {
			p := *p
			p.Contest = limits
			for values := range Concat(Phases(&p, 1)) {
				if err := p.Contest.Check(values); err != nil {
					t.Fatalf("%s: %v", p.ID, err)
				}
			}
		}
	}
}
