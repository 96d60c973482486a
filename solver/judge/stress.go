package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"divvy/solver/problem"
)

// Stress searches for an input within the contest's limits on which a program
// fails, and shrinks it. If ctx ends once a failure is known, that is reported.
func Stress(ctx context.Context, p *problem.Problem, program Program, o Options) (*Report, error) {
	r := &Report{Verdict: Accepted, Complete: true}
	began := time.Now()
	spent := func() float64 { return float64(time.Since(began)) / float64(o.Budget) }
	try := func(values []int64) (Run, error) {
		if o.Progress != nil {
			o.Progress(problem.Count(r.Runs, "run"), min(1, spent()))
		}
		run, err := program.Run(ctx, problem.FormatInput(values))
		r.Runs++
		r.MaxCPUMs, r.MaxMemoryKB = max(r.MaxCPUMs, run.CPU.Milliseconds()), max(r.MaxMemoryKB, run.MemoryKB)
		if got, unreadable := Tokens(run.Stdout); run.Outcome == "" && (unreadable != nil || !slices.Equal(got, solve(p, values))) {
			run.Outcome, run.Detail = WrongAnswer, "Wrong answer."
		}
		return run, err
	}
	for i, phase := range slices.Insert(StressInputs(p, o.Seed), 0, slices.Values(o.First)) {
		for values := range phase {
			if i == 1 && spent() > 0.25 || i == 3 && spent() > 0.7 {
				break
			}
			worst, err := try(values)
			if err != nil {
				return nil, err
			}
			if worst.Outcome == "" {
				continue
			}
			values = Shrink(ctx, p.Contest, values, func(values []int64) bool {
				run, err := try(values)
				if err != nil || run.Outcome != worst.Outcome {
					return false
				}
				worst = run
				return true
			})
			r.Verdict, r.Summary, r.Complete = worst.Outcome, worst.Detail, i == 3
			r.Input, r.Right = problem.FormatInput(values), p.FormatOutput(solve(p, values))
			r.Output, r.Stderr = worst.Stdout, worst.Stderr
			return r, nil
		}
	}
	r.Summary = fmt.Sprintf("No failure in %s.", problem.Count(r.Runs, "run"))
	return r, nil
}
