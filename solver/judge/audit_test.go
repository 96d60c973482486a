package judge

import (
	"slices"
	"strings"
	"testing"

	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

func audit(t *testing.T, p *problem.Problem, files []File) *Audit {
	t.Helper()
	a, err := AuditSuite(p, files, new(problem.Meter))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestAuditFindsFaultsAndMendsGaps(t *testing.T) {
	p := cokolade.Problem
	files := []File{
		{"a.in", "3\n2 2 2\n"}, {"a.out", "-1 -1 2"}, {"b.in", "2\n1\n"}, {"c.in", "1\n200000000\n"}, {"c.ans", "1"},
		{"d.in.1", "1\r\n5\r\n"}, {"d.out.1", "1\r\n"}, {"e.in", "1\n1\n"}, {"f.out", "1"}, {"gen.py", ""},
	}
	a := audit(t, p, files)
	want := []string{"|wrong: 2 for s = 3", "invalid: line 1", "outside the contest", "strict format", "|missing", "missing|not checked"}
	for i, report := range a.Tests {
		if got := report.InputFault + "|" + report.OutputFault; !strings.Contains(got, want[i]) {
			t.Errorf("%s: %q, want %q", report.Name, got, want[i])
		}
	}
	if len(a.Tests) != len(want) || !slices.Equal(a.Ignored, []string{"gen.py"}) || a.Survivors() == 0 {
		t.Fatalf("%+v", a)
	}
	additions := a.Additions(p)
	if mended := audit(t, p, append(files, additions...)); mended.Survivors() > 0 || len(additions) != 2*a.Survivors() || mended.Faulty() != a.Faulty() {
		t.Errorf("after %d additions: %s", len(additions), mended.Summary())
	}
}
