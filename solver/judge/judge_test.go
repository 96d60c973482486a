package judge

import (
	"context"
	"slices"
	"strings"
	"testing"

	"divvy/solver"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func check(t *testing.T, p *problem.Problem, values, got []int64) *Verdict {
	t.Helper()
	v, err := Check(p, values, solve(p, values), problem.Join(got, " "), new(problem.Meter))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func suspects(v *Verdict, name string) bool {
	return slices.ContainsFunc(v.Suspects, func(s Suspect) bool { return s.Name == name })
}

func TestVerdicts(t *testing.T) {
	for want, got := range map[string][]int64{
		"Accepted: 4 answers, all right.":                    {2, 2, 6, 36},
		"Wrong answer: 1 of 4 wrong.":                        {2, 2, 12, 36},
		"Wrong answer: 1 of 4 wrong, and 2 numbers missing.": {2, 3},
		"Wrong answer: 1 extra number.":                      {2, 2, 6, 36, 36},
	} {
		v := check(t, war.Problem, []int64{6, 2, 14, 14}, got)
		if v.Summary() != want || len(v.Suspects) > 0 {
			t.Errorf("%v: %s, suspects %v", got, v.Summary(), v.Suspects)
		}
		for _, i := range v.Faults {
			if v.Explain(i) == "" {
				t.Errorf("%v: no reason at %d", got, i)
			}
		}
	}
}

func TestRightNumbersThatAJudgeWouldReject(t *testing.T) {
	for _, output := range []string{"1e+06", "[1000000]", "Enter n: 1000000", "1000000\nSegmentation fault"} {
		v, err := Check(war.Problem, []int64{1e6}, []int64{1e6}, output, new(problem.Meter))
		if err != nil || !v.OK() || !strings.Contains(v.Summary(), "a judge would reject") {
			t.Errorf("%q: %+v, %v", output, v, err)
		}
	}
}

func TestPairing(t *testing.T) {
	for in, out := range map[string]string{
		"1.in": "1.out", "a.IN": "a.ans", "task.in.1a": "task.out.1a", "tests/06": "tests/06.a",
		"input4.txt": "output4.txt", "input/input00.txt": "output/output00.txt",
	} {
		if tests, _ := pair([]File{{Name: out}, {Name: in}}); len(tests) != 1 || tests[0].in.Name != in || tests[0].out.Name != out {
			t.Errorf("%s and %s give %+v", in, out, tests)
		}
	}
}

func TestEveryMistakeIsNamed(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, mistake := range p.Mistakes {
			inputs := suiteInputs(p)
			values := inputs[slices.IndexFunc(inputs, func(in namedInput) bool {
				return catches(mistake, in.values, solve(p, in.values), new(problem.Meter))
			})].values
			if v := check(t, p, values, mistake.Run(values, solve(p, values), new(problem.Meter))); !suspects(v, mistake.Name) {
				t.Errorf("%q is not suspected on %v", mistake.Name, values)
			}
		}
	}
	if v := check(t, cokolade.Problem, []int64{1, 1_000_000}, []int64{1, -1}); !suspects(v, "caps the day at a constant") {
		t.Error("the cap is not suspected")
	}
	if v := check(t, war.Problem, []int64{6, 2, 14, 14}, []int64{2, -1, 6, 36}); !suspects(v, "reads “at most k” as “exactly k”") {
		t.Error("an array that starts as -1 hides the mistake")
	}
}

func TestProbeTellsSuspectsApart(t *testing.T) {
	v := check(t, cokolade.Problem, []int64{1, 1_000_000}, []int64{1, -1})
	seen := map[string]bool{}
	for _, s := range v.Suspects {
		seen[problem.Join(s.OnProbe, " ")] = true
	}
	if len(v.Suspects) < 3 || len(seen) != len(v.Suspects) || len(v.Probe) > 8 {
		t.Errorf("probe %v gives %v for %d suspects", v.Probe, seen, len(v.Suspects))
	}
}

func audit(t *testing.T, p *problem.Problem, files []File) *Audit {
	t.Helper()
	a, err := AuditSuite(p, files, new(problem.Meter))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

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

func TestUnpackLimitsTheContents(t *testing.T) {
	half := strings.Repeat("1", problem.MaxText/2+1)
	archive, _ := Zip([]File{{"a.in", half}, {"b.in", half}})
	if _, err := Unpack([]File{{"big.zip", string(archive)}}); err == nil || !strings.Contains(err.Error(), "32 MB") {
		t.Errorf("got %v", err)
	}
	if _, err := Unpack([]File{{"cut.zip", string(archive[:100])}}); err == nil {
		t.Error("unpacked a damaged archive")
	}
}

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

func TestShrink(t *testing.T) {
	p := cokolade.Problem
	start, _ := p.Generate(problem.Recipe{Shape: "duplicates", N: 100, Max: 1e8})
	for want, fails := range map[string]func([]int64) bool{
		"1 1":                          func(v []int64) bool { return len(slices.Compact(slices.Sorted(slices.Values(v)))) < len(v) },
		"65536":                        func(v []int64) bool { return slices.Max(v) > 65535 },
		strings.Repeat("1 ", 99) + "1": func(v []int64) bool { return len(v) == 100 },
	} {
		tries := 0
		got := Shrink(context.Background(), p.Contest, start, func(v []int64) bool {
			if tries++; p.Contest.Check(v) != nil {
				t.Fatalf("tried the invalid %v", v)
			}
			return fails(v)
		})
		if problem.Join(got, " ") != want || tries > 300 {
			t.Errorf("got %v in %d tries, want %s", got, tries, want)
		}
	}
}
