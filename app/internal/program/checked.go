package program

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/solver/judge"
)

// The checked build of a C++ program stops at an index out of range and its kin, and
// fills with junk what was never set. It is many times slower than the ordinary build.
const (
	// Each of the two parts of a sample is checked for about this long.
	checkTime = time.Second
	// One run of it may take this long, unless the time limit is less.
	checkLimit = 5 * time.Second
)

// Checks are what only a checked build tells of a run: see web/runtimes/checks.cpp.
type Checks struct {
	Fault   *Fault   // what stopped it
	Lapse   *Fault   // its first overflow or the like, after which it went on
	Samples []string // stack traces, from when its time was up
}

// A Fault is something that the language leaves undefined.
type Fault struct {
	Cause string
	Line  int // 0 if only the trace can tell, and -1 if that cannot either
	Trace string
}

func (f *Fault) finding() string {
	if _, message, ok := strings.Cut(f.Cause, " failed: "); ok { // the library's, after its own source
		return strings.TrimSpace(message)
	}
	return f.Cause
}

// A sample has some of a search's inputs: the first short ones, and the longest, which may be short too.
type sample struct{ short, longest []string }

func (s *sample) add(input string) {
	const shortBytes, mostShort, mostLong = 1000, 1000, 3
	if len(input) <= shortBytes && len(s.short) < mostShort {
		s.short = append(s.short, input)
	}
	if !slices.Contains(s.longest, input) {
		s.longest = append(s.longest, input)
		slices.SortStableFunc(s.longest, func(a, b string) int { return len(b) - len(a) })
		s.longest = s.longest[:min(len(s.longest), mostLong)]
	}
}

// A hiddenFault is one that a program's ordinary build shows only at times, if at all.
type hiddenFault struct {
	program *built
	input   string
}

func (b *built) checked() executable { return executable{b.host, b.name + ", checked", b.cpp.checked} }

func (t *test) runChecked(ctx context.Context, b *built, m Message) (Answer, error) {
	if err := t.compiler.buildChecked(ctx, b.cpp); err != nil {
		return Answer{}, err
	}
	return b.checked().run(ctx, m, min(b.limit, checkLimit))
}

// check adds to a result what the checked builds say of it. It returns a fault that calls for another search, or nil.
func (t *test) check(ctx context.Context, r *Result) *hiddenFault {
	check := t.checkFailure
	if r.Verdict == judge.Accepted {
		check = t.checkPass
	}
	hidden, err := check(ctx, r)
	switch {
	case err != nil && ctx.Err() != nil:
		r.note("The checked build, which looks for the faulty line, was skipped.")
	case err != nil:
		r.note("The checked build, which looks for an index out of range and the like, could not be run.")
	}
	return hidden
}

// checkPass runs a program that passed on a sample of its inputs.
func (t *test) checkPass(ctx context.Context, r *Result) (*hiddenFault, error) {
	b := t.programs[Tested]
	if b.cpp == nil || b.strict {
		return nil, nil
	}
	t.send(Status{Doing: "Running a checked build"})
	if err := t.compiler.buildChecked(ctx, b.cpp); err != nil {
		return nil, err
	}
	const fewest = 20 // of the short inputs, however slow the machine is
	var lapse *Fault
	for _, part := range []struct {
		inputs []string
		fewest int
	}{{b.passed.short, fewest}, {b.passed.longest, 1}} {
		began := time.Now()
		for i, input := range part.inputs {
			if i >= part.fewest && time.Since(began) > checkTime {
				break
			}
			answer, err := t.runChecked(ctx, b, b.message(input))
			if err != nil {
				return nil, err
			}
			if answer.Limit != "" {
				r.note("The checked build, which is slower and needs more stack, could not finish every input that it was given.")
				break
			}
			if answer.failed() || b.printsOtherwise(ctx, b.message(input), answer) {
				return &hiddenFault{b, input}, nil
			}
			lapse = cmp.Or(lapse, answer.Lapse)
		}
	}
	if lapse != nil {
		where := "The program"
		if line := t.lineOf(ctx, b, lapse); line > 0 {
			where = fmt.Sprint("Line ", line)
		}
		r.note(fmt.Sprintf("%s has %s. That changed no answer here, but the language leaves its result undefined.", where, lapse.finding()))
	}
	return nil, nil
}

