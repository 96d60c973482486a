package program

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/solver/judge"
	"divvy/solver/problem"
)

// An Input is the page's own: a text in any form that the reader takes, or a recipe.
type Input struct {
	Text   string
	Recipe *problem.Recipe
}

func (in *Input) values(p *problem.Problem) ([]int64, error) {
	if in.Recipe != nil {
		return p.Generate(*in.Recipe)
	}
	read, err := p.Read(in.Text)
	return read.Values, err
}

// runOnce judges a program on one input, which it gets in the judge's format.
func runOnce(ctx context.Context, p *problem.Problem, program judge.Program, values []int64) (*Result, error) {
	right, err := p.Solve(values, "", &problem.Meter{Poll: func(float64) error {
		time.Sleep(time.Nanosecond) // lets the message in that would end ctx
		return ctx.Err()
	}})
	if err != nil {
		return nil, err
	}
	input := problem.FormatInput(values)
	run, err := program.Run(ctx, input)
	if err != nil {
		return nil, err
	}
	r := &Result{input: input, Report: judge.Report{
		Verdict: run.Outcome, Summary: run.Detail, Runs: 1, MaxCPUMs: run.CPU.Milliseconds(),
		Output: start(run.Stdout), Right: start(p.FormatOutput(right)), Stderr: run.Stderr,
	}}
	if r.Verdict == "" {
		r.compare(p, values, right, run.Stdout)
	}
	if outside := p.Contest.Check(values); outside != nil && r.Verdict != judge.Accepted {
		r.Notes = append(r.Notes, fmt.Sprintf("No judge would give this input, so the program need not handle it: %v.", outside))
	}
	return r, nil
}

// compare judges an output as strictly as a judge does.
func (r *Result) compare(p *problem.Problem, values, right []int64, output string) {
	const mostReasons = 3
	got, unreadable := judge.Tokens(output)
	switch {
	case unreadable != nil:
		r.Verdict, r.Summary = judge.WrongAnswer, fmt.Sprintf("Wrong answer: in the output, %v.", unreadable)
		return
	case slices.Equal(got, right):
		r.Verdict, r.Summary = judge.Accepted, fmt.Sprintf("Accepted: the output is right for this input. It took %d ms.", r.MaxCPUMs)
		return
	case len(got) != len(right):
		r.Verdict, r.Summary = judge.WrongAnswer, fmt.Sprintf("Wrong answer: the program printed %s, not %d.", problem.Count(len(got), "number"), len(right))
		return
	}
	refute, wrong := p.Refuter(values), 0
	for i := range right {
		if got[i] == right[i] {
			continue
		}
		if wrong++; wrong == 1 {
			r.Row, r.At = i+1, max(0, got[i])
		}
		if row := p.RowNumber(i); wrong <= mostReasons {
			r.Reasons = append(r.Reasons, fmt.Sprintf("%s = %d: got %d, want %d. %s", p.RowName, row, got[i], right[i], refute(row, got[i], right[i])))
		}
	}
	r.Verdict, r.Summary = judge.WrongAnswer, fmt.Sprintf("Wrong answer: %d of %d wrong.", wrong, len(right))
}

// start returns as much of an output as is worth showing. It is cut between numbers.
func start(output string) string {
	const most = 4000
	if len(output) <= most {
		return output
	}
	return strings.TrimRight(output[:most], "-0123456789") + "…"
}
