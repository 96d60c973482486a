package state

import (
	"fmt"
	"slices"
	"strings"

	"divvy/app/internal/job"
	"divvy/app/internal/program"
	"divvy/solver"
)

// MaxCode is the longest program, in bytes.
const MaxCode = 256 << 10

// ErrCodeTooLong reports a program past MaxCode.
var ErrCodeTooLong = fmt.Errorf("it is longer than %d KB, which is the limit for a program", MaxCode>>10)

// A Source is a program. Its JSON is part of the draft.
type Source struct {
	Text     string `json:"text"`
	Language string `json:"language,omitempty"` // as the user chose it; empty leaves it to a guess
	Supplied bool   `json:"supplied,omitempty"` // by the page, and not edited since
	From     string `json:"-"`                  // the title of the other problem that it is offered from, if any
}

// code is the user's program for one problem.
type code struct {
	source  Source
	earlier []Source // that were replaced, newest first
	alert   string
}

// Code returns the program on screen.
func (s *State) Code() Source { return s.work.code.source }

// CodeAlert says why a program could not be taken in.
func (s *State) CodeAlert() string { return s.work.code.alert }

// TypeCode records the program's text after an edit.
func (s *State) TypeCode(text string) {
	c := &s.work.code
	switch {
	case len(text) > MaxCode:
		s.RejectCode("The paste", ErrCodeTooLong)
		s.textVersion++
	case overwrites(c.source.Text, text):
		c.replace(Source{Text: text})
	default:
		c.source.Text, c.source.Supplied, c.alert = text, false, ""
	}
}

// ChooseLanguage sets the program's language.
func (s *State) ChooseLanguage(language string) { s.work.code.source.Language = language }

// LoadCode replaces the program, which can be had back.
func (s *State) LoadCode(source Source) {
	s.work.code.replace(source)
	s.textVersion++
}

// OpenCode replaces the program with a file, if that has text and is short enough.
func (s *State) OpenCode(f job.File) {
	text, err := textOf(f)
	if len(text) > MaxCode {
		err = ErrCodeTooLong
	}
	if err != nil {
		s.RejectCode(quoted(f.Name), err)
	} else {
		s.LoadCode(Source{Text: text, Language: string(program.OfFile(f.Name))})
	}
}

// RejectCode reports that a program could not be taken in.
func (s *State) RejectCode(what string, err error) { s.work.code.alert = rejection(what, err) }

// RestorableCode returns the earlier programs that differ from the present one, for LoadCode.
// An empty editor is also offered those of other problems, in case one was pasted under the wrong one.
func (s *State) RestorableCode() []Source {
	c := code{earlier: slices.Clone(s.work.code.earlier)}
	if s.Code().Text == "" {
		for _, p := range solver.Problems() {
			source := s.works[p].code.source
			source.From = p.Title
			c.shelve(source)
		}
	}
	return slices.DeleteFunc(c.earlier, s.Code().sameAs)
}

func (source Source) sameAs(other Source) bool { return source.Text == other.Text }

func (c *code) replace(source Source) {
	c.shelve(c.source)
	source.From = ""
	c.source, c.alert = source, ""
}

func (c *code) shelve(source Source) {
	const most = 5
	if !source.Supplied && strings.TrimSpace(source.Text) != "" {
		c.earlier = slices.Insert(slices.DeleteFunc(c.earlier, source.sameAs), 0, source)
		c.earlier = c.earlier[:min(len(c.earlier), most)]
	}
}

// absorb takes in a program that another tab saved.
func (c *code) absorb(source Source) {
	if !c.source.sameAs(source) && !slices.ContainsFunc(c.earlier, source.sameAs) {
		c.shelve(source)
	}
}