// printsOtherwise reports whether the ordinary build prints something else than the checked one
// did. It must print the same twice, or else the cause may be the clock or a random seed.
func (b *built) printsOtherwise(ctx context.Context, m Message, checked Answer) bool {
	once, err := b.run(ctx, m, b.limit)
	if err != nil || once.failed() || once.Stdout == checked.Stdout {
		return false
	}
	replayed, err := b.checked().run(ctx, m, b.limit)
	if err != nil || replayed.Stdout != checked.Stdout {
		return false
	}
	twice, err := b.run(ctx, m, b.limit)
	return err == nil && twice.Stdout == once.Stdout
}

// checkFailure runs the failing input on the program at fault, and for a wrong answer on the reference too.
func (t *test) checkFailure(ctx context.Context, r *Result) (*hiddenFault, error) {
	b, input := t.atFault(r), r.Input
	if b.cpp != nil {
		t.send(Status{Doing: "Looking for the line, in a checked build", Found: r})
		answer, err := t.runChecked(ctx, b, b.callOn(input))
		if err != nil {
			return nil, err
		}
		t.explain(ctx, b, answer, r)
		if answer.Fault != nil && b == t.programs[Tested] && !b.strict && r.Caveat == "" {
			return &hiddenFault{b, input}, nil
		}
	}
	if reference := t.programs[Reference]; r.Verdict == judge.WrongAnswer && reference != nil && reference.cpp != nil && !reference.strict {
		t.send(Status{Doing: "Checking the reference", Found: r})
		answer, err := t.runChecked(ctx, reference, reference.message(input))
		if answer.Fault != nil {
			return &hiddenFault{reference, input}, nil
		}
		return nil, err
	}
	return nil, nil
}

// explain gives a failure the cause and the line that the checked build's run of it shows.
func (t *test) explain(ctx context.Context, b *built, checked Answer, r *Result) {
	e := b.endings[b.key(b.callOn(r.Input))]
	timedOut := e.outcome == judge.TimeLimit
	switch {
	case checked.Fault != nil:
		r.Finding, r.Line = checked.Fault.finding(), t.lineOf(ctx, b, checked.Fault)
	case checked.Limit == "stack" && (timedOut || e.overflowed): // the optimizer makes a loop of some recursions
		line, calls := mostRepeated(t.lines(ctx, b, checked.Trace))
		if calls > 2 {
			r.Finding, r.Line = endlessRecursion, line
		}
	case checked.Limit == "" && checked.Trace != "" && e.outcome == judge.Crash:
		r.Line = t.lineOf(ctx, b, &Fault{Trace: checked.Trace})
	case checked.Lapse != nil:
		r.Finding, r.Line = checked.Lapse.finding(), t.lineOf(ctx, b, checked.Lapse)
	case checked.Limit == "time" && timedOut:
		r.Line = t.lineOf(ctx, b, &Fault{Trace: outermost(checked.Samples)})
		if r.Line > 0 {
			r.Finding = "this is where a slower, checked build was when its time ran out"
		}
	case r.Verdict == judge.WrongAnswer && !checked.failed() && b.printsOtherwise(ctx, b.message(r.Input), checked):
		r.Finding = "it seems to read a variable that was never set, or memory that it does not own: with junk there, it prints something else"
		r.Mistakes, r.Diagnosis = nil, nil
		if unset := slices.IndexFunc(r.Warnings, func(w Warning) bool { return strings.Contains(w.Text, "uninitialized") }); unset >= 0 {
			r.Line = r.Warnings[unset].Line
		}
	}
	r.locate(b.Code)
	if timedOut && (checked.Fault != nil || checked.Lapse != nil) {
		r.Patterns = nil // they would blame the method
	}
	if timedOut && r.Output == "" && r.Stderr == "" { // they went with the worker that had to be ended
		r.Output, r.Stderr = fmt.Sprintf("%.4000s", checked.Stdout), checked.Stderr
	}
}

// lineOf returns the program's line of a fault, or 0.
func (t *test) lineOf(ctx context.Context, b *built, f *Fault) int {
	if f.Line != 0 {
		return max(0, f.Line)
	}
	if lines := t.lines(ctx, b, f.Trace); len(lines) > 0 {
		return lines[0]
	}
	return 0
}
