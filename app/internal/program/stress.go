package program

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/solver"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

// searchTime is about how long a right program is tested for.
const searchTime = 12 * time.Second

// stress tests the program on one of our own problems.
func (t *test) stress(ctx context.Context) (*Result, error) {
	p, err := solver.Lookup(t.Problem)
	if err != nil {
		return nil, err
	}
	var only []int64
	if t.Only != nil {
		if only, err = t.Only.values(p); err != nil {
			return nil, fmt.Errorf("the input cannot be read: %w", err)
		}
	}
	b, err := t.build(ctx, Tested, Source{t.Language, t.Code})
	if err != nil {
		return nil, err
	}
	return t.conclude(ctx, func(string) (r *Result, err error) {
		if only != nil {
			t.status(Status{Doing: "Running"})
			r, err = runOnce(ctx, p, b, only)
		} else {
			r, err = search(ctx, p, b, t.Request, t.status)
		}
		if err != nil {
			return nil, err
		}
		if other := solvesInstead(ctx, p, b, r); other != nil {
			r.Caveat = fmt.Sprintf("It is right on the samples of %s. If that is its problem, switch to it at the top, and restore the program there.", other.Title)
		}
		return r, nil
	})
}

// solvesInstead returns another problem whose samples a failing program gets right, or nil.
func solvesInstead(ctx context.Context, p *problem.Problem, r *built, failure *Result) *problem.Problem {
	if failure.Verdict != judge.WrongAnswer {
		return nil
	}
	for _, other := range solver.Problems() {
		fails := func(sample []int64) bool {
			result, err := runOnce(ctx, other, r, sample)
			return err != nil || result.Verdict != judge.Accepted
		}
		if other != p && !slices.ContainsFunc(other.Samples, fails) {
			return other
		}
	}
	return nil
}

func search(ctx context.Context, p *problem.Problem, r *built, req Request, status func(Status)) (*Result, error) {
	report, err := judge.Stress(ctx, p, r, judge.Options{
		Seed: 1, Budget: searchTime, Timeout: req.Limit, First: req.First,
		Progress: func(doing string, done float64) {
			doing, _, _ = strings.Cut(doing, ",") // a screen reader would read out each count
			status(Status{Doing: strings.ToUpper(doing[:1]) + doing[1:], Done: done})
		},
	})
	if err != nil {
		return nil, err
	}
	if report.Verdict == judge.Accepted {
		report.Summary = "Accepted. " + report.Summary
	}
	failing, _ := p.Read(report.Input) // there is none if it was accepted
	return &Result{Report: *report, Values: failing.Values, input: report.Input}, nil
}
