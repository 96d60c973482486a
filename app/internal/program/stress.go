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

// stress tests the program on one of our own problems.
func (t *test) stress(ctx context.Context) (*Result, error) {
	p, err := solver.Lookup(t.Problem)
	if err != nil {
		return nil, err
	}
	options := judge.Options{Seed: 1, Budget: searchTime, Timeout: t.Limit, First: t.First, Watch: t.watch}
	if t.Only != nil {
		options.Only, err = t.Only.values(p)
		if err != nil {
			return nil, fmt.Errorf("the input cannot be read: %w", err)
		}
	}
	b, err := t.build(ctx, Tested, Source{t.Language, t.Code})
	if err != nil {
		return nil, err
	}
	return t.conclude(ctx, func(first string) (*Result, error) {
		if first != "" && t.Only == nil {
			read, err := p.Read(first)
			if err != nil {
				return nil, err
			}
			options.First = [][]int64{read.Values}
		}
		report, err := judge.Stress(ctx, p, b, options)
		if err != nil {
			return nil, err
		}
		r := &Result{Report: *report}
		switch {
		case t.Only != nil:
			r.Values = nil // the page has them, and they may be millions
		case r.Verdict == judge.Accepted:
			r.Summary = "Accepted. " + r.Summary
		}
		if other := solvesInstead(ctx, p, b, r); other != nil {
			r.Caveat = fmt.Sprintf("It is right on the samples of %s. If that is its problem, switch to it at the top, and restore the program there.", other.Title)
		}
		return r, nil
	})
}

// watch passes on the status of a search. It leaves out the count of runs, which a screen reader would read out each time.
func (t *test) watch(s judge.Status) {
	status := Status{Doing: strings.ToUpper(string(s.Stage[:1])) + string(s.Stage[1:]), Done: s.Done}
	if s.Found != nil {
		status.Found = &Result{Report: *s.Found}
	}
	t.status(status)
}

// solvesInstead returns another problem whose samples a failing program gets right, or nil.
func solvesInstead(ctx context.Context, p *problem.Problem, b *built, failure *Result) *problem.Problem {
	if failure.Verdict != judge.WrongAnswer {
		return nil
	}
	for _, other := range solver.Problems() {
		fails := func(sample []int64) bool {
			report, err := judge.Stress(ctx, other, b, judge.Options{Only: sample, Timeout: b.limit})
			return err != nil || report.Verdict != judge.Accepted
		}
		if other != p && !slices.ContainsFunc(other.Samples, fails) {
			return other
		}
	}
	return nil
}
