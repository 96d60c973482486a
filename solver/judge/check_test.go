package judge

import (
	"strings"
	"testing"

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
