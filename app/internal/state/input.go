package state

import (
	"fmt"
	"slices"
	"strings"

	"divvy/app/internal/job"
	"divvy/solver/problem"
)

// MaxEditable is the most text, in bytes, that goes into a textarea. Laying out
// more would stall the page.
const MaxEditable = 100_000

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
	if text, ok := s.textOf(f); ok {
		s.replace(s.ownInput(text))
		s.Name = f.Name
	}
}

// textOf returns a file's text, or says why it has none.
func (s *State) textOf(f job.File) (string, bool) {
	text, err := problem.Decode(f.Data)
	if err != nil {
		s.Reject("“"+f.Name+"”", err)
	}
	return text, err == nil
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
	s.Output, s.FaultPage, s.link = text, 0, ""
	s.Main.Resume()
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
	if text, ok := s.textOf(f); ok {
		s.SetOutput(text)
	}
}
