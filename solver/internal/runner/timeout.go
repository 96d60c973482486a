package runner

import (
	"fmt"
	"runtime"
	"slices"
	"time"
)

// An extendable is a Program whose time limit can be changed.
type extendable interface {
	WithTimeout(time.Duration) Program
}

// WithTimeout returns a program with another time limit, if it can be given one.
func WithTimeout(program Program, limit time.Duration) Program {
	if p, ok := program.(extendable); ok {
		return p.WithTimeout(limit)
	}
	return program
}

// timeouts is what the replays of timeouts have shown.
type timeouts struct {
	slowness  float64       // of the machine at the latest replay, or 0 if it is not slow
	forgiven  int           // how many did not recur, or were the machine's fault
	confirmed bool          // whether one has recurred
	far       bool          // whether one has recurred with time added
	needed    time.Duration // the longest replay that passed, but too late
}

// allowed returns how long a run may take on this machine.
func (s timeouts) allowed(limit time.Duration) time.Duration {
	return max(limit, time.Duration(s.slowness*float64(limit)))
}

// confirmTimeout replays a timeout, with one whole limit more than this machine
// is allowed, to see if it is close. It returns the replay if that ends in time
// or fails in another way, nil if the test has stopped, and otherwise first.
func (t *Test) confirmTimeout(first *Attempt) *Attempt {
	const noticeable, most = 1.5, 4
	var machine timeouts
	if slowness := t.config.Slowness(); slowness >= noticeable {
		machine.slowness = min(slowness, most)
	}
	allowed := machine.allowed(t.config.Timeout)
	again := t.attempt(first.Input, first.Right, first.judge, allowed+t.config.Timeout)
	if again == nil {
		return nil
	}
	_, extended := t.program.(extendable)

	t.mu.Lock()
	defer t.mu.Unlock()
	s := &t.timeouts
	s.slowness = machine.slowness
	switch {
	case again.Outcome == TimeLimit:
		s.far = s.far || extended || s.slowness == 0
	case !extended || again.CPU <= allowed:
		s.forgiven++
		return again
	case again.Outcome != Accepted:
		again.replayed = true // it has failed twice, and a third run might be cut off
		return again
	default:
		s.needed = max(s.needed, again.CPU)
	}
	s.confirmed, first.replayed = true, true
	t.maxCPU = max(t.maxCPU, first.CPU)
	return first
}

// NearLimit reports whether the program has timed out, but might not on a faster
// machine. Its method is then not to be blamed.
func (t *Test) NearLimit() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.timeouts.confirmed && !t.timeouts.far
}

// describe adds to a report what is known of its timeouts.
func (s timeouts) describe(r *Report, limit time.Duration) {
	if r.Verdict == TimeLimit && s.needed > 0 && !s.far {
		r.Patterns = append(r.Patterns, fmt.Sprintf(
			"It is close: given more time, it finished in %.2g s, where the limit is %g s. A faster judge may accept it, unless another input takes longer.",
			s.needed.Seconds(), limit.Seconds()))
	}
	switch {
	case r.Verdict != Accepted && r.Verdict != TimeLimit:
	case s.slowness > 0 && r.Verdict == Accepted:
		r.Notes = append(r.Notes, fmt.Sprintf("A run passed the time limit here, but that is not held against the program: %s.", s.slowMachine()))
	case s.slowness > 0 && !s.far:
		r.Notes = append(r.Notes, fmt.Sprintf("The program may not be to blame: %s.", s.slowMachine()))
	case s.forgiven > 0 && r.Verdict == Accepted:
		r.Notes = append(r.Notes, "A run passed the time limit, but not when it was repeated. Either this machine paused, or the program is close to the limit.")
	}
}

func (s timeouts) slowMachine() string {
	return fmt.Sprintf("this machine is slow or busy, and took at least %.1f times as long as usual over a fixed piece of work", s.slowness)
}

// timeMachine returns how many times longer this machine takes over a fixed
// piece of work than a 2.5 GHz processor does.
//
// It keeps time as the program's limit does. In a browser that is by the clock.
// A process is limited in CPU time, which is about what the quickest round takes.
func timeMachine() float64 {
	const steps = 500_000
	const usual = steps * 2400 * time.Nanosecond / 1000 // a step is six cycles
	rounds := make([]time.Duration, 40)
	x, began := uint64(1), time.Now()
	for i := range rounds {
		start := time.Now()
		for range steps {
			x ^= x << 13
			x ^= x >> 7
			x ^= x << 17
		}
		rounds[i] = time.Since(start)
	}
	runtime.KeepAlive(x)
	if runtime.GOOS == "js" {
		return float64(time.Since(began)) / float64(len(rounds)) / float64(usual)
	}
	return float64(slices.Min(rounds)) / float64(usual)
}
