package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"divvy/solver/judge"
)

// A process is the user's program as a [judge.Program].
type process struct {
	argv    []string
	timeout time.Duration // of CPU time
	memory  byteSize      // or 0 for no limit
}

// A usage is what a program and its children have taken so far.
type usage struct {
	cpu    time.Duration
	queued time.Duration // spent waiting for a free processor, where the system tells
	memory byteSize      // the peak resident size of the largest process
}

// include adds a later measurement, which misses the processes that have gone.
func (u *usage) include(later usage) {
	u.cpu = max(u.cpu, later.cpu)
	u.queued = max(u.queued, later.queued)
	u.memory = max(u.memory, later.memory)
}

// Run runs the program on an input, and leaves none of its processes behind.
func (p process) Run(ctx context.Context, input string) (judge.Run, error) {
	if ctx.Err() != nil {
		return judge.Run{}, ctx.Err()
	}
	wanted, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{full: stop}, &tail{}
	cmd := exec.Command(p.argv[0], p.argv[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.Env = append(p.heapSettings(), os.Environ()...) // the user's own settings win
	cmd.WaitDelay = 2 * time.Second                     // a child that left the group may hold the pipes open

	g, err := startGroup(cmd)
	if err != nil {
		return judge.Run{}, fmt.Errorf("%w\n(give the whole command, as in: -- ./a.out, or -- python3 solution.py)", err)
	}
	defer g.close()
	var state *os.ProcessState
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		state, err = cmd.Process.Wait() // cmd.Wait would also wait for children that hold the pipes
		stop()
	}()
	used, stalled := p.watch(wanted, g)
	g.kill()
	<-ended
	_ = cmd.Wait() // only to drain the pipes
	if ctx.Err() != nil {
		return judge.Run{}, ctx.Err()
	}
	if err != nil {
		return judge.Run{}, err
	}
	used.include(g.total(state))

	run := judge.Run{Stdout: stdout.text.String(), Stderr: stderr.String(), CPU: used.cpu, MemoryKB: int64(used.memory / kilobyte)}
	switch {
	case stdout.overflowed:
		run.Outcome = judge.OutputLimit
		run.Detail = fmt.Sprintf("Output limit exceeded: the program printed more than %v, and was stopped.", maxOutput)
	case p.tooLarge(used):
		run.Outcome = judge.MemoryLimit
		run.Detail = fmt.Sprintf("Memory limit exceeded: the program used more than %v.", p.memory)
	case !state.Success() && p.filledHeap(run.Stderr):
		run.Outcome = judge.MemoryLimit
		run.Detail = fmt.Sprintf("Memory limit exceeded: Java ran out of heap, with %v allowed in all.", p.memory)
	case used.cpu > p.timeout:
		run.Outcome = judge.TimeLimit
		run.Detail = fmt.Sprintf("Time limit exceeded: the program used more than %v of CPU time.", p.timeout)
	case stalled:
		run.Outcome = judge.TimeLimit
		run.Detail = fmt.Sprintf("Time limit exceeded: the program was stopped after %v, with only %v of CPU time used. "+
			"It may be asleep or blocked.", p.patience(), used.cpu.Round(time.Millisecond))
	case !state.Success():
		run.Outcome = judge.Crash
		run.Detail = fmt.Sprintf("The program crashed: %v.", state)
	}
	return run, nil
}

// watch measures a group until ctx ends or a limit is passed. It looks often at
// first, so as to see a short run too.
func (p process) watch(ctx context.Context, g *group) (used usage, stalled bool) {
	const shortest, longest = 250 * time.Microsecond, 20 * time.Millisecond
	began := time.Now()
	for {
		elapsed := time.Since(began)
		used.include(g.measure())
		if ctx.Err() != nil || used.cpu > p.timeout || p.tooLarge(used) {
			return used, false
		}
		if elapsed-used.queued > p.patience() {
			return used, true
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(shortest+elapsed/8, longest)):
		}
	}
}

// patience is how long a program may take by the clock, if it uses little CPU time.
func (p process) patience() time.Duration {
	const ample = 24 * 365 * time.Hour // and three times it does not overflow
	return 3*min(p.timeout, ample) + time.Second
}

// tooLarge goes by resident memory. A limit on address space would fail Java,
// Go and sanitized C++, which all reserve far more than they touch.
func (p process) tooLarge(used usage) bool { return p.memory > 0 && used.memory > p.memory }

// heapSettings make Go and Java collect their garbage before it passes the
// limit, as a judge's settings do. Java also gets no larger heap than fits.
func (p process) heapSettings() []string {
	if p.memory == 0 {
		return nil
	}
	settings := []string{fmt.Sprintf("GOMEMLIMIT=%d", p.memory/4*3)}
	if slices.ContainsFunc(p.argv, func(arg string) bool { return strings.HasPrefix(arg, "-Xm") }) {
		return settings // the user sizes the heap
	}
	const overhead = 48 * megabyte // about what Java takes besides its heap
	heap := max(p.memory-overhead, 8*megabyte)
	return append(settings, fmt.Sprintf("JAVA_TOOL_OPTIONS=-Xms8m -Xmx%dm -XX:GCTimeRatio=1", heap/megabyte))
}

// filledHeap reports whether Java gave up on reaching the limit that it was told of.
func (p process) filledHeap(stderr string) bool {
	return p.memory > 0 && strings.Contains(stderr, "java.lang.OutOfMemoryError: Java heap space")
}
