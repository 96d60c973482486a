package program

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"strings"
	"time"

	"divvy/solver/judge"
)

const (
	maxMemory = 512 << 20

	// A worker has this long past the limit to stop a program itself, and to answer.
	grace = time.Second
)

// An executable is a compiled program or a Python source. A worker holds several, by name.
type executable struct {
	host       *host
	name, data string
}

// prepare hands the executable to its worker, unless that has it.
func (e executable) prepare(ctx context.Context) error {
	if held, ok := e.host.holds[e.name]; ok && held == e.data {
		return nil
	}
	delete(e.host.holds, e.name)
	m := Message{Method: "prepare", Name: e.name, Data: e.data, Millis: toolPatience.Milliseconds(), Memory: maxMemory, Output: 1 << 20}
	answer, err := e.host.call(ctx, m, toolPatience)
	if err != nil {
		return err
	}
	if answer.Trace != "" {
		return &compileError{answer.Trace}
	}
	e.host.holds[e.name] = e.data
	return nil
}

// run runs the executable on a message's input, and holds it to a time limit.
func (e executable) run(ctx context.Context, m Message, limit time.Duration) (Answer, error) {
	if err := e.prepare(ctx); err != nil {
		return Answer{}, err
	}
	m.Method, m.Name, m.Millis, m.Memory = "run", e.name, limit.Milliseconds(), maxMemory
	answer, err := e.host.call(ctx, m, limit+grace)
	if errors.Is(err, errOverdue) || answer.Millis > float64(m.Millis) {
		answer.Limit, answer.Millis, err = "time", float64(m.Millis), nil
	}
	return answer, err
}

// A built is a program that is ready to run, for the length of one test. It is a [judge.Program].
type built struct {
	Source
	executable
	role Role
	cpp  *cppBuild // nil for Python

	limit     time.Duration
	minOutput int // the output limit, unless the input is long

	seed     maphash.Seed
	endings  map[uint64]ending // of the first run that failed on each input, by its hash
	lastCall Message
	passed   sample // of the inputs on which it ended normally

	strict bool // the checked build has found a fault that the ordinary one hides, and runs in its place
}

// No run can tell an endless recursion from one that is too deep.
const endlessRecursion = "endless recursion, unless it is only very deep"

// An ending says why a program did not end normally.
type ending struct {
	outcome judge.Outcome
	detail  string
	finding string
	line    int    // of the program, if it is known
	log     string // Python's traceback
	caveat  string // why the page may be to blame, and not the program

	overflowed bool // its stack
}

// Run implements [judge.Program].
func (b *built) Run(ctx context.Context, input string) (judge.Run, error) {
	return b.Call(ctx, nil, nil, input)
}

// WithTimeout returns the same program under another time limit.
func (b *built) WithTimeout(limit time.Duration) judge.Program { return extended{b, limit} }

type extended struct {
	*built
	limit time.Duration
}

func (e extended) Run(ctx context.Context, input string) (judge.Run, error) {
	return e.call(ctx, e.message(input), e.limit)
}

// Call is Run with arguments, and with files in the program's working folder.
func (b *built) Call(ctx context.Context, args []string, files map[string]string, stdin string) (judge.Run, error) {
	m := b.message(stdin)
	m.Args, m.Folder = args, files
	b.lastCall = m
	return b.call(ctx, m, b.limit)
}

func (b *built) call(ctx context.Context, m Message, limit time.Duration) (judge.Run, error) {
	answer, err := b.answer(ctx, m, limit)
	if err != nil {
		return judge.Run{}, err
	}
	run := judge.Run{Stdout: answer.Stdout, Stderr: answer.Stderr, CPU: time.Duration(answer.Millis * float64(time.Millisecond))}
	if !answer.failed() {
		b.passed.add(m.Data)
		return run, nil
	}
	e, key := b.readEnding(answer, limit), b.key(m)
	if b.role == Checker { // its stderr is its reason, and that is where Python writes a failed assert
		run.Stderr, e.log = run.Stderr+strings.ReplaceAll(e.log, `File "main.py"`, `File "checker.py"`), ""
	}
	if first, replay := b.endings[key]; !replay || first.outcome == judge.TimeLimit || m.Args != nil { // a timeout may be forgiven
		b.endings[key] = e
	}
	run.Outcome, run.Detail = e.outcome, e.detail
	return run, nil
}

func (b *built) answer(ctx context.Context, m Message, limit time.Duration) (Answer, error) {
	if b.strict {
		answer, err := b.checked().run(ctx, m, limit)
		if err != nil || answer.Limit == "" { // it needs more of everything, so passing a limit says nothing
			return answer, err
		}
	}
	return b.run(ctx, m, limit)
}

func (b *built) message(stdin string) Message {
	const answerPerByte = 10 // "1 " can have an answer of 19 digits
	return Message{Data: stdin, Output: max(b.minOutput, answerPerByte*len(stdin))}
}

func (b *built) key(m Message) uint64 { return maphash.String(b.seed, m.Data) }

// callOn returns the call that a failure on an input was about. A generator or
// a checker gets arguments instead, and its failure is its last.
func (b *built) callOn(input string) Message {
	if b.lastCall.Args != nil {
		return b.lastCall
	}
	return b.message(input)
}

func (b *built) readEnding(answer Answer, limit time.Duration) ending {
	e := ending{outcome: judge.Crash, detail: fmt.Sprintf("The %s crashed: exit status %d. A judge wants 0.", b.role, answer.Code)}
	switch {
	case answer.Trace != "" && b.Language == Python:
		e = readTraceback(answer, b.role)
	case answer.Trace != "":
		e = readTrap(answer, b.role, b.Code)
	}
	switch {
	case answer.Limit == "time":
		e.outcome, e.detail, e.log = judge.TimeLimit, fmt.Sprintf("Time limit exceeded: the %s was stopped after %g s.", b.role, limit.Seconds()), ""
		if e.line > 0 && e.finding == "" {
			e.finding = "this is where it was when its time ran out"
		}
	case answer.Limit == "output":
		e = ending{outcome: judge.OutputLimit, detail: fmt.Sprintf("Output limit exceeded: the %s printed far more than any answer needs, and was stopped.", b.role)}
	case answer.Limit == "memory" || e.outcome == judge.MemoryLimit:
		e.outcome, e.detail = judge.MemoryLimit, fmt.Sprintf("Memory limit exceeded: the %s asked for more than %d MB, and was stopped.", b.role, maxMemory>>20)
	case answer.Limit == "stack":
		e = ending{
			overflowed: true, finding: e.finding, line: e.line, log: e.log,
			outcome: judge.Crash, detail: "The stack overflowed: the recursion is endless or very deep, or a local array is very large.",
			caveat: "A browser allows only some thousands of nested calls, and a judge far more. " +
				fmt.Sprintf("If the recursion does end, or a local array is past the 64 MB that the page allows, the %s may be right.", b.role),
		}
	}
	return e
}
