// Package state is everything that the page shows and does, without a browser.
// Components call its methods, then [State.Settle], and render its fields.
package state

import (
	"fmt"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// A State is the page.
type State struct {
	Problem *problem.Problem
	*Work           // on that problem
	Earlier []Input // inputs that were replaced, newest first

	// TextVersion changes when the input or output does, other than by typing.
	TextVersion int
	// Sought is set when a link points at a reason, until the page has brought that into view.
	Sought bool
	// NewEntry is set when a change deserves its own entry in the browser's history.
	NewEntry bool

	Alert string // why a link or a file could not be opened
	Toast string // what the last action did, where that does not show

	// These are nil until they are known.
	Reading *job.Reading
	Answers *job.Answers
	Laps    []job.Lap
	Refusal string // why the chosen algorithm gave no answers
	Stale   bool   // Reading or Answers is of an earlier input

	Main, Side Lane // Side serves the Tests and Algorithms tabs

	works    map[*problem.Problem]*Work
	revision int
	inline   job.Engine
	read     *job.Request // what Reading answers
	shown    *job.Request // what Answers or Refusal answers
	badLink  bool         // the address bar holds a link that could not be opened
	width    int
}

// Work is what the user has for one problem.
type Work struct {
	Input
	job.Screen
	Suite

	link string // the fragment for Input and Output, without a view
}

// New returns the page as it opens, with every problem on its first sample.
// The workers may be nil if nothing heavy will be asked for.
func New(main, side Worker) *State {
	s := &State{works: map[*problem.Problem]*Work{}, width: 760}
	s.Main.worker, s.Side.worker = main, side
	for _, p := range solver.Problems() {
		s.works[p] = &Work{Input: Input{Text: problem.FormatInput(p.Samples[0])}}
	}
	s.turnTo(solver.Problems()[0])
	return s
}

// Switch turns to another problem. Each keeps its own work.
func (s *State) Switch(p *problem.Problem) {
	if p != s.Problem {
		if s.own {
			s.keep(s.Input) // it may have been pasted under the wrong problem
		}
		tab := s.Tab
		s.turnTo(p)
		s.Tab, s.NewEntry = tab, true
	}
}

func (s *State) turnTo(p *problem.Problem) {
	s.Problem, s.Work = p, s.works[p]
	s.Reading, s.Answers = nil, nil
	s.TextVersion++
	s.inputChanged()
}

func (s *State) inputChanged() {
	s.revision++
	s.Alert, s.Refusal, s.Laps, s.Stale, s.badLink = "", "", nil, true, false
	s.Main.reset()
	s.Side.reset()
	if s.Large() {
		s.Reading, s.Answers = nil, nil
	}
}

// Select shows the reason for a row, counted from 1, drawn at a day or width, or at its answer for 0.
func (s *State) Select(row int, at int64) {
	s.Row, s.At, s.Page = max(1, row), at, 0
	s.Main.Resume() // the answers are there, so what was cancelled was something else
}

// Find selects the row with the number that the user typed, or the nearest one.
func (s *State) Find(text string) {
	if row, err := problem.ParseInt(text); err != nil {
		s.Toast = err.Error() + "."
	} else if s.Reading != nil {
		s.Select(int(min(row-int64(s.Problem.FirstRow), int64(s.Reading.N-1)))+1, 0)
	}
}

// Explore draws the day or width that the user typed.
func (s *State) Explore(text string) error {
	at, err := problem.ParseInt(text)
	if err == nil && at < 1 {
		err = fmt.Errorf("a %s is at least 1", s.Problem.AnswerName)
	}
	if err == nil {
		s.At = at
		s.Main.Resume()
	}
	return err
}

// ShowTab turns to a tab.
func (s *State) ShowTab(tab link.Tab) {
	if tab != s.Tab {
		s.Tab = tab
		s.Side.reset()
	}
}

// Choose solves with the named algorithm from now on.
func (s *State) Choose(algorithm string) {
	if algorithm == s.Problem.Algorithms[0].Name {
		algorithm = ""
	}
	s.Algorithm, s.Refusal, s.shown, s.Stale = algorithm, "", nil, true
	s.Main.reset()
}

// Resize fits the pictures to a width in pixels.
func (s *State) Resize(pixels int) { s.width = max(280, min(pixels, 760)) }
