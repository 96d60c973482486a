// Package state is everything that the page shows and does, without a browser.
// Components call its methods, then [State.Settle], and render its fields.
package state

import (
	"fmt"
	"slices"
	"strings"

	"divvy/app/internal/job"
	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// MaxEditable is the most text, in bytes, that goes into a textarea. Laying out
// more would stall the page.
const MaxEditable = 100_000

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

// An Input is the text to solve, or the recipe for it, and the user's own output for it.
type Input struct {
	Text   string
	Recipe *problem.Recipe // if set, Text is what it gives, or empty when that is large
	Name   string          // of the file that it came from
	Output string
	own    bool // typed or opened, so that it is nowhere else
}

// Large reports whether the input stays out of the textarea.
func (in Input) Large() bool { return len(in.Text) > MaxEditable || in.Recipe != nil && in.Text == "" }

// Blank reports whether there is nothing to read.
func (in Input) Blank() bool { return in.Recipe == nil && strings.TrimSpace(in.Text) == "" }

// covers reports whether in holds all that other does.
func (in Input) covers(other Input) bool {
	return strings.TrimSpace(in.Text) == strings.TrimSpace(other.Text) && (other.Output == "" || other.Output == in.Output) &&
		(other.Text != "" || other.Recipe == in.Recipe)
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

// Type records the textarea's text after an edit.
func (s *State) Type(text string) {
	if s.Large() || len(text) > MaxEditable {
		s.replace(s.ownInput(text))
		return
	}
	s.Input, s.At, s.Page, s.link = s.ownInput(text), 0, 0, ""
	s.inputChanged()
}

// ownInput keeps the output, as users may give that first.
func (s *State) ownInput(text string) Input { return Input{Text: text, Output: s.Output, own: true} }

// replace swaps the input for another, keeping the old one where it can be had back.
func (s *State) replace(in Input) {
	s.keep(s.Input)
	s.Input, s.Row, s.At, s.Page, s.link = in, 0, 0, 0, ""
	s.TextVersion++
	s.NewEntry = true
	s.inputChanged()
}

func (s *State) keep(in Input) {
	const most, mostBytes = 10, 2 * problem.MaxText
	if (!in.own || in.Blank()) && in.Output == "" {
		return
	}
	s.Earlier = slices.Insert(slices.DeleteFunc(s.Earlier, in.covers), 0, in)
	size := 0
	for i, e := range s.Earlier {
		if size += len(e.Text) + len(e.Output); i == most || i > 0 && size > mostBytes {
			s.Earlier = slices.Delete(s.Earlier, i, len(s.Earlier))
			return
		}
	}
}

// Restorable returns the earlier inputs that differ from the present one.
func (s *State) Restorable() []Input {
	return slices.DeleteFunc(slices.Clone(s.Earlier), s.covers)
}

// Restore brings back Restorable()[i].
func (s *State) Restore(i int) {
	if earlier := s.Restorable(); i < len(earlier) {
		s.replace(earlier[i])
	}
}

// Load replaces the input with values, such as a sample.
func (s *State) Load(values []int64) { s.replace(Input{Text: problem.FormatInput(values)}) }

// Clear empties the input.
func (s *State) Clear() { s.replace(Input{}) }

// OpenFile replaces the input with a file, if that is text.
func (s *State) OpenFile(f job.File) {
	text, err := problem.Decode(f.Data)
	if err != nil {
		s.Reject("“"+f.Name+"”", err)
		return
	}
	s.replace(s.ownInput(text))
	s.Name = f.Name
}

// Reject reports that something could not be taken in.
func (s *State) Reject(what string, err error) {
	s.Alert = fmt.Sprintf("%s was not opened: %v. Nothing was changed.", what, err)
}

// Generate replaces the input with that of a recipe, given as typed.
func (s *State) Generate(shape, n, limit, seed string) {
	recipe, err := problem.ParseRecipe(shape, n, limit, seed)
	var in Input
	if err == nil {
		in, err = generated(s.Problem, recipe)
	}
	if err != nil {
		s.Alert = fmt.Sprintf("Nothing was generated: %v.", err)
		return
	}
	s.replace(in)
}

// generated leaves a large input for the worker to draw.
func generated(p *problem.Problem, r problem.Recipe) (Input, error) {
	if r.N > MaxEditable/len("1000000000000000000 ")-1 && r.N <= p.Accepted.N {
		return Input{Recipe: &r}, nil
	}
	values, err := p.Generate(r)
	return Input{Text: problem.FormatInput(values), Recipe: &r}, err
}

// TypeOutput records the user's own output after an edit.
func (s *State) TypeOutput(text string) {
	if len(text) > MaxEditable || len(s.Output) > MaxEditable {
		s.TextVersion++
	}
	s.Output, s.FaultPage, s.link, s.Main.Halted = text, 0, "", ""
	if s.Answers != nil && s.Answers.Verdict != nil {
		s.Stale = true
	}
}

// SetOutput replaces the user's own output.
func (s *State) SetOutput(text string) {
	s.TypeOutput(text)
	s.TextVersion++
}

// OpenOutput replaces the user's own output with a file, if that is text.
func (s *State) OpenOutput(f job.File) {
	if text, err := problem.Decode(f.Data); err != nil {
		s.Reject("“"+f.Name+"”", err)
	} else {
		s.SetOutput(text)
	}
}

// Select shows the reason for a row, counted from 1, drawn at a day or width, or at its answer for 0.
func (s *State) Select(row int, at int64) {
	s.Row, s.At, s.Page = max(1, row), at, 0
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
