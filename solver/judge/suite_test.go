package judge

import (
	"slices"
	"testing"

	"divvy/solver"
	"divvy/solver/internal/family"
)

func TestSuiteSurvivesZipAndAudit(t *testing.T) {
	for _, p := range solver.Problems() {
		archive, err := Zip(Suite(p))
		if err != nil {
			t.Fatal(err)
		}
		files, err := Unpack([]File{{"suite.zip", string(archive)}})
		if err != nil || !slices.Equal(files, Suite(p)) {
			t.Fatalf("%s: the zip differs from the suite: %v", p.ID, err)
		}
		if a := audit(t, p, files); !a.Sound() || uncovered(a.Bounds) > 0 || a.Ignored != nil {
			t.Errorf("%s: %+v", p.ID, a)
		}
	}
}

func TestSuiteCatchesEveryVariant(t *testing.T) {
	for _, p := range solver.Problems() {
		inputs := suiteInputs(p)
		for _, mistake := range p.Mistakes {
			for i, variant := range family.Variants(p, mistake) {
				catches := func(in namedInput) bool { return variant.CaughtBy(in.values, solve(p, in.values), nil) }
				if !slices.ContainsFunc(inputs, catches) {
					t.Errorf("variant %d of %s survives", i, mistake.ID)
				}
			}
		}
	}
}
