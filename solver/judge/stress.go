package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"divvy/solver/problem"
)

// Stress searches for an input within the contest's limits on which a program
// fails. It shrinks and replays that input, and then experiments, to prove a
// known mistake or else to find what the failures have in common.
//
// If ctx ends once a failure is known, that failure is reported as it stands.
func Stress(ctx context.Context, p *problem.Problem, program Program, o Options) (*Report, error) {
	s := &stress{
		Options: o, ctx: ctx, problem: p, program: program,
		began: time.Now(), rand: problem.NewRand(o.Seed), byInput: map[string]*attempt{},
	}
	for _, test := range suiteInputs(p) {
		s.suite = append(s.suite, test.values)
	}
	slices.SortStableFunc(s.suite, func(a, b []int64) int { return cmp.Compare(s.work(a), s.work(b)) })

	if s.search(); s.failure != nil {
		s.investigate()
	}
	if s.err != nil && (s.failure == nil || ctx.Err() == nil) {
		return nil, s.err
	}
	return s.report(), nil
}

// A stress is one stress test.
type stress struct {
	Options
	ctx     context.Context
	problem *problem.Problem
	program Program
	suite   [][]int64 // the ready suite, least work first
	began   time.Time
	rand    *problem.Rand

	doing    string
	err      error      // what stopped the runs
	attempts []*attempt // the first on each input
	byInput  map[string]*attempt
	timeouts []*attempt
	runs     int
	maxCPU   time.Duration
	maxKB    int64

	failure   *attempt // the one to report
	cutShort  bool     // whether time ran out in shrinking it
	flakiness string   // how its replays differed, if they did
	diagnosis []string
	mistake   string // the ID of the one that was proven
	patterns  []string
}

// search looks for a failure. A wrong answer or a crash says more than a
// timeout, so it goes on after one of those.
func (s *stress) search() {
	s.doing = "searching"
	const opening, largest = 8, 3
	if s.find(slices.Values(s.First), untimed) || s.find(slices.Values(s.suite[:opening]), untimed) {
		return
	}
	// The largest go early, and then the suite is climbed for a smaller failure.
	s.find(slices.Values(s.suite[len(s.suite)-largest:]), untimed)
	phases := StressInputs(s.problem, s.Seed)
	small, shapes := phases[0], phases[2]
	if s.find(slices.Values(s.suite), untimed) || s.find(small, s.until(0.5)) {
		return
	}
	share := 0.8
	if len(s.timeouts) > 0 {
		share = 0.5 // which leaves time to find out what makes it slow
	}
	s.find(shapes, s.until(share))
}

// find tries inputs until one fails other than by a timeout, and reports whether one did.
func (s *stress) find(inputs iter.Seq[[]int64], deadline time.Duration) bool {
	for a := range s.tryEach(inputs, deadline) {
		if a.Outcome != Accepted && (a.Outcome != TimeLimit || s.failure == nil) {
			s.failure = a
		}
		if a.Outcome != Accepted && a.Outcome != TimeLimit {
			return true
		}
	}
	return false
}

func (s *stress) investigate() {
	outcome := s.failure.Outcome
	if (outcome == TimeLimit || outcome == MemoryLimit) && !s.isTiny(s.smallestFailure()) {
		s.investigateLimit()
		return
	}
	s.settle()
	if s.flakiness != "" || outcome == TimeLimit {
		return
	}
	s.experiment()
	if s.settle(); s.flakiness != "" {
		return
	}
	if outcome == WrongAnswer && s.prove() {
		return
	}
	s.challenge()
	s.settle()
}

// settle shrinks the smallest failure so far, and replays the result if it is new.
func (s *stress) settle() {
	s.doing = "shrinking"
	deadline := s.until(0.6)
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	Shrink(ctx, s.problem.Contest, s.smallestFailure().Values, func(values []int64) bool {
		if s.late(deadline) {
			stop()
			return false
		}
		a := s.try(values)
		return a != nil && a.Outcome == s.failure.Outcome
	})
	s.cutShort = ctx.Err() != nil
	s.failure = s.smallestFailure()
	s.replay()
}

// failures returns the attempts that failed as the one to report did, smallest first.
func (s *stress) failures() []*attempt {
	alike := s.where(func(a *attempt) bool { return a.Outcome == s.failure.Outcome })
	slices.SortStableFunc(alike, bySize)
	return alike
}

func (s *stress) smallestFailure() *attempt { return s.failures()[0] }
