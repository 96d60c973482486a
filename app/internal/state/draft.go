package state

import (
	"encoding/json"
	"slices"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// The text, in bytes, that a draft holds. Browsers allow about five million
// characters a site. Typed text and programs have room that no file can take.
const (
	inputRoom       = 1_000_000
	typedRoom       = 2 * MaxEditable
	earlierCodeRoom = MaxCode
)

type room int

func (r *room) take(size int) bool {
	if size > int(*r) {
		return false
	}
	*r -= room(size)
	return true
}

// TooLargeToKeep reports whether a reload would lose the input or the output.
func (s *State) TooLargeToKeep() bool {
	return s.work.input.size() > inputRoom && s.history.address.Fragment == "" && s.hasRead()
}

// Draft returns the state to store, or false if there is nothing to store. The
// problem on screen gets room first. It takes the fragment in the address bar
// and the one that it replaced, which a reload that has begun may still ask for.
func (s *State) Draft(fragment, former string) (string, bool) {
	if s.history.damaged || s.embedded {
		return "", false
	}
	inputs, typed := room(inputRoom), room(typedRoom)
	fits := func(in Input) bool { return in.typed() && typed.take(in.size()) || inputs.take(in.size()) }

	d := draft{Problem: s.problem.ID, Address: fragment, Former: former, Works: map[string]draftWork{}}
	others := slices.DeleteFunc(solver.Problems(), func(p *problem.Problem) bool { return p == s.problem })
	for _, p := range slices.Insert(others, 0, s.problem) {
		d.Works[p.ID] = s.works[p].draft(fits)
	}
	if d.Works[s.problem.ID].TooLarge {
		d.Address, d.Former = "", "" // the address bar may hold what the draft cannot
	}
	for _, in := range s.earlier {
		if fits(in) {
			d.Earlier = append(d.Earlier, toDraft(in))
		}
	}
	text, err := json.Marshal(d)
	return string(text), err == nil
}

// Pristine reports whether the page holds nothing that is worth a draft.
func (s *State) Pristine() bool {
	for _, w := range s.works {
		if w.input.fromUser || w.code.source.Text != "" {
			return false
		}
	}
	return s.atHome() && len(s.earlier) == 0
}

func (w *work) draft(fits func(Input) bool) draftWork {
	d := draftWork{Tab: w.view.Tab, Algorithm: w.view.Algorithm, TestFiles: len(w.suite.Files), Code: w.code.source}
	left := room(earlierCodeRoom)
	for _, source := range w.code.earlier {
		if left.take(len(source.Text)) {
			d.EarlierCode = append(d.EarlierCode, source)
		}
	}

	in := w.input
	if d.TooLarge = !fits(in); d.TooLarge {
		if in.Output = ""; !fits(in) {
			return d
		}
	} else if len(w.link) <= link.ChatLength {
		d.Link = w.link
	}
	d.draftInput, d.Row, d.At = toDraft(in), w.view.Row, w.view.At
	return d
}

// restore loads a draft, and returns the fragments that it was saved under.
func (s *State) restore(text string) (fragments []string, ok bool) {
	d, current, err := parseDraft(text)
	if err != nil {
		return nil, false
	}
	for p, w := range s.works {
		if saved, ok := d.Works[p.ID]; ok {
			*w = work{
				input: saved.input(),
				link:  saved.Link,
				view:  link.View{Tab: saved.Tab, Row: max(0, saved.Row), At: max(0, saved.At), Algorithm: saved.Algorithm},
				suite: Suite{Lost: saved.TestFiles},
				code:  code{source: saved.Code, earlier: saved.EarlierCode},
			}
		}
	}
	for _, in := range d.Earlier {
		s.earlier = append(s.earlier, in.input())
	}
	s.turnTo(current)
	if d.Works[current.ID].TooLarge {
		s.alert = "What you last pasted or opened was too large to keep. Please open it again."
	}
	return []string{d.Address, d.Former}, true
}

// Absorb takes in a draft that another tab saved, so that saving over it loses
// nothing. Its inputs and programs go under Restore.
func (s *State) Absorb(text string) {
	d, _, err := parseDraft(text)
	if err != nil {
		return
	}
	var newest []Input
	for _, p := range solver.Problems() {
		saved, w := d.Works[p.ID], s.works[p]
		if in := saved.input(); in.worthKeeping() && !w.input.covers(in) && !s.hasEarlier(in) {
			in.problem = p
			newest = append(newest, in)
		}
		for _, source := range slices.Backward(slices.Insert(saved.EarlierCode, 0, saved.Code)) {
			w.code.absorb(source)
		}
	}
	s.earlier = append(newest, s.earlier...)
	for _, saved := range d.Earlier {
		if in := saved.input(); !s.hasEarlier(in) {
			s.earlier = append(s.earlier, in)
		}
	}
	s.earlier = trimmed(s.earlier)
}
