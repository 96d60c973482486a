package example

import (
	"strings"
	"testing"
)

func TestExamplesAreWhole(t *testing.T) {
	if first := All()[0]; first.ID != "array" || first.Format != "n = 1..2*10^5\na[n] = -10^9..10^9\n" || first.Program.Language != "python" || first.Reference.Language != "python" {
		t.Errorf("the mode opens on %+v", first)
	}
	for _, e := range All() {
		if e.Title == "" || !strings.HasSuffix(e.Task, ".") || e.Program.Code == "" || e.Reference.Code == "" || (e.Format == "") == (e.Generator.Code == "") {
			t.Errorf("a part is missing from %+v", e)
		}
	}
}
