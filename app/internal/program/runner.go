package program

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"divvy/solver/judge"
)

const (
	maxMemory = 512 << 20
	minOutput = 1 << 20 // a hundred times the longest right output within the contests' limits

	// A runner has this long past the limit to stop a program itself, and to answer.
	grace = time.Second
)

// A runner is a [judge.Program]: a compiled program or a Python source, in a worker that can be ended.
type runner struct {
	*hosted
	program  string
	limit    time.Duration
	read     func(Answer) ending // how a run that failed ended
	prepared bool

	endings map[string]ending // by input, for the one that is reported
}

// An ending says why a program did not end normally.
type ending struct {
	outcome judge.Outcome
	detail  string
	line    int    // of the program, if it is known
	log     string // Python's traceback
	excuse  string // why the page may be to blame, and not the program
}

// prepare hands the program to the worker, which it starts again if that was ended.
func (r *runner) prepare(ctx context.Context) error {
	if !r.running() {
		if err := r.load(ctx, nil); err != nil {
			return err
		}
	}
	answer, err := r.call(ctx, Message{Method: "prepare", Data: r.program, Millis: toolPatience.Milliseconds(), Memory: maxMemory, Output: minOutput}, toolPatience)
	if err == nil && answer.Trace != "" {
		return &compileError{answer.Trace}
	}
	r.prepared = err == nil
	return err
}

func (r *runner) answer(ctx context.Context, input string) (Answer, error) {
	if !r.prepared || !r.running() {
		if err := r.prepare(ctx); err != nil {
			return Answer{}, err
		}
	}
	const answerPerByte = 10 // "1 " can have an answer of 19 digits
	m := Message{Method: "run", Data: input, Millis: r.limit.Milliseconds(), Memory: maxMemory, Output: max(minOutput, answerPerByte*len(input))}
	answer, err := r.call(ctx, m, r.limit+grace)
	if errors.Is(err, errOverdue) || answer.Millis > float64(m.Millis) {
		answer.Limit, answer.Millis, err = "time", float64(m.Millis), nil
	}
	return answer, err
}

// Run implements [judge.Program].
func (r *runner) Run(ctx context.Context, input string) (judge.Run, error) {
	answer, err := r.answer(ctx, input)
	if err != nil {
		return judge.Run{}, err
	}
	run := judge.Run{Stdout: answer.Stdout, Stderr: answer.Stderr, CPU: time.Duration(answer.Millis * float64(time.Millisecond))}
	if answer.failed() {
		e := r.ending(answer)
		if _, replay := r.endings[input]; !replay {
			r.endings[input] = e
		}
		run.Outcome, run.Detail = e.outcome, e.detail
	}
	return run, nil
}

func (r *runner) ending(answer Answer) ending {
	e := ending{outcome: judge.Crash, detail: fmt.Sprintf("The program crashed: exit status %d. A judge wants 0.", answer.Code)}
	if answer.Trace != "" {
		e = r.read(answer)
	}
	switch {
	case answer.Limit == "time":
		e.outcome, e.detail, e.log = judge.TimeLimit, fmt.Sprintf("Time limit exceeded: the program was stopped after %g s.", r.limit.Seconds()), ""
	case answer.Limit == "output":
		e = ending{outcome: judge.OutputLimit, detail: "Output limit exceeded: the program printed far more than any answer needs, and was stopped."}
	case answer.Limit == "memory" || e.outcome == judge.MemoryLimit:
		e.outcome, e.detail = judge.MemoryLimit, fmt.Sprintf("Memory limit exceeded: the program asked for more than %d MB, and was stopped.", maxMemory>>20)
	case answer.Limit == "stack":
		e = ending{
			outcome: judge.Crash, detail: "The stack overflowed: the recursion is endless or very deep, or a local array is very large.",
			excuse: "A browser allows only some thousands of nested calls, and a judge far more. " +
				"If the recursion does end, or a local array is past the 64 MB that the page allows, the program may be right.",
		}
	}
	return e
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}
