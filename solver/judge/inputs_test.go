package judge

import (
	"testing"

	"divvy/solver"
)

func TestStressInputsAreValid(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, phase := range StressInputs(p, 1) {
			for values := range phase {
				if err := p.Contest.Check(values); err != nil {
					t.Fatalf("%s: %v", p.ID, err)
				}
			}
		}
	}
}
