package state

import (
	"divvy/app/internal/job"
	"divvy/app/link"
)

// Settle starts whatever work the state now needs, and finishes what is quick.
func (s *State) Settle() {
	if r := s.Main.running; r != nil && r.Kind == job.Show && s.Answers != nil && r.Tab == link.Check &&
		(s.Tab != link.Check || r.Output != s.Output) {
		s.Main.stop() // it is diagnosing an output that is no longer on screen
	}
	s.drive(&s.Main, s.nextMain)
	s.drive(&s.Side, s.nextSide)
	if s.Stale && (s.Main.Slow || s.Main.Halted != "") {
		s.Answers = nil
		if !s.hasRead() {
			s.Reading = nil
		}
	}
}

func (s *State) drive(l *Lane, needed func() (task, bool)) {
	for !l.Busy() {
		var t task
		if len(l.queue) > 0 {
			t, l.queue = l.queue[0], l.queue[1:]
		} else if next, ok := needed(); ok && l.Halted == "" {
			t = next
		} else {
			return
		}
		if l == &s.Main && s.isLight(t.Kind) {
			if reply, ok := tryInline(&s.inline, t.Request); ok {
				t.done(reply)
				continue
			}
		}
		l.post(t)
	}
}

// isLight reports whether the parts of a request that cannot be interrupted are quick.
func (s *State) isLight(kind job.Kind) bool {
	const brief = 16 << 10
	if s.Large() || len(s.Text)+len(s.Output) > brief {
		return false
	}
	return kind == job.Read || s.Reading != nil && s.Reading.Outside == ""
}

func (s *State) request(kind job.Kind, arg int) job.Request {
	r := job.Request{Kind: kind, Arg: arg, Problem: s.Problem.ID}
	if !kind.NeedsInput() {
		r.Files = s.Files
		return r
	}
	r.Revision, r.Text, r.Recipe, r.Output, r.Screen = s.revision, s.Text, s.Recipe, s.Output, s.Screen
	r.Width = s.width
	r.At = min(r.At, 2*s.Problem.Accepted.Max) // past every answer, and small enough to draw
	if r.Tab != link.Check {
		r.Tab = link.Answers // the other tabs need nothing more of the answers
	}
	return r
}

// nextMain reads the input, and then answers it.
func (s *State) nextMain() (task, bool) {
	current := func(done *job.Request) bool {
		return done != nil && done.Revision == s.revision && done.Output == s.Output
	}
	if !current(s.read) {
		r := s.request(job.Read, 0)
		return task{r, func(reply job.Reply) {
			s.read, s.Reading = &r, reply.Reading
			if !s.Solvable() {
				s.Answers, s.Stale = nil, false
			}
		}}, true
	}
	s.link = s.Reading.Link // an edit clears it, even one that changes nothing
	r := s.request(job.Show, 0)
	return task{r, func(reply job.Reply) {
		s.shown, s.Answers, s.Refusal, s.Stale = &r, reply.Answers, reply.Error, !current(&r)
	}}, s.Solvable() && (!current(s.shown) || s.shown.Screen != r.Screen || s.Stale)
}

// hasRead reports whether Reading is of the present input.
func (s *State) hasRead() bool { return s.read != nil && s.read.Revision == s.revision }

// Solvable reports whether the input has been read, and is valid.
func (s *State) Solvable() bool { return s.hasRead() && s.Reading.Error == "" }

// nextSide times the next algorithm, or audits the suite, for the tab that shows it.
func (s *State) nextSide() (task, bool) {
	if s.Tab == link.Algorithms {
		return task{s.request(job.Time, len(s.Laps)), func(reply job.Reply) {
			s.Laps = append(s.Laps, *reply.Lap)
		}}, s.Solvable() && len(s.Laps) < len(s.Problem.Algorithms)
	}
	return task{s.request(job.Audit, 0), func(reply job.Reply) {
		s.Audit, s.AuditError = reply.Audit, reply.Error
	}}, s.Tab == link.Tests && s.Audit == nil && s.AuditError == ""
}

// ask queues something that the user asked for. It is dropped if the input changes first.
func (s *State) ask(r job.Request, done func(job.Reply)) {
	l := &s.Main
	if !r.Kind.NeedsInput() {
		l = &s.Side
	}
	l.queue = append(l.queue, task{r, func(reply job.Reply) {
		if reply.Error != "" {
			s.Toast = "That did not work: " + reply.Error + "."
		} else {
			done(reply)
		}
	}})
}

// Export makes a file and passes it on.
func (s *State) Export(kind job.Kind, arg int, deliver func(job.File)) {
	s.ask(s.request(kind, arg), func(reply job.Reply) { deliver(reply.Files[0]) })
}

// Step draws the next or previous day or width worth seeing.
func (s *State) Step(forward bool) {
	if s.Answers == nil || s.Stale {
		return
	}
	r, direction, x := s.request(job.Step, 0), "earlier", s.Answers.Explanation
	if forward {
		r.Arg, direction = 1, "later"
	}
	if r.At == 0 {
		r.At = x.At
	}
	s.ask(r, func(reply job.Reply) {
		if reply.At == 0 {
			s.Toast = "There is no " + direction + " " + x.Steps + "."
		} else {
			s.At = reply.At
		}
	})
}

// Tidy rewrites the input in the judge's strict format.
func (s *State) Tidy() { s.Reread(-1) }

// Reread takes one of the reader's alternatives, and writes it in the strict format.
func (s *State) Reread(alternative int) {
	if s.hasRead() && alternative < len(s.Reading.Alternatives) {
		s.ask(s.request(job.Rewrite, alternative), func(reply job.Reply) { s.replace(s.ownInput(reply.Text)) })
	}
}

// UsePastedOutput checks the output block that came with the input.
func (s *State) UsePastedOutput() {
	s.ask(s.request(job.PastedOutput, 0), func(reply job.Reply) { s.SetOutput(reply.Text) })
}
