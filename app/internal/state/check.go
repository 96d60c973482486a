package state

import (
	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver/problem"
)

// A checking names one page of one verdict.
type checking struct {
	version version
	page    int
}

func (s *State) checking() checking { return checking{s.version, s.work.faultPage} }

func (s *State) showsVerdict() bool {
	return s.Tab() == link.Check && !blank(s.work.input.Output) && s.Answers() != nil
}

func (s *State) needsVerdict() bool { return s.showsVerdict() && s.results.checkedOf != s.checking() }

func (s *State) checkTask() *task {
	asked := s.checking()
	request := job.Check{Algorithm: s.work.view.Algorithm, Output: s.work.input.Output, Page: asked.page}
	if d := s.work.input.probes; d != nil {
		request.Earlier = d.Trials
	}
	t := newTask("Checking", s.jobSubject(), request, func(verdict *job.Verdict, _ error) {
		s.results.verdict, s.results.checkedOf = verdict, asked // solving cannot fail, as there are answers
	})
	t.purpose = asked
	t.obsolete = func() bool { return asked.version != s.version || s.Tab() != link.Check }
	return t
}

// Verdict returns the verdict on screen, or nil.
func (s *State) Verdict() *job.Verdict {
	if !s.showsVerdict() || s.VerdictIsStale() && s.waiting() {
		return nil
	}
	return s.results.verdict
}

// VerdictIsStale reports whether the verdict is of an earlier input or output.
func (s *State) VerdictIsStale() bool { return s.results.checkedOf.version != s.version }

// Diagnosis returns what could explain the user's outputs, or nil. On an input
// that was chosen to test the suspects, the last one stays until there is a verdict.
func (s *State) Diagnosis() (d *job.Diagnosis, awaitsOutput bool) {
	if v := s.Verdict(); v != nil && v.Error == "" && s.results.checkedOf.version.input == s.version.input {
		return v.Diagnosis, false
	}
	return s.work.input.probes, true
}

// FollowsUp reports whether the verdict counts outputs for earlier inputs too.
func (s *State) FollowsUp() bool { return s.work.input.probes != nil }

// UseProbe replaces the input with the one that tests a diagnosis, which its output will narrow.
func (s *State) UseProbe(d *job.Diagnosis) {
	s.replace(Input{Text: problem.FormatInput(d.Probe), probes: d})
}

// ForgetOutputs judges this output alone, as the earlier ones were another program's.
func (s *State) ForgetOutputs() {
	s.work.input.probes = nil
	s.version.output++
}

// TurnFaults shows a page of the verdict's faults, from 1.
func (s *State) TurnFaults(page int) { s.work.faultPage = page }

// OutputAlert says why an output could not be taken in.
func (s *State) OutputAlert() string { return s.outputAlert }

// TypeOutput records the user's own output after an ordinary edit.
func (s *State) TypeOutput(text string) {
	w := s.work
	if len(w.input.Output) > MaxEditable { // it is not in the textarea, so all of it goes
		s.earlier.put(w.input)
	}
	if len(text) > MaxEditable || len(w.input.Output) > MaxEditable {
		s.textVersion++
	}
	if w.input.origin == Linked {
		w.input.origin = Supplied // so that it counts as the user's output, and not the link's
	}
	w.input.Output, w.input.outputStamp, w.faultPage, w.link = text, stampOf(text), 0, ""
	s.version.output++
	s.outputAlert = ""
}

// OverwriteOutput records it after an edit that was no typing, and removed some of it.
func (s *State) OverwriteOutput(text string) {
	if s.work.input.Output != "" {
		s.earlier.put(s.work.input)
	}
	s.TypeOutput(text)
}

// SetOutput replaces the user's own output, which can be had back.
func (s *State) SetOutput(text string) {
	s.OverwriteOutput(text)
	s.textVersion++
}

// OpenOutput replaces the user's own output with a file, if that has text.
func (s *State) OpenOutput(f job.File) {
	if text, err := textOf(f); err != nil {
		s.RejectOutput(quoted(f.Name), err)
	} else {
		s.SetOutput(text)
	}
}

// RejectOutput reports that an output could not be taken in.
func (s *State) RejectOutput(what string, err error) { s.outputAlert = rejection(what, err) }

// CheckPastedOutput checks the output block that came with the input.
func (s *State) CheckPastedOutput() {
	s.ShowTab(link.Check)
	s.askAction(newTask("Reading the output", s.jobSubject(), job.PastedOutput{}, unlessEdited(s, func(f job.File) { s.SetOutput(f.Data) })))
}
