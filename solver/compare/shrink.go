package compare

import (
	"context"
	"time"

	"divvy/solver/internal/runner"
	"divvy/solver/judge"
)

// investigate shrinks the failure, and makes sure of it and of whose it is.
func (s *search) investigate() {
	switch s.failure.Outcome {
	case ReferenceFailed:
		s.investigateReference()
		return
	case judge.TimeLimit, judge.MemoryLimit:
		s.shrinkPastLimit()
	default:
		s.shrink()
	}
	s.test.Replay(s.failure.Attempt)
	s.replayReference()
}

// investigateReference makes the reference the program under test, to shrink its crash.
func (s *search) investigateReference() {
	s.start(s.timedReference())
	s.test.SetStage(runner.Replaying)
	s.testsReference = true
	again := s.try(s.failure.candidate, false)
	if again.err != nil {
		s.cutShort = !s.Once
		return
	}
	if again.Outcome == judge.Crash {
		s.failure = again
		s.shrink()
		again = s.try(s.failure.candidate, false)
	}
	if again.err == nil && again.Outcome != judge.Crash {
		s.notes = append(s.notes, "The reference is flaky: it did not crash when it was run again.")
	}
}

// replayReference runs the reference on the failing input. A program is not
// blamed for differing from a reference that differs from itself.
func (s *search) replayReference() {
	t := s.failure
	wrong := t.Outcome == judge.WrongAnswer
	if s.Reference == nil || wrong && s.Checker != nil || !wrong && (t.reference != nil || s.pace.isSlow(t.text)) {
		return
	}
	run, err := s.timedReference().Run(s.ctx, t.text)
	switch {
	case err != nil:
		s.err = err
	case !wrong && run.Outcome == judge.Crash:
		s.notes = append(s.notes, "The reference crashes on this input too. Check that the problem allows it.")
	case !wrong && run.Outcome == "":
		t.Right = run.Stdout
	case wrong && run.Outcome == "" && s.comparison.Diff(run.Stdout, t.Right) != nil:
		run.Detail = "It printed something else when it was run again on the same input."
		t.Attempt = &runner.Attempt{Input: t.text, Run: run}
		t.Outcome = ReferenceFailed
	}
}

// shrink makes the failure smaller, for as long as it is of the same kind. A
// real difference must not turn into one of letter case or of rounding.
func (s *search) shrink() {
	first := s.failure
	hint, _ := s.hint(first)
	if first.compared() {
		s.pace.reset(max(s.Timeout, 3*first.reference.CPU))
	}
	s.shrinking = []observation{s.observationOf(first)}
	s.minimize(s.ctx, func(in candidate) bool {
		t := s.try(in, first.Outcome == judge.WrongAnswer)
		if t.err != nil || t.referenceIsSlow() || t.Outcome == ReferenceFailed {
			return false
		}
		s.shrinking = append(s.shrinking, s.observationOf(t))
		like, _ := s.hint(t)
		fails := t.Outcome == first.Outcome && like == hint
		if fails {
			s.failure = t
			s.test.Found(s.report().Report)
		}
		return fails
	})
}

// shrinkPastLimit shrinks a failure of time or memory only if it is sudden, as
// an endless loop is. If the cost grows with the input, the smallest input to
// fail today would pass tomorrow. A shorter time limit makes the search quick.
func (s *search) shrinkPastLimit() {
	first, limit := s.failure, s.Timeout
	if first.Outcome == judge.TimeLimit {
		limit /= 4
	}
	sudden, stop := context.WithCancel(s.ctx)
	defer stop()
	best := first.candidate
	s.minimize(sudden, func(in candidate) bool {
		s.test.Found(nil)
		run, err := runner.WithTimeout(s.Program, limit).Run(s.ctx, in.text)
		if err == nil && run.Outcome == first.Outcome {
			best = in
			return true
		}
		if run.CPU > limit/2 || first.Outcome == judge.MemoryLimit && run.MemoryKB > first.MemoryKB/2 {
			stop()
		}
		return false
	})
	if sudden.Err() != nil {
		s.cutShort = s.ctx.Err() != nil
		return
	}
	if best.text == first.text {
		return
	}
	if t := s.try(best, false); t.err == nil && t.Outcome == first.Outcome && s.test.Replay(t.Attempt) {
		s.failure = t
	}
}

// minimize calls fails on valid inputs, each simpler than the last that failed,
// until it has no more to offer, time runs out or ctx ends.
func (s *search) minimize(ctx context.Context, fails func(candidate) bool) {
	if s.Once {
		return
	}
	const least = 10 * time.Second // a short search still deserves a small input
	canShrink := true
	finished := s.test.Shrink(ctx, s.test.After(max(s.Budget/2, least)), func(ctx context.Context, late func() bool) {
		if s.Format != nil {
			s.Format.Shrink(ctx, s.failure.text, func(text string) bool { return !late() && fails(candidate{text: text}) })
		} else {
			canShrink = s.minimizeGenerated(fails, late)
		}
	})
	s.cutShort = canShrink && !finished
	if !canShrink {
		s.notes = append(s.notes, "This is the smallest failure that was seen. To shrink one, give a format, or the source of a generator in Python that uses random.")
	}
}

// minimizeGenerated is minimize for a generator. It reports whether there were draws to shrink.
func (s *search) minimizeGenerated(fails func(candidate) bool, late func() bool) bool {
	results := map[string]bool{}
	failsOnce := func(in candidate) bool {
		if _, tried := results[in.text]; !tried {
			results[in.text] = fails(in)
		}
		return results[in.text]
	}
	best := s.failure.candidate
	if best.draws == nil {
		best = s.smallestOfMoreSeeds(best, failsOnce, late)
	}
	shrinker := drawShrinker{best: best, generate: s.generate, fails: failsOnce, late: late, replayed: map[string]candidate{}}
	shrinker.shrink()
	return best.draws != nil
}

// smallestOfMoreSeeds returns the smallest failure that the generator makes in
// some more tries. It stops at one with draws, which can be shrunk.
func (s *search) smallestOfMoreSeeds(best candidate, fails func(candidate) bool, late func() bool) candidate {
	const more = 1000
	generate := func(k int) candidate {
		in, _ := s.makeInput(k) // a seed that fails is only no use
		return in
	}
	for in := range inOrder(s.covered.inputs, more, s.Workers, generate) {
		if in.text != "" && bySize(in.text, best.text) < 0 && fails(in) {
			best = in
		}
		if best.draws != nil || late() {
			break
		}
	}
	return best
}
