package judge

import (
	"fmt"

	"divvy/solver/problem"
)

// examine checks one test. It returns the input and its answers if they can be used.
func examine(p *problem.Problem, test pairing, m *problem.Meter) (report TestReport, values, right []int64) {
	report = TestReport{Name: test.name, InputFault: "missing", OutputFault: "not checked"}
	if test.in.Name == "" {
		return report, nil, nil
	}
	in, err := p.Read(test.in.Data)
	if err != nil {
		report.InputFault = "invalid: " + err.Error()
		return report, nil, nil
	}
	report.N = len(in.Values)
	// This comes before solving, which can take hours outside the limits.
	if err := p.Contest.Check(in.Values); err != nil {
		report.InputFault = "invalid, outside the contest's limits: " + err.Error()
		return report, nil, nil
	}
	right, err = p.Solve(in.Values, "", m)
	if err != nil { // the meter has stopped
		return report, nil, nil
	}
	report.InputFault, report.OutputFault = "", outputsFault(p, test.outs, right)
	if err := problem.CheckFormat(test.in.Data, in.Values); err != nil {
		report.InputFault = "not in the strict format: " + err.Error()
	}
	return report, in.Values, right
}

// outputsFault checks every output of a test, as it cannot know which one a judge would use.
func outputsFault(p *problem.Problem, outs []File, right []int64) string {
	if len(outs) == 0 {
		return "missing"
	}
	for _, out := range outs {
		fault := outputFault(p, out, right)
		if fault != "" && len(outs) > 1 {
			return fmt.Sprintf("%s, in %s", fault, out.Name)
		}
		if fault != "" {
			return fault
		}
	}
	return ""
}

func outputFault(p *problem.Problem, out File, right []int64) string {
	got, err := Tokens(out.Data)
	if err != nil {
		return "wrong: " + err.Error()
	}
	if len(got) != len(right) {
		return fmt.Sprintf("wrong: %s, not %d", problem.Count(len(got), "number"), len(right))
	}
	for i := range right {
		if got[i] != right[i] {
			return fmt.Sprintf("wrong: %d for %s = %d, where %d is right", got[i], p.RowName, p.RowNumber(i), right[i])
		}
	}
	return ""
}
