package judge

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/solver/judge/internal/pattern"
	"divvy/solver/problem"
)

// top returns what the contest's Max bounds: the largest value, or the total.
func (s *stress) top(values []int64) int64 {
	if s.problem.Contest.OfSum {
		return pattern.Total(values)
	}
	return slices.Max(values)
}

// work is a rough guess at what an input costs a simple program.
func (s *stress) work(values []int64) int64 { return int64(len(values)) * s.top(values) }

// isTiny reports whether an input is too small for any method to be too costly.
func (s *stress) isTiny(a *attempt) bool { return len(a.Values) <= 20 && s.top(a.Values) <= 1000 }

// tooSlow reports whether an input is about as large, in both N and its values,
// as one that timed out. A timeout is too dear to sit through again and again.
// But one on a tiny input is a hang, and shrinking that needs smaller inputs tried.
func (s *stress) tooSlow(values []int64) bool {
	return slices.ContainsFunc(s.timeouts, func(a *attempt) bool {
		if s.isTiny(a) {
			return len(values) >= len(a.Values) && s.top(values) >= s.top(a.Values)
		}
		return 2*len(values) > len(a.Values) && 2*s.top(values) > s.top(a.Values)
	})
}

// investigateLimit reports an input that is well past the limit of time or
// memory. Shrinking would end on one that fails today and passes tomorrow.
func (s *stress) investigateLimit() {
	if s.failure.Outcome == MemoryLimit {
		s.experiment()
	}
	failures := s.failures()
	limits := s.problem.Contest
	wellPast := func(a *attempt) bool {
		return slices.ContainsFunc(failures, func(b *attempt) bool {
			return len(a.Values) >= min(2*len(b.Values), limits.N) && s.top(a.Values) >= min(4*s.top(b.Values), limits.Max/2)
		})
	}
	s.failure = failures[len(failures)-1]
	if i := slices.IndexFunc(failures, wellPast); i >= 0 {
		s.failure = failures[i]
	}
	if s.replay(); s.failure.Outcome == TimeLimit {
		s.patterns = s.growth()
	}
}

// growth times the program as the values grow tenfold, and then as N does.
func (s *stress) growth() []string {
	s.doing = "timing"
	limits, clues := s.problem.Contest, s.problem.Clues
	var ladder []problem.Recipe
	for top := int64(limits.N); top <= limits.Max; top *= 10 {
		ladder = append(ladder, problem.Recipe{N: limits.N, Max: top})
	}
	byValues := s.climb(ladder)
	if len(byValues) == 0 {
		return nil
	}
	top := byValues[len(byValues)-1].Max
	byN := s.climb([]problem.Recipe{{N: limits.N / 100, Max: top}, {N: limits.N / 10, Max: top}, {N: limits.N, Max: top}})

	// Tenfold values make a square root 3.2 times as large, and anything linear 10 times.
	const grows, linear = 2.3, 6
	var sentences []string
	hint := clues.SlowHint
	if factor := s.steepest(byValues); factor >= grows {
		times := s.listTimes(byValues, func(r rung) string { return s.upTo(r.Max) })
		sentences = append(sentences, fmt.Sprintf("Its time grows with the values. With N = %d it takes %s.", limits.N, times))
		if factor >= linear {
			hint = clues.LinearHint
		}
	}
	if s.steepest(byN) >= grows {
		times := s.listTimes(byN, func(r rung) string { return fmt.Sprint("N = ", r.N) })
		sentences = append(sentences, fmt.Sprintf("Its time grows with N. With %s it takes %s.", s.upTo(top), times))
	}
	if sentences == nil || hint == "" {
		return sentences
	}
	return append(sentences, hint)
}

// A rung is a timed run on the default shape.
type rung struct {
	problem.Recipe
	*attempt
}

// climb runs the recipes in order, up to the first that times out, and returns the last three.
func (s *stress) climb(ladder []problem.Recipe) []rung {
	var rungs []rung
	for _, recipe := range ladder {
		recipe.Seed = s.Seed
		values, err := s.problem.Generate(recipe)
		if err != nil {
			continue
		}
		a := s.tried(values)
		if a == nil {
			a = s.record(s.run(values))
		}
		if a == nil {
			return nil
		}
		if rungs = append(rungs, rung{recipe, a}); a.Outcome == TimeLimit {
			break
		}
	}
	return rungs[max(0, len(rungs)-3):]
}

// steepest returns the largest factor by which the time rises from one rung to
// the next, not counting the time that the program takes to start.
func (s *stress) steepest(rungs []rung) (factor float64) {
	const noise = 20 * time.Millisecond
	start := s.maxCPU
	for _, a := range s.attempts {
		start = min(start, a.CPU)
	}
	for i := 1; i < len(rungs); i++ {
		before, after := rungs[i-1].CPU-start, rungs[i].CPU-start
		factor = max(factor, float64(after)/float64(max(before, noise, start/2)))
	}
	return factor
}

func (s *stress) listTimes(rungs []rung, label func(rung) string) string {
	var times []string
	for _, r := range rungs {
		took := fmt.Sprintf("%d ms", r.CPU.Milliseconds())
		if r.Outcome == TimeLimit {
			took = fmt.Sprint("more than ", s.Timeout)
		}
		times = append(times, took+" for "+label(r))
	}
	last := len(times) - 1
	return strings.Join(times[:last], ", ") + " and " + times[last]
}

func (s *stress) upTo(top int64) string {
	if s.problem.Contest.OfSum {
		return "a total of " + pattern.Number(top)
	}
	return "values up to " + pattern.Number(top)
}
