package runner

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"time"
)

// A Config sets up a Test.
type Config struct {
	Budget  time.Duration // about how long the test should take
	Timeout time.Duration // what the Program allows one run
	Watch   func(Status)  // if set, called before each run and by Found, one call at a time

	// Slowness, if set, is called in place of timing this machine. It returns
	// how many times slower than a judge's the machine is just now.
	Slowness func() float64
}

// A Test is all the runs of one program. It is safe for concurrent use.
type Test struct {
	config  Config
	ctx     context.Context
	program Program
	began   time.Time

	mu           sync.Mutex
	stage        Stage
	err          error
	runs, inputs int
	maxCPU       time.Duration
	maxKB        int64
	timeouts     timeouts
}

// Start begins a test, at the stage Searching. The test stops when ctx ends.
func Start(ctx context.Context, program Program, config Config) *Test {
	if config.Slowness == nil {
		config.Slowness = timeMachine
	}
	return &Test{config: config, ctx: ctx, program: program, began: time.Now(), stage: Searching}
}

// An Attempt is a run that has been judged, so its Outcome is never empty.
type Attempt struct {
	Input, Right string
	Run
	Difference *Difference // of a wrong answer, if its Judge gave one

	outputCut, stderrCut bool // by Cut

	judge     Judge
	replayed  bool
	flakiness string // how the replays differed, if they did
}

// A Judge looks at the output of a run that ended normally, and changes its
// Outcome from Accepted if it must. An error stops the test.
type Judge func(*Attempt) error

// Try runs the program on an input, and judges what it prints. It returns nil
// once the test has stopped. The first timeout that it returns has been replayed.
func (t *Test) Try(input, right string, judge Judge) *Attempt {
	t.mu.Lock()
	searching, mustConfirm := t.stage == Searching || t.stage == Running, !t.timeouts.confirmed
	limit := t.timeouts.allowed(t.config.Timeout)
	t.mu.Unlock()

	a := t.attempt(input, right, judge, limit)
	if a != nil && a.Outcome == TimeLimit && mustConfirm {
		a = t.confirmTimeout(a)
	}
	if a != nil && searching {
		t.mu.Lock()
		t.inputs++
		t.mu.Unlock()
	}
	return a
}

// attempt runs the program once, within limit if the program can be given one.
func (t *Test) attempt(input, right string, judge Judge, limit time.Duration) *Attempt {
	if t.Err() != nil {
		return nil
	}
	t.Found(nil)
	program := t.program
	if limit != t.config.Timeout {
		program = WithTimeout(program, limit)
	}
	run, err := program.Run(t.ctx, input)
	a := &Attempt{Input: input, Right: right, Run: run, judge: judge}
	if err == nil && cmp.Or(a.Outcome, Accepted) == Accepted {
		a.Outcome, a.Detail = Accepted, ""
		err = judge(a)
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if err != nil {
		t.err = cmp.Or(t.err, err)
		return nil
	}
	t.runs++
	t.maxKB = max(t.maxKB, a.MemoryKB)
	if a.Outcome != TimeLimit { // which counts once it is confirmed
		t.maxCPU = max(t.maxCPU, a.CPU)
	}
	return a
}

// Replay runs a failure again, unless that has been done: once, and many more
// times if that is quick. It reports whether the failure stands. Any does,
// though its report may call it flaky, except a timeout that does not recur.
func (t *Test) Replay(failure *Attempt) (stands bool) {
	if failure.replayed {
		return true
	}
	t.SetStage(Replaying)
	if failure.Outcome == TimeLimit {
		again := t.confirmTimeout(failure)
		return again == nil || again == failure
	}
	const most = 20
	deadline := t.After(t.config.Budget / 50)
	first := *failure
	first.Cut()
	runs, passed, same := 1, 0, 1
	for runs == 1 || runs < most && !t.Late(deadline) {
		again := t.Try(failure.Input, failure.Right, failure.judge)
		if again == nil {
			break
		}
		again.Cut()
		runs++
		if again.Outcome == Accepted {
			passed++
		}
		// A run that is cut off may get further one time than another.
		if again.Outcome == first.Outcome && (again.Outcome != WrongAnswer || again.Stdout == first.Stdout) {
			same++
		}
	}
	failure.replayed = true
	if passed > 0 {
		failure.flakiness = fmt.Sprintf("on this one input, it passed %d of %d runs", passed, runs)
	} else if same < runs {
		failure.flakiness = fmt.Sprintf("it failed all %d runs on this one input, but with different results", runs)
	}
	return true
}

// Shrink calls a shrinker, and reports whether it came to its end. The shrinker
// must ask late before each run. Once that is true, the context that it got has ended.
func (t *Test) Shrink(ctx context.Context, deadline time.Duration, shrink func(ctx context.Context, late func() bool)) (finished bool) {
	t.SetStage(Shrinking)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	shrink(ctx, func() bool {
		if t.Late(deadline) {
			stop()
		}
		return ctx.Err() != nil
	})
	return ctx.Err() == nil
}

// CutShort is the note for a failure whose shrinking did not come to its end.
const CutShort = "Shrinking was cut short, so a smaller input may fail too."

// Flaky reports whether the replays of a gave different results.
func (a *Attempt) Flaky() bool { return a.flakiness != "" }

// Err returns what has stopped the test, or nil.
func (t *Test) Err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.err = cmp.Or(t.err, t.ctx.Err())
	return t.err
}

// SetStage says what the next runs are for.
func (t *Test) SetStage(stage Stage) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stage = stage
}

// Found gives Watch the status, with a report of the failure as it stands, or nil.
func (t *Test) Found(r *Report) {
	if t.config.Watch == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	done := float64(time.Since(t.began)) / float64(max(t.config.Budget, 1))
	t.config.Watch(Status{Stage: t.stage, Runs: t.runs, Done: min(1, done), Found: r})
}

// NoDeadline is the deadline of work that must be finished.
const NoDeadline = time.Duration(math.MaxInt64)

// Until returns the deadline, counted from the start, for a step that should
// end by a share of the budget. However late it starts, a step gets a tenth.
func (t *Test) Until(share float64) time.Duration {
	return max(time.Duration(share*float64(t.config.Budget)), t.After(t.config.Budget/10))
}

// After returns the deadline for a step that may take so long from now.
func (t *Test) After(d time.Duration) time.Duration { return time.Since(t.began) + d }

// Late reports whether a deadline has passed, or the test has stopped.
func (t *Test) Late(deadline time.Duration) bool {
	return t.Err() != nil || time.Since(t.began) > deadline
}
