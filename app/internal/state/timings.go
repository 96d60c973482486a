package state

import "divvy/app/internal/job"

// Algorithm returns the name of the chosen algorithm, or "" for the default.
func (s *State) Algorithm() string { return s.work.view.Algorithm }

// ChooseAlgorithm solves with the named algorithm from now on.
func (s *State) ChooseAlgorithm(name string) {
	if name == s.problem.Algorithms[0].Name {
		name = ""
	}
	s.work.view.Algorithm = name
}

// Timings returns the runs so far of the problem's algorithms, in their order.
func (s *State) Timings() []job.Timing { return s.timings }

// ShowsLesson reports whether the Learn tab is on screen, with the comparison at its end.
func (s *State) ShowsLesson() bool { return !s.embedded && !s.showsAny && isLesson(s.Tab()) }

// nextTiming returns the next run that the comparison lacks, or nil.
func (s *State) nextTiming() *task {
	if !s.ShowsLesson() || !s.solvable() || len(s.timings) == len(s.problem.Algorithms) {
		return nil
	}
	asked := solving{s.version.input, s.problem.Algorithms[len(s.timings)].Name}
	t := newTask("Running "+asked.algorithm, s.jobSubject(), job.TimeAlgorithm{Name: asked.algorithm}, func(timing job.Timing, err error) {
		if err != nil {
			timing.Refusal = err.Error()
		}
		s.timings = append(s.timings, timing)
	})
	t.purpose = asked
	t.obsolete = func() bool { return asked.revision != s.version.input || !s.ShowsLesson() }
	return t
}
