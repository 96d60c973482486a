// Package program tests a contestant's C++ or Python in the browser. The
// scripts in web/runtimes only host the runtimes: how a program is compiled,
// what its failure means, and what is said about it, is all here.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"strings"
	"time"

	"divvy/solver/judge"
)

// A Source is the code of one program.
type Source struct {
	Language Language
	Code     string
}

// A Role is the part that a program has in a test. The empty one means Tested.
type Role string

// The roles. Only a [Comparison] has the last three.
const (
	Tested    Role = "program"
	Reference Role = "reference"
	Generator Role = "generator"
	Checker   Role = "checker"
)

// A Request asks for a test of a program.
type Request struct {
	Problem    string
	Comparison *Comparison // in place of a problem
	Language   Language
	Code       string
	Limit      time.Duration // for one run

	Only  *Input    // the one input to run it on; without it, a failing input is searched for
	First [][]int64 // inputs that failed before
}

// A Status says how far a test has come.
type Status struct {
	Doing string
	Done  float64 // from 0 to 1, where 0 is not known
	Found *Result // the failure, as far as it is known
}

// CompileError is the verdict for a program that never ran.
const CompileError judge.Outcome = "compile-error"

// A Result is what a test found.
type Result struct {
	judge.Report
	Values []int64 // the failing input of a search

	Role     Role   // the program that the fields below are about
	Finding  string // what the compiler or a checked build objects to
	Line     int    // where that, or the crash, is in the program; 0 if it is not known
	Source   string // that line's text
	Log      string // the compiler's messages, or Python's traceback
	Caveat   string // why the page may be to blame, and not the program
	Warnings []Warning

	input string
}

// A Warning is one of the compiler's that means a bug.
type Warning struct {
	Line int
	Text string
}

// DependsOnLimit reports whether the verdict might be another under a different time limit.
func (r *Result) DependsOnLimit(limit time.Duration) bool {
	return r.Verdict == judge.TimeLimit || r.MaxCPUMs > limit.Milliseconds()
}

func (r *Result) quoteLine(code string) {
	if lines := strings.Split(code, "\n"); 1 <= r.Line && r.Line <= len(lines) {
		r.Source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[r.Line-1]))
	}
}

// A Session does one test at a time. Between them it keeps the runtimes
// loaded, and the last program of each role built.
type Session struct {
	compiler     *compiler
	wasi, python *host
	builds       map[Role]*cppBuild
}

// NewSession returns a session that starts its workers, by their scripts' URLs, as it needs them.
func NewSession(runtimes Runtimes, start func(url string) Worker) *Session {
	newHost := func(l Language, script string) *host {
		return &host{language: l, script: script, files: runtimes[l], start: start}
	}
	return &Session{
		compiler: &compiler{host: newHost(CPP, "clang.js")},
		wasi:     newHost(CPP, "cpp.js"),
		python:   newHost(Python, "python.js"),
		builds:   map[Role]*cppBuild{},
	}
}

// Warm does what it can of a test of some code before that is asked for: if the code's
// runtime is cached but not running, it starts it, and builds the code. It downloads nothing.
func (s *Session) Warm(ctx context.Context, source Source) {}

// A test is a request under way.
type test struct {
	*Session
	Request
	status   func(Status)
	programs map[Role]*built
}

// Test compiles a program and judges it. An error means that there is no verdict, and says why
// in words for the user. If ctx ends once a failure is known, that is the result, as it stands.
func (s *Session) Test(ctx context.Context, req Request, status func(Status)) (*Result, error) {
	t := &test{Session: s, Request: req, status: status, programs: map[Role]*built{}}
	run := t.stress
	if req.Comparison != nil {
		run = t.compare
	}
	result, err := run(ctx)
	if refused, ok := errors.AsType[*refusedError](err); ok {
		return refused.result, nil
	}
	return result, err
}

// A refusedError ends a test with the verdict that one of its programs does not compile.
type refusedError struct{ result *Result }

func (e *refusedError) Error() string { return e.result.Summary }

// build loads a program's runtime and compiles it, unless that is done already.
func (t *test) build(ctx context.Context, role Role, source Source) (*built, error) {
	// One is a hundred times the longest right output of our own problems, and the other fits a generator's.
	b := &built{Source: source, limit: t.Limit, minOutput: 1 << 20, seed: maphash.MakeSeed(), endings: map[uint64]ending{}}
	if t.Comparison != nil {
		b.minOutput = 32 << 20
	}
	build, explainRefusal := t.buildCPP, explainCPPRefusal
	if source.Language == Python {
		build, explainRefusal = t.buildPython, explainPythonRefusal
	}
	err := build(ctx, role, b)
	if log := refusal(err); log != "" {
		r := explainRefusal(log)
		r.Verdict, r.Summary, r.Role, r.Log = CompileError, fmt.Sprintf("The %s does not compile.", role), role, fmt.Sprintf("%.6000s", log)
		r.quoteLine(source.Code)
		return nil, &refusedError{r}
	}
	t.programs[role] = b
	return b, err
}

// load starts a host's worker, and tells how that goes.
func (t *test) load(ctx context.Context, h *host, what string) error {
	if h.running() {
		return nil
	}
	t.status(Status{Doing: "Loading " + what})
	return h.load(ctx, false, func(done float64) {
		if done < 1 {
			t.status(Status{Doing: "Downloading " + what, Done: done})
		} else {
			t.status(Status{Doing: "Starting " + what})
		}
	})
}

// conclude runs a search on the programs that were built, and adds to its result what only
// their runtimes can tell. The search must try first, unless that is empty, before all other inputs.
func (t *test) conclude(ctx context.Context, search func(first string) (*Result, error)) (*Result, error) {
	r, err := search("")
	if err != nil {
		return nil, err
	}
	if r.Verdict == judge.Accepted || r.Verdict == judge.TimeLimit {
		r.Notes = append(r.Notes, "Times are this browser's, which can be several times slower than a judge.")
	}
	if r.Verdict == judge.Accepted {
		return r, nil
	}
	b := t.programs[cmp.Or(r.Role, Tested)]
	call := b.callOn(cmp.Or(r.input, r.Input))
	e := b.endings[maphash.String(b.seed, call.Data)]
	r.Finding, r.Line, r.Log, r.Caveat = e.finding, e.line, e.log, cmp.Or(r.Caveat, e.caveat)
	if b.cpp != nil && t.explainCPP(ctx, b, call, r) != nil {
		r.Notes = append(r.Notes, "The checked build, which looks for the faulty line, could not be run.")
	}
	if r.Caveat != "" { // then the runs say nothing sure about the program
		r.Mistakes, r.Diagnosis, r.Patterns = nil, nil, nil
	}
	r.quoteLine(b.Code)
	return r, nil
}
