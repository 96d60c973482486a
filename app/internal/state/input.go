package state

import (
	"cmp"
	"errors"
	"fmt"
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

	fromUser bool             // typed or opened, and not a sample, a recipe or a link
	problem  *problem.Problem // that it was last under, once it has been replaced
	probes   *job.Diagnosis   // that it was chosen to test, if any
	stamp    int64            // tells it from other inputs in the browser's history
}

// Large reports whether the input stays out of the textarea.
func (in Input) Large() bool { return len(in.Text) > MaxEditable || in.Recipe != nil && in.Text == "" }

// Blank reports whether there is nothing to read.
func (in Input) Blank() bool { return in.Recipe == nil && strings.TrimSpace(in.Text) == "" }

// Describe names an input in a few words.
func (in Input) Describe() string {
	const brief = 24
	switch {
	case in.Recipe != nil:
		return fmt.Sprintf("%d generated values (%s, seed %d)", in.Recipe.N, in.Recipe.Shape, in.Recipe.Seed)
	case in.Large():
		return fmt.Sprintf("%s (%.1f MB)", cmp.Or(in.Name, "A paste"), float64(len(in.Text))/(1<<20))
	case in.Name != "":
		return in.Name
	}
	oneLine := strings.ReplaceAll(job.Abridge(strings.TrimSpace(in.Text), 10*brief), "\n", " / ")
	return quoted(job.Abridge(strings.Join(strings.Fields(oneLine), " "), brief))
}

// Input returns the input on screen.
func (s *State) Input() Input { return s.work.input }

// TextVersion changes when the text of any editor does, other than by typing.
func (s *State) TextVersion() int { return s.textVersion }

// Alert says why a link, a file or a recipe could not be opened.
func (s *State) Alert() string { return s.alert }

// Type records the textarea's text after an edit.
func (s *State) Type(text string) {
	old := s.work.input
	if old.Large() || len(text) > MaxEditable {
		s.replace(s.userInput(text))
		return
	}
	if old.fromUser && overwrites(old.Text, text) {
		s.shelve(old)
	}
	s.setInput(s.userInput(text))
}

// userInput keeps the output, as users may give that first.
func (s *State) userInput(text string) Input {
	return Input{Text: text, Output: s.work.input.Output, fromUser: true}
}

func (s *State) setInput(in Input) {
	w := s.work
	in.stamp = cmp.Or(in.stamp, newStamp())
	w.input, w.link, w.view.At, w.page, w.faultPage = in, "", 0, 0, 0
	s.inputChanged()
}

// replace swaps the input for another, keeping the old one where it can be had back.
func (s *State) replace(in Input) {
	s.shelve(s.work.input)
	s.setInput(in)
	s.work.view.Row, s.history.wantsEntry = 0, true
	s.textVersion++
}

// Load replaces the input with values.
func (s *State) Load(values []int64) { s.replace(Input{Text: problem.FormatInput(values)}) }

// LoadSample replaces the input with the problem's sample at an index, or its last.
func (s *State) LoadSample(index int) {
	s.Load(s.problem.Samples[min(index, len(s.problem.Samples)-1)])
}

// Clear empties the input.
func (s *State) Clear() { s.replace(Input{}) }

// OpenFile replaces the input with a file, if that has text.
func (s *State) OpenFile(f job.File) {
	text, err := textOf(f)
	if err != nil {
		s.RejectInput(quoted(f.Name), err)
		return
	}
	in := s.userInput(text)
	in.Name = f.Name
	s.replace(in)
}

// RejectInput reports that an input could not be taken in.
func (s *State) RejectInput(what string, err error) { s.alert = rejection(what, err) }

func textOf(f job.File) (string, error) {
	text, err := problem.Decode(f.Data)
	if err == nil && strings.TrimSpace(text) == "" {
		err = errors.New("it is empty")
	}
	return text, err
}

func rejection(what string, err error) string {
	return fmt.Sprintf("%s was not opened: %v. Nothing was changed.", what, err)
}

func quoted(text string) string { return "“" + text + "”" }

// DownloadInput saves the input as it was given.
func (s *State) DownloadInput() {
	s.askErrand(newTask("Preparing the download", s.jobInput(), job.ExportInput{}, orSay(s, s.download)))
}

// Tidy rewrites the input in the judge's strict format.
func (s *State) Tidy() {
	s.askErrand(newTask("Tidying", s.jobInput(), job.Tidy{}, unlessEdited(s, s.rewrite)))
}

// Reread takes the reader's alternative with that label, and writes it in the strict format.
func (s *State) Reread(label string) {
	s.askErrand(newTask("Reading", s.jobInput(), job.Reread{Label: label}, unlessEdited(s, s.rewrite)))
}

func (s *State) rewrite(f job.File) { s.replace(s.userInput(f.Data)) }

// unlessEdited is orSay for a result that would overwrite what the user has done since asking.
func unlessEdited[R any](s *State, done func(R)) func(R, error) {
	asked := s.version.input
	return orSay(s, func(result R) {
		if asked == s.version.input {
			done(result)
		}
	})
}
