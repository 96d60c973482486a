package judge

import (
	"slices"
	"testing"

	"divvy/solver"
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
