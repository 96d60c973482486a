package judge

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"divvy/solver/internal/reader"
	"divvy/solver/judge/internal/pattern"
	"divvy/solver/problem"
)

// An attempt is a run that has been judged, so its Outcome is never empty.
type attempt struct {
	problem.Trial // Got is nil unless the program ended normally and printed numbers
	Run
	replayed bool
}

func bySize(a, b *attempt) int {
	return cmp.Or(len(a.Values)-len(b.Values), cmp.Compare(pattern.Total(a.Values), pattern.Total(b.Values)))
}

func (s *stress) where(keep func(*attempt) bool) []*attempt {
	return slices.DeleteFunc(slices.Clone(s.attempts), func(a *attempt) bool { return !keep(a) })
}

// run runs the program once. It returns nil if the stress test has stopped.
func (s *stress) run(values []int64) *attempt {
	if s.err = cmp.Or(s.err, s.ctx.Err()); s.err != nil {
		return nil
	}
	if s.Progress != nil {
		done := float64(time.Since(s.began)) / float64(max(s.Budget, 1))
		s.Progress(s.doing+", "+problem.Count(s.runs, "run"), min(1, done))
	}
	a := &attempt{Trial: problem.Trial{Values: values, Right: solve(s.problem, values)}}
	if a.Run, s.err = s.program.Run(s.ctx, problem.FormatInput(values)); s.err != nil {
		return nil
	}
	s.runs, s.maxCPU, s.maxKB = s.runs+1, max(s.maxCPU, a.CPU), max(s.maxKB, a.MemoryKB)
	if a.Outcome == "" || a.Outcome == Accepted {
		a.judge()
	}
	// Hundreds of attempts are kept, so a flood must not be.
	a.Stdout, a.Stderr = startOf(a.Stdout), endOf(a.Stderr)
	return a
}

// judge sets the outcome of a run that ended normally.
func (a *attempt) judge() {
	got, err := Tokens(a.Stdout)
	if strings.HasPrefix(a.Stdout, "\ufeff") {
		got, err = nil, errors.New("there is a byte-order mark before the first number")
	}
	a.Outcome, a.Detail = WrongAnswer, ""
	switch {
	case err != nil:
		a.Got, a.Detail = withInfinities(a.Stdout), fmt.Sprintf("Wrong answer: in the output, %v.", err)
	case len(got) > 10*len(a.Right)+1000:
		a.Detail = fmt.Sprintf("Wrong answer: it printed %d numbers, not %d.", len(got), len(a.Right))
	case slices.Equal(got, a.Right):
		a.Got, a.Outcome = got, Accepted
	default:
		a.Got = got
	}
}

// withInfinities reads an output whose only fault of form is a starting value
// that is no int64, as Python's can be. It returns nil for any other.
func withInfinities(output string) (numbers []int64) {
	for field := range strings.FieldsFuncSeq(output, isASCIISpace) {
		n, err := strconv.ParseInt(field, 10, 64)
		if errors.Is(err, strconv.ErrRange) || slices.Contains([]string{"inf", "-inf", "Infinity", "None"}, field) {
			n = reader.NoNumber
		} else if field != strconv.FormatInt(n, 10) {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// try is run, but only once for each input. It also returns nil for an input
// outside the contest's limits, or one that is sure to time out.
func (s *stress) try(values []int64) *attempt {
	if a := s.tried(values); a != nil {
		return a
	}
	if s.problem.Contest.Check(values) != nil || s.tooSlow(values) {
		return nil
	}
	return s.record(s.run(values))
}

func (s *stress) record(a *attempt) *attempt {
	if a != nil {
		s.attempts, s.byInput[problem.FormatInput(a.Values)] = append(s.attempts, a), a
		if a.Outcome == TimeLimit {
			s.timeouts = append(s.timeouts, a)
		}
	}
	return a
}

func (s *stress) tried(values []int64) *attempt { return s.byInput[problem.FormatInput(values)] }

// tryEach yields the attempt at each input, until the deadline.
func (s *stress) tryEach(inputs iter.Seq[[]int64], deadline time.Duration) iter.Seq[*attempt] {
	return func(yield func(*attempt) bool) {
		for values := range inputs {
			if s.late(deadline) {
				return
			}
			if a := s.try(values); a != nil && !yield(a) {
				return
			}
		}
	}
}

// untimed is the deadline of work that must be finished.
const untimed = time.Duration(math.MaxInt64)

// until returns the deadline for a step that should end by a share of the
// budget. However late it starts, a step gets a tenth of the budget.
func (s *stress) until(share float64) time.Duration {
	return max(time.Duration(share*float64(s.Budget)), time.Since(s.began)+s.Budget/10)
}

func (s *stress) late(deadline time.Duration) bool {
	return s.err != nil || time.Since(s.began) > deadline
}

// replay runs the failure again: once, and many more times if that is quick.
func (s *stress) replay() {
	if s.failure.replayed {
		return
	}
	const most = 20
	s.doing, s.failure.replayed = "replaying", true
	deadline := time.Since(s.began) + s.Budget/50
	runs, passed, same := 1, 0, 1
	for runs == 1 || runs < most && !s.late(deadline) {
		again := s.run(s.failure.Values)
		if again == nil {
			break
		}
		runs++
		if again.Outcome == Accepted {
			passed++
		}
		// A run that is cut off may get further one time than another.
		if again.Outcome == s.failure.Outcome && (again.Outcome != WrongAnswer || again.Stdout == s.failure.Stdout) {
			same++
		}
	}
	if passed > 0 {
		s.flakiness = fmt.Sprintf("The program is flaky: on this one input, it passed %d of %d runs.", passed, runs)
	} else if same < runs {
		s.flakiness = fmt.Sprintf("The program is flaky: it failed all %d runs on this one input, but with different results.", runs)
	}
}
