package inputs

import (
	"slices"
	"testing"

	"divvy/solver"
	"divvy/solver/problem"
)

func TestInputsKeepToTheLimits(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, limits := range []problem.Limits{p.Contest, {N: 3, Max: 20, OfSum: p.Contest.OfSum}} {
			p := *p
			p.Contest = limits
			all := slices.Collect(Concat(Random(&p, 1)))
			for _, test := range Ready(&p) {
				all = append(all, test.Values)
			}
			for _, values := range all {
				if err := p.Contest.Check(values); err != nil {
					t.Fatalf("%s: %v", p.ID, err)
				}
			}
		}
	}
}
