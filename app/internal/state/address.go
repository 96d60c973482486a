package state

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// An Address is an entry in the browser's history. The zero Address is the home page.
type Address struct {
	Fragment string
	Marker   string // names an input that is too large for a fragment
}

// longestAddress is the longest fragment, past which browsers grow slow at updating it.
const longestAddress = 64_000

// history is what the page knows of the browser's history.
type history struct {
	address    Address // as last opened or asked for
	wantsEntry bool    // a change deserves an entry of its own, once its address is known
	damaged    bool    // the address is a link that could not be opened
}

var lastStamp int64

// newStamp returns a number that no input has had, in this visit or an earlier one.
func newStamp() int64 {
	lastStamp = max(lastStamp+1, time.Now().UnixMicro())
	return lastStamp
}

// Start opens the page. A link wins over a draft, except in a tab that is
// reloaded: its own draft can be newer than its address bar.
func (s *State) Start(at Address, tabDraft, lastDraft string) {
	fragments, reloaded := s.restore(tabDraft)
	if reloaded {
		s.Absorb(lastDraft)
	} else {
		s.restore(lastDraft)
	}
	s.history.address = at
	if at.Fragment != "" && !slices.Contains(fragments, at.Fragment) {
		s.Open(at)
	}
}

// Open shows what the browser has navigated to.
func (s *State) Open(at Address) {
	s.embedded = false
	if at.Marker != "" {
		s.openMarker(at.Marker)
	} else {
		s.OpenLink(at.Fragment)
	}
	s.history.address, s.history.wantsEntry = at, false
}

// OpenLink shows what a fragment names. An empty one names the first sample.
func (s *State) OpenLink(fragment string) {
	fragment = "#" + cmp.Or(strings.TrimPrefix(fragment, "#"), "p="+solver.Problems()[0].ID)
	data, view, err := link.Decode(fragment)
	in := Input{Text: data.Text}
	if err == nil && data.Recipe != nil {
		in, err = generated(data.Problem, *data.Recipe)
	}
	if err != nil {
		s.refuse(fmt.Sprintf("This link cannot be opened: %s.", strings.ReplaceAll(err.Error(), "\n", "; or ")))
		s.embedded = strings.Contains(fragment, "embed=1")
		return
	}

	s.turnTo(data.Problem)
	// Coming back to the same values keeps them as the user typed them.
	if s.linkTo(view) != fragment {
		in.Output = data.Output
		s.replace(in)
	}
	s.embedded, view.Embed = view.Embed, false
	s.work.view, s.work.page = view, 0
	switch {
	case s.embedded:
	case view.Tab == link.Algorithms:
		s.target = Comparison
	case view.Tab != link.Check && (view.Row != 0 || view.At != 0):
		s.target = Reason
	}
}

// refuse shows an error in place of any input, which could pass for the address's own.
func (s *State) refuse(why string) {
	s.replace(Input{})
	s.ShowTab(link.Answers)
	s.alert, s.history.damaged = why, true
}

func (s *State) marker() string { return fmt.Sprint(s.problem.ID, " ", s.work.input.stamp) }

func (s *State) openMarker(marker string) {
	id, number, _ := strings.Cut(marker, " ")
	stamp, _ := strconv.ParseInt(number, 10, 64)
	if p, err := solver.Lookup(id); err == nil {
		s.turnTo(p)
	}
	if s.work.input.stamp == stamp {
		return
	}
	if i := slices.IndexFunc(s.earlier, func(in Input) bool { return in.stamp == stamp }); i >= 0 {
		s.replace(s.earlier[i])
	} else {
		s.refuse("The input that was here was too large to keep. Please open it again.")
	}
}

// atHome reports whether the page shows just what it opens on.
func (s *State) atHome() bool {
	home, w := solver.Problems()[0], s.work
	return s.problem == home && w.view == link.View{} && !s.embedded &&
		w.input.Output == "" && w.input.Text == problem.FormatInput(home.Samples[0])
}

// address returns where the page is, or false while that is unknown.
func (s *State) address() (Address, bool) {
	in, fragment := s.work.input, s.Link()
	switch {
	case s.history.damaged:
		return Address{}, false
	case s.history.address == Address{} && s.atHome():
		return Address{}, true // a bookmark of the home page should not become a link to the sample
	case fragment != "" && len(fragment) <= longestAddress:
		return Address{Fragment: fragment}, true
	}
	return Address{Marker: s.marker()}, fragment != "" || in.Large() || len(in.Output) > MaxEditable
}

func (s *State) settleAddress() {
	to, known := s.address()
	if !known {
		return
	}
	if to != s.history.address {
		s.emit(Navigate{to, s.history.wantsEntry})
	}
	s.history.address, s.history.wantsEntry = to, false
}
