package job

import (
	"errors"
	"fmt"

	"divvy/app/internal/view"
	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

// An Engine answers requests. It remembers the last input and its answers, so
// that looking around in them is quick. The zero Engine is ready.
type Engine struct {
	revision int
	problem  *problem.Problem
	text     string
	input    problem.Input
	readErr  error

	algorithm string
	answers   []int64
	view      view.View

	output  string
	verdict *judge.Verdict
}

// Do answers a request. If m stops it, the reply means nothing.
func (e *Engine) Do(r Request, m *problem.Meter) Reply {
	reply, err := e.do(r, m)
	if err != nil {
		reply = Reply{Error: err.Error()}
	}
	reply.Number = r.Number
	return reply
}

func (e *Engine) do(r Request, m *problem.Meter) (Reply, error) {
	p, err := solver.Lookup(r.Problem)
	if err != nil {
		return Reply{}, err
	}
	if !r.Kind.NeedsInput() {
		return doSuite(p, r, m)
	}
	if e.revision != r.Revision {
		e.load(p, r)
	}
	switch {
	case r.Kind == Read:
		return Reply{Reading: e.reading(r)}, nil
	case r.Kind == ExportInput:
		return e.file("in", e.text), nil
	case r.Kind == Rewrite && r.Arg >= 0:
		return Reply{Text: problem.FormatInput(e.input.Alternatives[r.Arg].Values)}, nil
	case e.readErr != nil:
		return Reply{}, e.readErr
	case r.Kind == Rewrite:
		return Reply{Text: problem.FormatInput(e.input.Values)}, nil
	case r.Kind == PastedOutput:
		return Reply{Text: e.input.Output}, nil
	case r.Kind == Time:
		return Reply{Lap: timeAlgorithm(p, e.input.Values, p.Algorithms[r.Arg].Name, m)}, nil
	}

	if err := e.solve(r.Algorithm, m); err != nil {
		return Reply{}, err
	}
	switch r.Kind {
	case Show:
		return Reply{Answers: e.show(r, m)}, nil
	case Step:
		return Reply{At: e.view.Step(r.At, r.Arg == 1, m)}, nil
	}
	return e.export(r, m), nil
}

// NeedsInput reports whether requests of this kind are about the input, and not a test suite.
func (k Kind) NeedsInput() bool { return k < Audit }

func (e *Engine) load(p *problem.Problem, r Request) {
	*e = Engine{revision: r.Revision, problem: p, text: r.Text}
	if r.Recipe == nil {
		e.input, e.readErr = p.Read(r.Text)
	} else if e.input.Values, e.readErr = p.Generate(*r.Recipe); e.readErr == nil {
		e.text = problem.FormatInput(e.input.Values)
	}
}

func (e *Engine) reading(r Request) *Reading {
	in := e.input
	reading := &Reading{Notes: in.Notes, N: len(in.Values), HasOutput: in.Output != "", Preview: fmt.Sprintf("%.160s", e.text)}
	for _, a := range in.Alternatives {
		reading.Alternatives = append(reading.Alternatives, a.Label)
	}
	// A link holds the values, not the paste, so that it never depends on a guess.
	data := link.Data{Problem: e.problem, Text: e.text, Recipe: r.Recipe, Output: r.Output}
	if e.readErr != nil {
		reading.Error = e.readErr.Error()
		reading.Place, _ = errors.AsType[*problem.Error](e.readErr)
	} else {
		data.Text = problem.FormatInput(in.Values)
		reading.Outside = message(e.problem.Contest.Check(in.Values))
		reading.NotStrict = message(problem.CheckFormat(e.text, in.Values))
	}
	const longestFaulty = 1 << 20 // a refusal should not wait for a link
	if e.readErr == nil || len(e.text) <= longestFaulty {
		reading.Link, _ = link.Encode(data)
	}
	return reading
}

func (e *Engine) solve(algorithm string, m *problem.Meter) error {
	if e.answers != nil && e.algorithm == algorithm {
		return nil
	}
	answers, err := e.problem.Solve(e.input.Values, algorithm, m)
	if err == nil {
		e.algorithm, e.answers, e.view = algorithm, answers, view.New(e.problem, e.input.Values, answers)
	}
	return err
}

func message(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
