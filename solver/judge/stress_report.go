package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"divvy/solver/internal/reader"
	"divvy/solver/judge/internal/pattern"
	"divvy/solver/problem"
)

// fails starts a sentence about each kind of failure.
var fails = map[Outcome]string{
	WrongAnswer: "Wrong",
	Crash:       "Crashes",
	TimeLimit:   "Runs out of time",
	MemoryLimit: "Runs out of memory",
	OutputLimit: "Prints too much",
}

func (s *stress) report() *Report {
	r := &Report{
		Verdict:  Accepted,
		Complete: !slices.ContainsFunc(s.suite, func(values []int64) bool { return s.tried(values) == nil }),
		Reasons:  []string{}, Mistakes: []string{}, Diagnosis: []string{}, Patterns: []string{}, Notes: []string{},
		Runs: s.runs, MaxCPUMs: s.maxCPU.Milliseconds(), MaxMemoryKB: s.maxKB,
	}
	a := s.failure
	if a == nil {
		r.Summary = s.passSummary()
		return r
	}
	r.Verdict, r.Summary, r.Flaky = a.Outcome, a.Detail, s.flakiness != ""
	r.Input, r.Right = problem.FormatInput(a.Values), s.problem.FormatOutput(a.Right)
	r.Output, r.Stderr = a.Stdout, a.Stderr
	if a.Outcome == WrongAnswer && a.Detail == "" {
		s.explain(r)
	}
	if s.mistake != "" {
		r.Mistakes, r.Diagnosis = []string{s.mistake}, s.diagnosis
	} else {
		r.Patterns = s.observations()
	}
	r.Notes = append(r.Notes, s.notes()...)
	return r
}

func (s *stress) passSummary() string {
	text := fmt.Sprintf("No failure in %s runs, with all %d tests of the ready suite among them. The slowest took %d ms",
		pattern.Number(s.runs), len(s.suite), s.maxCPU.Milliseconds())
	if s.maxKB > 0 {
		text += fmt.Sprintf(", and the peak memory was %.1f MB", float64(s.maxKB)/1024)
	}
	return text + "."
}

// explain says why the first few wrong numbers are wrong, and what to draw.
func (s *stress) explain(r *Report) {
	const listed = 5
	p, a := s.problem, s.failure
	v := &Verdict{Right: a.Right, Got: a.Got, problem: p, blank: len(a.Got) == 0}
	v.findFaults(a.Values)
	r.Summary = v.Summary()
	for _, i := range v.Faults[:min(listed, len(v.Faults))] {
		numbers := ""
		if i < min(len(a.Got), len(a.Right)) {
			numbers = fmt.Sprintf("got %d, want %d. ", a.Got[i], a.Right[i])
		}
		r.Reasons = append(r.Reasons, fmt.Sprintf("%s = %d: %s%s", p.RowName, p.RowNumber(i), numbers, v.Explain(i)))
	}
	if i := v.Faults[0]; i < min(len(a.Got), len(a.Right)) {
		missed := func(symptom problem.Symptom) bool {
			return symptom.Missed && symptom.Of(a.Values, p.RowNumber(i), a.Got[i], a.Right[i])
		}
		if r.Row = i + 1; !slices.ContainsFunc(p.Clues.Symptoms, missed) {
			r.At = max(0, a.Got[i])
		}
	}
}

// observations returns at least one true sentence about an unnamed failure.
func (s *stress) observations() []string {
	outcome := s.failure.Outcome
	switch {
	case s.flakiness != "" && outcome == TimeLimit:
		return append([]string{s.flakiness + " Its time may be close to the limit."}, s.patterns...)
	case s.flakiness != "":
		return []string{s.flakiness + " Look for a variable that is never set, an index out of range, or randomness."}
	case s.patterns != nil:
		return s.patterns
	case outcome == TimeLimit && s.isTiny(s.failure):
		return []string{"The input is too small for a slow method to be the cause. " +
			"Look for a wait, a loop that never ends, or one that always runs to a large constant."}
	}
	var sentences []string
	for _, c := range s.conditions() {
		sentences = append(sentences, c.Sentence)
	}
	if sentences == nil {
		sentences = []string{pattern.Tally(s.runsOfPattern(), fails[outcome])}
	}
	if outcome == WrongAnswer {
		sentences = append(sentences, s.symptoms()...)
	}
	return sentences
}

func (s *stress) conditions() []pattern.Condition {
	return pattern.Conditions(s.problem, s.runsOfPattern(), fails[s.failure.Outcome])
}

func (s *stress) runsOfPattern() []pattern.Run {
	runs := make([]pattern.Run, len(s.attempts))
	for i, a := range s.attempts {
		runs[i] = pattern.Run{Trial: a.Trial, Passed: a.Outcome == Accepted, Failed: a.Outcome == s.failure.Outcome}
	}
	return runs
}

// symptoms says what the wrong outputs have in common.
func (s *stress) symptoms() []string {
	trials := []problem.Trial{s.failure.Trial}
	blank, misformed, plain := true, true, true
	for _, a := range s.failures() {
		if a != s.failure {
			trials = append(trials, a.Trial)
		}
		out, err := reader.ReadOutput(a.Stdout, len(a.Right), a.Values)
		blank = blank && strings.TrimSpace(a.Stdout) == ""
		misformed = misformed && err == nil && slices.Equal(out.Answers, a.Right) && !out.Echoed
		plain = plain && a.Detail == ""
	}
	switch {
	case blank && len(trials) == len(s.attempts):
		return []string{"It never prints anything. It may read or write files, where the judge uses stdin and stdout."}
	case misformed:
		return []string{"Every wrong output holds the right numbers. Only their form is wrong: a judge takes plain integers and white space, and nothing else."}
	case plain:
		return pattern.Symptoms(s.problem, trials)
	}
	return nil
}

// notes mentions the other kinds of failure, and what was left undone.
func (s *stress) notes() []string {
	var notes []string
	for _, outcome := range []Outcome{WrongAnswer, Crash, TimeLimit, MemoryLimit, OutputLimit} {
		others := s.where(func(a *attempt) bool { return a.Outcome == outcome })
		if len(others) > 0 && outcome != s.failure.Outcome {
			a := slices.MinFunc(others, bySize)
			notes = append(notes, fmt.Sprintf("It also fails in another way, as with N = %d and %s. %s",
				len(a.Values), s.upTo(s.top(a.Values)), cmp.Or(a.Detail, "Wrong answer.")))
		}
	}
	if s.err != nil {
		notes = append(notes, "The test was stopped early, so a smaller input may fail too, and no mistake could be confirmed.")
	} else if s.cutShort {
		notes = append(notes, "Shrinking was cut short, so a smaller input may fail too.")
	}
	return notes
}

// startOf cuts an output to a few times the longest right one.
func startOf(text string) string {
	const limit = 32 << 10
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

// endOf returns the last lines of stderr, where the cause of a crash is.
func endOf(text string) string {
	const mostLines, mostBytes = 60, 6000 // a sanitizer's report fits
	text = strings.TrimRight(text, " \r\n")
	lines := strings.Split(text[max(0, len(text)-mostBytes):], "\n")
	end := strings.Join(lines[max(0, len(lines)-mostLines):], "\n")
	if len(end) < len(text) {
		return "…" + strings.ToValidUTF8(end, "")
	}
	return end
}
