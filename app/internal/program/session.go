// Package program tests a contestant's C++ or Python in the browser. The
// scripts in web/runtimes only host the runtimes: how a program is compiled,
// what its failure means, and what is said about it, is all here.
package program

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/solver"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

// A Request asks for a test of a program.
type Request struct {
	Problem  string
	Language Language
	Code     string
	Limit    time.Duration // for one run

	Only  *Input    // the one input to run it on; without it, a failing input is searched for
	First [][]int64 // inputs that failed before
}

// A Status says how far a test has come.
type Status struct {
	Doing string
	Done  float64 // from 0 to 1, where 0 is not known
	Found *Result // the failure, while its line is still being looked for
}

// CompileError is the verdict for a program that never ran.
const CompileError judge.Outcome = "compile-error"

// A Result is what a test found.
type Result struct {
	judge.Report
	Values []int64 // the failing input of a search

	Finding string // what the compiler or a checked build objects to
	Line    int    // where that, or the crash, is in the program; 0 if it is not known
	Source  string // that line's text
	Log     string // the compiler's messages, or Python's traceback
	Excuse  string // why the page may be to blame, and not the program

	input string
	limit time.Duration
}

// DependsOnLimit reports whether the verdict might be another under a different time limit.
func (r *Result) DependsOnLimit(limit time.Duration) bool {
	return r.Verdict == judge.TimeLimit || r.MaxCPUMs > limit.Milliseconds()
}

// A subject is a program in one language.
type subject interface {
	// build loads the runtime and compiles. It fails with a compileError if the program is at fault.
	build(context.Context, func(Status)) (*runner, error)
	// refused explains the log of a compileError.
	refused(log string) *Result
	// adapt reports whether a failure was the page's fault, which the next build makes up for.
	adapt(context.Context, *Result, func(Status)) bool
	// examine adds to a failure what is particular to the language.
	examine(context.Context, *Result, func(Status)) error
}

// A Session tests one program at a time, and keeps the runtimes loaded between them.
type Session struct {
	compiler     compiler
	wasi, python hosted
	built        *cppBuild
}

// NewSession returns a session that starts its workers, by their scripts' URLs, as it needs them.
func NewSession(runtimes Runtimes, start func(url string) Worker) *Session {
	return &Session{
		compiler: compiler{hosted: hosted{script: "clang.js", files: runtimes[CPP], start: start}},
		wasi:     hosted{script: "cpp.js", files: runtimes[CPP], start: start},
		python:   hosted{script: "python.js", files: runtimes[Python], start: start},
	}
}

// Test compiles a program and judges it. An error means that there is no
// verdict, and says why in words for the user.
func (s *Session) Test(ctx context.Context, req Request, status func(Status)) (*Result, error) {
	p, err := solver.Lookup(req.Problem)
	if err != nil {
		return nil, err
	}
	var only []int64
	if req.Only != nil {
		if only, err = req.Only.values(p); err != nil {
			return nil, fmt.Errorf("the input cannot be read: %w", err)
		}
	}
	result, err := s.test(ctx, p, req, only, status)
	if failed, ok := errors.AsType[*loadError](err); ok {
		return nil, fmt.Errorf("%s could not be loaded (%.200s). Check your connection", req.Language.Name(), failed.cause)
	} else if err != nil {
		return nil, fmt.Errorf("%s stopped working in this browser (%.200s). That is no verdict on the program", req.Language.Name(), err)
	}
	if lines := strings.Split(req.Code, "\n"); 1 <= result.Line && result.Line <= len(lines) {
		result.Source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[result.Line-1]))
	}
	return result, nil
}

func (s *Session) test(ctx context.Context, p *problem.Problem, req Request, only []int64, status func(Status)) (*Result, error) {
	var program subject = &cppProgram{s, req.Code}
	if req.Language == Python {
		program = &pythonProgram{s, req.Code}
	}
	r, err := program.build(ctx, status)
	if log := refusal(err); log != "" {
		result := program.refused(log)
		result.Verdict, result.Summary, result.Log = CompileError, "The program does not compile.", fmt.Sprintf("%.6000s", log)
		return result, nil
	} else if err != nil {
		return nil, err
	}
	r.limit, r.endings = req.Limit, map[string]ending{}

	var result *Result
	if only != nil {
		status(Status{Doing: "Running"})
		result, err = runOnce(ctx, p, r, only)
	} else {
		result, err = search(ctx, p, r, req, status)
	}
	if err != nil {
		return nil, err
	}
	if result.Verdict == judge.Accepted || result.Verdict == judge.TimeLimit {
		result.Notes = append(result.Notes, "Times are this browser's, which can be several times slower than a judge.")
	}
	if result.Verdict == judge.Accepted {
		return result, nil
	}
	e := r.endings[result.input]
	result.Line, result.Log, result.Excuse, result.limit = e.line, e.log, e.excuse, req.Limit
	if program.adapt(ctx, result, status) {
		return s.test(ctx, p, req, only, status)
	}
	if other := solvesInstead(ctx, p, r, result); other != nil {
		result.Excuse = fmt.Sprintf("It is right on the samples of %s. If that is its problem, switch to it at the top, and restore the program there.", other.Title)
	}
	if err := program.examine(ctx, result, status); err != nil {
		result.Notes = append(result.Notes, "The checked build, which looks for the faulty line, could not be run.")
	}
	if result.Excuse != "" { // then the runs say nothing sure about the program
		result.Mistakes, result.Diagnosis, result.Patterns = nil, nil, nil
	}
	return result, nil
}

// solvesInstead returns another problem whose samples a failing program gets right, or nil.
func solvesInstead(ctx context.Context, p *problem.Problem, r *runner, failure *Result) *problem.Problem {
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

// searchTime is about how long a right program is tested for.
const searchTime = 12 * time.Second

func search(ctx context.Context, p *problem.Problem, r *runner, req Request, status func(Status)) (*Result, error) {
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

func loading(what string, status func(Status)) func(done float64) {
	status(Status{Doing: "Loading " + what})
	return func(done float64) {
		if done < 1 {
			status(Status{Doing: "Downloading " + what, Done: done})
		} else {
			status(Status{Doing: "Starting " + what})
		}
	}
}
