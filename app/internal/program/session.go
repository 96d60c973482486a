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
		compiler: &compiler{host: newHost(CPP, "clang.js"), turn: make(chan struct{}, 1)},
		wasi:     newHost(CPP, "cpp.js"),
		python:   newHost(Python, "python.js"),
		builds:   map[Role]*cppBuild{},
	}
}

// Warm does ahead of time what a test of some code would start with: it starts the runtime and builds
// the code. It does nothing if that takes a download, or if the runtime has been started before.
func (s *Session) Warm(ctx context.Context, source Source) {
	h := s.compiler.host
	if source.Language == Python {
		h = s.python
	}
	if !source.Language.RunsHere() || h.started {
		return
	}
	if h.load(ctx, true, nil) == nil {
		// The test meets any error again, and tells it.
		_, _ = s.newTest(Request{}, func(Status) {}).build(ctx, Tested, source)
	}
}

// A test is a request under way.
type test struct {
	*Session
	Request
	send     func(Status)
	programs map[Role]*built
}

func (s *Session) newTest(req Request, send func(Status)) *test {
	return &test{Session: s, Request: req, send: send, programs: map[Role]*built{}}
}

// status tells how far the test has come, with all that is known at once of a failure.
func (t *test) status(s Status) {
	if s.Found != nil {
		found := *s.Found
		t.describe(&found)
		s.Found = &found
	}
	t.send(s)
}

// Test compiles a program and judges it. An error means that there is no verdict, and says why
// in words for the user. If ctx ends once a failure is known, that is the result, as it stands.
func (s *Session) Test(ctx context.Context, req Request, status func(Status)) (*Result, error) {
	t := s.newTest(req, status)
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
	b := &built{Source: source, role: role, limit: t.Limit, minOutput: 1 << 20, seed: maphash.MakeSeed(), endings: map[uint64]ending{}}
	if t.Comparison != nil {
		b.minOutput = 32 << 20
	}
	build, explainRefusal := t.buildCPP, explainCPPRefusal
	if source.Language == Python {
		build, explainRefusal = t.buildPython, explainPythonRefusal
	}
	err := build(ctx, b)
	if log := refusal(err); log != "" {
		r := explainRefusal(log)
		r.Verdict, r.Summary, r.Role = CompileError, fmt.Sprintf("The %s does not compile.", role), role
		r.locate(source.Code)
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

// conclude runs a search on the programs that were built, and adds to its result what only their
// runtimes can tell. If a checked build finds a fault that the search missed, it searches
// again with that build. The search must then try first before all other inputs.
func (t *test) conclude(ctx context.Context, search func(first string) (*Result, error)) (*Result, error) {
	if build := t.programs[Tested].cpp; build != nil {
		go t.compiler.buildChecked(ctx, build) // check waits for it, and meets any error again
	}
	r, err := search("")
	if err != nil {
		return nil, err
	}
	t.describe(r)
	if hidden := t.check(ctx, r); hidden != nil {
		hidden.program.strict, hidden.program.endings = true, map[uint64]ending{}
		again, err := search(hidden.input)
		switch {
		case err == nil && (again.Verdict != judge.Accepted || r.Verdict == judge.Accepted):
			r = again
			t.describe(r)
			t.check(ctx, r)
		case r.Verdict == judge.Accepted:
			return nil, err
		}
	}
	if r.Verdict == judge.Accepted && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return r, nil
}

// atFault returns the program that a result is about.
func (t *test) atFault(r *Result) *built { return t.programs[cmp.Or(r.Role, Tested)] }

// describe adds to a result what is known of it with no further run.
func (t *test) describe(r *Result) {
	b := t.atFault(r)
	if r.Verdict != judge.Accepted && r.Verdict != judge.WrongAnswer {
		e := b.endings[b.key(b.callOn(r.Input))]
		r.Finding, r.Line, r.Log, r.Caveat = e.finding, e.line, e.log, cmp.Or(r.Caveat, e.caveat)
		r.locate(b.Code)
	}
	if b.cpp != nil {
		b.cpp.describe(r, b.role)
	}
	if r.Verdict == judge.Accepted || r.Verdict == judge.TimeLimit {
		r.note("Times are this browser's, which can be several times slower than a judge.")
	}
	if r.Caveat != "" { // then the runs say nothing sure about the program
		r.Mistakes, r.Diagnosis, r.Patterns = nil, nil, nil
	}
}
