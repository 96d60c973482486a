package judge

import (
	"slices"
	"testing"

	"divvy/solver"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func suspects(v *Verdict, name string) bool {
	return slices.ContainsFunc(v.Suspects, func(s Suspect) bool { return s.Name == name })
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
