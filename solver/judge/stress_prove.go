package judge

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"divvy/solver/internal/family"
	"divvy/solver/internal/reader"
	"divvy/solver/judge/internal/pattern"
	"divvy/solver/problem"
)

// experiment gathers evidence about a failure: the rest of the suite and, while
// there is time, inputs like it, small ones and random shapes.
func (s *stress) experiment() {
	s.doing = "experimenting"
	for range s.tryEach(slices.Values(s.suite), untimed) {
		if s.hopeless() {
			return
		}
	}
	inputs := concat(
		s.nearFailures(40), smallInputs(s.problem, s.rand, 40), randomShapes(s.problem, s.Seed, 24),
		s.nearFailures(40), smallInputs(s.problem, s.rand, 60),
	)
	for range s.tryEach(inputs, s.until(0.4)) {
	}
}

// hopeless reports whether the program never prints an answer, so that more runs can teach nothing.
func (s *stress) hopeless() bool {
	const enough = 8
	return len(s.attempts) >= enough && !slices.ContainsFunc(s.attempts, func(a *attempt) bool { return a.Got != nil })
}

// nearFailures yields inputs that resemble the failures so far, most often the smallest.
func (s *stress) nearFailures(count int) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		failures := s.failures()
		for range count {
			values := failures[s.rand.Log(int64(len(failures)))-1].Values
			values = mutate(s.problem, s.rand, values, s.top(values))
			if s.problem.Contest.Check(values) == nil && !yield(values) {
				return
			}
		}
	}
}

// A mistake is named only when it has reproduced at least this many wrong
// outputs. While there is time, twice as many are sought.
const fewestWitnesses = 10

// prove reports whether exactly one known mistake reproduces every output. Those
// include the ready suite, and inputs chosen because the mistake differs there
// from a right solution, or from a rival. They are run whatever the time.
func (s *stress) prove() bool {
	const rounds = 30
	s.doing = "testing a diagnosis"
	for range rounds {
		matches := s.fit()
		if len(matches) > 0 && s.crossExamine(matches) {
			continue
		}
		witnesses := len(s.failures())
		if s.err != nil || len(matches) != 1 || witnesses < fewestWitnesses {
			return false
		}
		s.mistake, s.diagnosis = matches[0].ID, s.describe(matches[0], witnesses)
		return true
	}
	return false
}

// answered returns the attempts on which the program ended normally.
func (s *stress) answered() []*attempt {
	return s.where(func(a *attempt) bool { return a.Outcome == Accepted || a.Outcome == WrongAnswer })
}

func (s *stress) fit() []family.Match {
	answered := s.answered()
	slices.SortStableFunc(answered, func(a, b *attempt) int { return cmp.Compare(s.work(a.Values), s.work(b.Values)) })
	trials := make([]problem.Trial, len(answered))
	for i, a := range answered {
		trials[i] = a.Trial
	}
	matches, _ := family.Fit(s.problem, trials, &problem.Meter{Poll: func(float64) error { return s.ctx.Err() }})
	return matches
}

// crossExamine runs a batch of new inputs on which the matches must show
// themselves, and reports whether it needed and found any.
func (s *stress) crossExamine(matches []family.Match) bool {
	const batch = 10
	known := len(s.attempts)
	for _, match := range matches {
		for _, values := range match.Variants[0].Tests {
			s.try(values)
		}
	}
	if len(s.attempts) > known {
		return true
	}
	wanted := 2 * fewestWitnesses
	if s.late(s.Budget) {
		wanted = fewestWitnesses
	}
	if len(matches) == 1 && len(s.failures()) >= wanted {
		return false
	}
	ran := 0
	for values := range concat(s.nearFailures(30), smallInputs(s.problem, s.rand, 1000), s.nearFailures(300)) {
		if s.tried(values) == nil && family.Telling(matches, values, solve(s.problem, values)) && s.try(values) != nil {
			ran++
		}
		if ran == batch || s.err != nil {
			break
		}
	}
	return ran > 0
}

func (s *stress) describe(match family.Match, witnesses int) []string {
	answered := len(s.answered())
	inputs := pattern.Number(answered) + " inputs tried"
	if answered < len(s.attempts) {
		inputs = pattern.Number(answered) + " inputs on which your program ended normally"
	}
	sentences := []string{
		fmt.Sprintf("The mistake: it %s.", match.Name),
		fmt.Sprintf("A solution with this mistake gives the same output on all %s, the %d wrong ones included. "+
			"No other known mistake does.", inputs, witnesses),
	}
	variant := match.Variants[0]
	if variant.Detail != "" && !slices.ContainsFunc(match.Variants, func(v family.Variant) bool { return v.Detail != variant.Detail }) {
		sentences = append(sentences, variant.Detail)
	}
	if len(s.problem.Starts) > 0 && !slices.Contains(s.problem.Starts, variant.Start) {
		start := fmt.Sprint(", ", variant.Start)
		if variant.Start == reader.NoNumber {
			start = ""
		}
		sentences = append(sentences, fmt.Sprintf("Where it sets no answer, it also prints its starting value%s.", start))
	}
	return append(sentences, match.Hint)
}

// challenge tries to refute what the failures seem to have in common, with
// inputs that are like them in all but that.
func (s *stress) challenge() {
	const rounds, perCondition = 4, 15
	s.doing = "experimenting"
	deadline := s.until(0.9)
	for range rounds {
		known := len(s.failures())
		for _, c := range s.conditions() {
			ran := 0
			for values := range s.nearFailures(300) {
				if ran == perCondition || s.late(deadline) {
					break
				}
				if s.tried(values) == nil && !c.Holds(values, solve(s.problem, values)) && s.try(values) != nil {
					ran++
				}
			}
		}
		if len(s.failures()) == known {
			return
		}
	}
}
