package state

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"divvy/app/internal/program"
	"divvy/app/link"
)

// DefaultLimit is how long one run may take. It is generous, as code in a
// browser can be several times slower than on a judge.
const DefaultLimit = 5 * time.Second

// An Order is for the worker that tests programs.
type Order struct{ program.Order }

func (Order) effect() {}

// tester is what the page knows of that worker. It tests one program at a time.
type tester struct {
	runtimes program.Runtimes
	loaded   []program.Language
	limit    time.Duration
	number   int   // of the last order; updates to earlier ones are dropped
	work     *work // whose program it is testing, or nil
}

// A trial is the latest test of one problem's program.
type trial struct {
	Trial
	asked    program.Request
	failures [][]int64 // of all its searches, newest first
}

// A Trial is a test of the program, under way or over.
type Trial struct {
	Running bool
	Status  program.Status
	Halted  string // why it ended with no verdict
	Broken  bool   // it was not the user who halted it

	Result   *program.Result // while it is running, a failure that is still being examined
	Searched bool            // and not run on the input in the box
	Changed  string          // what the result was for and is now different: "program", "input" or "time limit"
}

// SetRuntimes tells the page what the site was built with.
func (s *State) SetRuntimes(r program.Runtimes) { s.tester.runtimes = r }

// Language returns the program's language: as chosen, or else as guessed.
func (s *State) Language() program.Language {
	if chosen := program.Language(s.Code().Language); chosen.Known() {
		return chosen
	}
	return program.Guess(s.Code().Text)
}

// CanRun reports whether this site can run the program's language.
func (s *State) CanRun() bool { return len(s.tester.runtimes[s.Language()]) > 0 }

// ToDownload returns the megabytes that running the program may have to fetch.
func (s *State) ToDownload() int {
	if slices.Contains(s.tester.loaded, s.Language()) {
		return 0
	}
	return s.tester.runtimes.Megabytes(s.Language())
}

// Limit returns how long one run may take.
func (s *State) Limit() time.Duration { return cmp.Or(s.tester.limit, DefaultLimit) }

// SetLimit sets that, for the next test.
func (s *State) SetLimit(limit time.Duration) { s.tester.limit = limit }

// Trial returns the test on screen.
func (s *State) Trial() Trial {
	t := s.work.trial
	switch asked, in := t.asked, s.work.input; {
	case t.Result == nil:
	case asked.Code != s.Code().Text || asked.Language != s.Language():
		t.Changed = "program"
	case asked.Only != nil && *asked.Only != program.Input{Text: in.Text, Recipe: in.Recipe}:
		t.Changed = "input"
	case asked.Limit != s.Limit() && t.Result.DependsOnLimit(s.Limit()):
		t.Changed = "time limit"
	}
	return t.Trial
}

// FindBug searches for an input on which the program fails.
func (s *State) FindBug() { s.test(nil) }

// RunOnInput runs the program on the input in the box.
func (s *State) RunOnInput() {
	in := s.work.input
	if in.Blank() || s.hasRead() && s.InputError() != "" {
		s.work.code.alert = "There is no input to run it on. Correct the input first, or let Find my bug make its own."
		return
	}
	s.test(&program.Input{Text: in.Text, Recipe: in.Recipe})
}

// RetryTrial starts the halted test again, on the program as it is now.
func (s *State) RetryTrial() {
	if s.work.trial.Searched {
		s.FindBug()
	} else {
		s.RunOnInput()
	}
}

func (s *State) test(only *program.Input) {
	w := s.work
	if strings.TrimSpace(w.code.source.Text) == "" {
		w.code.alert = "Paste or open a program first."
		return
	}
	if !s.CanRun() {
		w.code.alert = "This page cannot run " + s.Language().Name() + ". The command line can, as shown below."
		return
	}
	s.haltTrial("Cancelled, as another program was run.", false)
	request := program.Request{
		Problem: s.problem.ID, Language: s.Language(), Code: w.code.source.Text, Limit: s.Limit(),
		Only: only, First: w.trial.failures,
	}
	w.code.alert, w.trial.asked = "", request
	w.trial.Trial = Trial{Running: true, Searched: only == nil, Status: program.Status{Doing: "Starting"}}
	s.tester.work = w
	s.order(&request)
}

func (s *State) order(request *program.Request) {
	s.tester.number++
	s.emit(Order{program.Order{Number: s.tester.number, Request: request, Runtimes: s.tester.runtimes}})
}

// CancelTrial stops the test. A failure that it has found stays.
func (s *State) CancelTrial() {
	if s.tester.work != nil {
		s.haltTrial("Cancelled.", false)
		s.order(nil)
	}
}

// TesterDied records that the worker is gone.
func (s *State) TesterDied() {
	s.haltTrial("The test stopped unexpectedly, perhaps for lack of memory. Your program is safe.", true)
}

func (s *State) haltTrial(why string, broken bool) {
	w := s.tester.work
	if w == nil {
		return
	}
	s.tester.work, w.trial.Running = nil, false
	if w.trial.Result == nil {
		w.trial.Halted, w.trial.Broken = why, broken
	}
}

// ReceiveUpdate takes news of the test.
func (s *State) ReceiveUpdate(u program.Update) {
	w := s.tester.work
	if w == nil || u.Number != s.tester.number {
		return
	}
	t := &w.trial
	t.Status = u.Status
	if result := cmp.Or(u.Result, u.Status.Found); result != nil {
		t.Result = result
		t.remember(result.Values)
		if !slices.Contains(s.tester.loaded, t.asked.Language) {
			s.tester.loaded = append(s.tester.loaded, t.asked.Language)
		}
	}
	if u.Result != nil || u.Error != "" {
		s.haltTrial(u.Error, true)
	}
}

// remember keeps a failing input, to be tried first after an edit.
func (t *trial) remember(values []int64) {
	const most = 8
	if values == nil {
		return
	}
	others := slices.DeleteFunc(slices.Clone(t.failures), func(old []int64) bool { return slices.Equal(old, values) })
	t.failures = slices.Insert(others[:min(len(others), most-1)], 0, values)
}

// ShowFailure draws the answer that the program got wrong. The user's own input can be restored.
func (s *State) ShowFailure() {
	t := s.work.trial
	if t.Result == nil {
		return
	}
	if t.Searched {
		s.Load(t.Result.Values)
	}
	s.ShowTab(link.Answers)
	s.GoTo(max(1, t.Result.Row), t.Result.At)
	s.target = Reason
	if at := t.Result.At; at != 0 {
		s.say(fmt.Sprintf("The picture shows %s %d, which your program printed.", s.problem.AnswerName, at))
	}
}
