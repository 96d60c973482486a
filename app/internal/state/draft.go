package state

import (
	"encoding/json"
	"slices"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// DraftKey names the draft in the browser's storage. A new format takes a new
// key, and must go on reading this one.
const DraftKey = "divvy.draft.1"

// draftRoom is the text, in bytes, that a draft holds. Browsers allow about
// five million characters a site.
const draftRoom = 1_000_000

// A draft is the stored form of a State; see docs/links.md.
type draft struct {
	Problem string               `json:"problem"`
	Address string               `json:"address"`
	Works   map[string]draftWork `json:"works"`
	Earlier []draftInput         `json:"earlier,omitempty"`
}

type draftInput struct {
	Text   string       `json:"text"`
	Name   string       `json:"name,omitempty"`
	Output string       `json:"output,omitempty"`
	Own    bool         `json:"own,omitempty"`
	Recipe *draftRecipe `json:"recipe,omitempty"`
}

type draftRecipe struct {
	Shape string `json:"shape"`
	N     int    `json:"n"`
	Max   int64  `json:"max,string"`
	Seed  uint64 `json:"seed,string"`
}

type draftView struct {
	Tab       link.Tab `json:"tab,omitempty"`
	Row       int      `json:"row,omitempty"`
	At        int64    `json:"at,omitempty,string"`
	Algorithm string   `json:"algorithm,omitempty"`
	Embed     bool     `json:"-"`
}

type draftWork struct {
	draftInput
	draftView
	Link     string `json:"link,omitempty"`
	TooLarge bool   `json:"tooLarge,omitempty"`
}

func toDraft(in Input) draftInput {
	return draftInput{in.Text, in.Name, in.Output, in.own, (*draftRecipe)(in.Recipe)}
}

func (d draftInput) input() Input {
	return Input{d.Text, (*problem.Recipe)(d.Recipe), d.Name, d.Output, d.Own}
}

// TooLargeToKeep reports whether a reload would lose the input or the output.
func (s *State) TooLargeToKeep() bool {
	address, _ := s.Address()
	return len(s.Text)+len(s.Output) > draftRoom && address == "" && s.Reading != nil
}

// Draft returns the state to store, given the fragment in the address bar, or
// false if there is nothing to store. The problem on screen gets room first.
func (s *State) Draft(address string) (string, bool) {
	if s.badLink || s.Embed {
		return "", false
	}
	room := draftRoom
	fits := func(size int) bool {
		if size > room {
			return false
		}
		room -= size
		return true
	}
	d := draft{Problem: s.Problem.ID, Address: address, Works: map[string]draftWork{}}
	for _, p := range slices.Insert(solver.Problems(), 0, s.Problem) {
		if _, done := d.Works[p.ID]; done {
			continue
		}
		w, saved := s.works[p], draftWork{TooLarge: true}
		if fits(len(w.Text)) {
			saved = draftWork{draftInput: toDraft(w.Input), draftView: draftView(w.View), TooLarge: !fits(len(w.Output))}
		}
		if saved.TooLarge {
			saved.Output = ""
		} else if len(w.link) <= link.ChatLength {
			saved.Link = w.link
		}
		if saved.TooLarge && p == s.Problem {
			d.Address = "" // the address bar may hold what the draft cannot
		}
		d.Works[p.ID] = saved
	}
	for _, in := range s.Earlier {
		if fits(len(in.Text) + len(in.Output)) {
			d.Earlier = append(d.Earlier, toDraft(in))
		}
	}
	text, err := json.Marshal(d)
	return string(text), err == nil
}

// restore loads a draft, and returns the address that it was saved under.
func (s *State) restore(text string) (address string, ok bool) {
	var d draft
	if json.Unmarshal([]byte(text), &d) != nil {
		return "", false
	}
	current, err := solver.Lookup(d.Problem)
	if err != nil {
		return "", false
	}
	for p, w := range s.works {
		if saved, ok := d.Works[p.ID]; ok {
			w.Input, w.View, w.link = saved.input(), link.View(saved.draftView), saved.Link
			w.Row, w.At = max(0, w.Row), max(0, w.At)
		}
	}
	for _, in := range d.Earlier {
		s.Earlier = append(s.Earlier, in.input())
	}
	s.turnTo(current)
	if d.Works[current.ID].TooLarge {
		s.Alert = "What you last pasted or opened was too large to keep. Please open it again."
	}
	return d.Address, true
}
