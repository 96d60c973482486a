package compare

import (
	"cmp"
	"strings"

	"divvy/solver/internal/runner"
	"divvy/solver/judge"
)

// A trial is what came of one input.
type trial struct {
	candidate
	*runner.Attempt            // of the program, or of the reference if that is at fault
	reference       *judge.Run // or nil if it was not run
	err             error      // if set, there may be no Attempt
}

func (t *trial) compared() bool { return t.reference != nil && t.reference.Outcome == "" }

// referenceIsSlow reports whether the reference passed a limit, which is nobody's fault.
func (t *trial) referenceIsSlow() bool {
	return t.reference != nil && t.reference.Outcome != "" && t.reference.Outcome != judge.Crash
}

// try runs the program on an input, after the reference if that is wanted. The
// output is judged only if the reference gave one, or a checker can do without.
// Workers call it, so it changes nothing in s.
func (s *search) try(in candidate, withReference bool) *trial {
	t := &trial{candidate: in}
	right, judgeOutput := "", func(*runner.Attempt) error { return nil }
	if withReference && s.Reference != nil {
		run, err := s.timedReference().Run(s.ctx, in.text)
		t.reference, t.err = &run, err
		if err != nil || run.Outcome == judge.Crash {
			t.Attempt = &runner.Attempt{Input: in.text, Run: run}
			t.Outcome = ReferenceFailed
			return t
		}
	}
	if t.compared() {
		right, judgeOutput = t.reference.Stdout, s.comparison.Judge
	}
	if s.Checker != nil && (t.compared() || withReference && s.Reference == nil) {
		judgeOutput = func(a *runner.Attempt) error { return s.check(t, a) }
	}
	t.Attempt = s.test.Try(in.text, right, judgeOutput)
	if t.Attempt == nil {
		t.err = s.test.Err()
	}
	return t
}

// timedReference returns the reference, with as much time as it may take just now.
func (s *search) timedReference() judge.Program {
	return runner.WithTimeout(s.Reference, s.pace.patience())
}

// check judges an output with the checker. A refusal counts only if the checker
// accepts the reference's output, since a broken one would blame every program.
// Its faults go in t, and do not stop the test, which may have no need of t.
func (s *search) check(t *trial, a *runner.Attempt) error {
	call := func(output string) (judge.Run, error) {
		files := map[string]string{"input.txt": a.Input, "output.txt": output, "answer.txt": a.Right}
		return s.Checker.Call(s.ctx, []string{"input.txt", "output.txt", "answer.txt"}, files, "")
	}
	run, err := call(a.Stdout)
	if err != nil || run.Outcome == "" {
		return err
	}
	if run.Outcome != judge.Crash {
		t.err = &Fault{Checker, a.Input, run}
		return nil
	}
	reason := cmp.Or(strings.TrimSpace(run.Stderr), strings.TrimSpace(run.Stdout))
	a.Outcome, a.Detail = judge.WrongAnswer, reason
	if t.compared() {
		run, err = call(a.Right)
		if err == nil && run.Outcome != "" {
			t.err = &Fault{Checker, a.Input, run}
		}
	}
	return err
}

// hint returns the option that might make a wrong answer right, and with HintTolerance its value.
func (s *search) hint(t *trial) (Hint, float64) {
	if t.Outcome != judge.WrongAnswer || s.Checker != nil {
		return NoHint, 0
	}
	lenient := runner.Comparison{IgnoreCase: true, Tolerance: s.Tolerance}
	if lenient.Diff(t.Stdout, t.Right) == nil {
		return HintIgnoreCase, 0
	}
	// Whole numbers that differ are a bug, however close they are.
	if s.Tolerance == 0 && strings.ContainsAny(t.Difference.Got.Text+t.Difference.Want.Text, ".eE") {
		for _, tolerance := range []float64{1e-6, 1e-5, 1e-4} {
			if (runner.Comparison{IgnoreCase: s.IgnoreCase, Tolerance: tolerance}).Diff(t.Stdout, t.Right) == nil {
				return HintTolerance, tolerance
			}
		}
	}
	return HintChecker, 0
}
