package state

import (
	"encoding/json"
	"slices"
	"time"

	"divvy/app/link"
	"divvy/solver"
)

// A budget is how many more bytes of text a draft may take. Browsers allow about
// five million characters a site. What is on screen and can be edited is always
// saved, and the rest shares two budgets, one of them for the user's own text alone.
type budget struct{ own, other int }

const draftBudget = 1_000_000

func (b *budget) take(size int, origin Origin) bool {
	switch {
	case origin == Own && size <= b.own:
		b.own -= size
	case size <= b.other:
		b.other -= size
	default:
		return false
	}
	return true
}

// fits reports whether a text on screen is saved.
func (b *budget) fits(text string) bool { return len(text) <= MaxEditable || b.take(len(text), Opened) }

// saveShelf returns as much of a shelf as fits, in the form of the draft.
func saveShelf[T shelvable[T], D any](s shelf[T], b *budget, convert func(T) D) (saved []D) {
	for _, item := range s {
		if b.take(item.size(), item.whose()) {
			saved = append(saved, convert(item))
		}
	}
	return saved
}

func loadShelf[T shelvable[T], D any](saved []D, convert func(D) T) (s shelf[T]) {
	for _, item := range saved {
		s = append(s, convert(item))
	}
	return s
}

// TooLargeToKeep reports whether a reload would lose the input, the output or the test.
func (s *State) TooLargeToKeep() bool {
	if s.showsAny {
		return s.any.Box(TestBox).source.size() > draftBudget
	}
	return s.work.input.size() > draftBudget && s.history.address.Fragment == "" && s.hasRead()
}

// Pristine reports whether the page holds nothing that is worth a draft.
func (s *State) Pristine() bool {
	for _, w := range s.works {
		if !w.input.origin.untouched() || !w.code.Blank() || len(w.code.earlier) > 0 {
			return false
		}
	}
	return s.atHome() && len(s.earlier) == 0 && s.tester.limit == 0 && s.any.pristine()
}

func (a *AnyProblem) pristine() bool {
	return !a.setup().worthKeeping() && len(a.earlier) == 0 && !slices.ContainsFunc(a.boxes[:], func(b Box) bool { return len(b.earlier) > 0 })
}

// Draft returns the state to store, or false if there is nothing to store.
// What is on screen gets room first, and what is under Restore last.
func (s *State) Draft() (string, bool) {
	if s.embedded {
		return "", false
	}
	b := &budget{draftBudget, draftBudget}
	d := draft{Problem: s.problem.ID, Entry: s.history.entry, LimitMs: s.tester.limit.Milliseconds(), Works: map[string]*draftWork{}}
	if s.showsAny {
		d.Any = s.any.draft(b)
	}
	d.Works[s.problem.ID] = s.work.draft(b)
	for _, p := range solver.Problems() {
		if p != s.problem {
			d.Works[p.ID] = s.works[p].draft(b)
		}
	}
	if !s.showsAny {
		d.Any = s.any.draft(b)
	}
	d.Any.Shown = s.showsAny
	if s.history.damaged || !s.showsAny && d.Works[s.problem.ID].TooLarge {
		d.Entry = 0 // a reload should go by the address
	}

	for _, p := range solver.Problems() {
		d.Works[p.ID].EarlierCode = saveShelf(s.works[p].code.earlier, b, saveSource)
	}
	d.Any.Earlier = saveShelf(s.any.earlier, b, saveSetup)
	for _, box := range s.any.boxes {
		if saved := saveShelf(box.earlier, b, saveSource); saved != nil {
			d.Any.EarlierIn[box.ID] = saved
		}
	}
	d.Earlier = saveShelf(s.earlier, b, saveInput)
	text, err := json.Marshal(d)
	return string(text), err == nil
}

func (w *work) draft(b *budget) *draftWork {
	d := &draftWork{Tab: w.view.Tab, Algorithm: w.view.Algorithm, TestFiles: len(w.suite.Files), Code: saveSource(w.code.source), Pinned: w.tests.pinned}
	in := w.input
	if !b.fits(in.Text) {
		d.TooLarge = true
		return d
	}
	if !b.fits(in.Output) {
		d.TooLarge, in.Output = true, ""
	}
	d.draftInput, d.Row, d.At = saveInput(in), w.view.Row, w.view.At
	return d
}

func (a *AnyProblem) draft(b *budget) *draftAny {
	setup := a.setup()
	d := &draftAny{EarlierIn: map[BoxID][]draftSource{}}
	if !b.fits(setup.Source(TestBox).Text) {
		d.TooLarge, setup.sources[len(anyBoxes)-1] = true, Source{}
	}
	d.draftSetup = saveSetup(setup)
	return d
}

const tooLargeToKeep = "What you last pasted or opened was too large to keep. Please open it again."

// restore loads a draft, and returns the entry of the browser's history that it was saved in.
func (s *State) restore(text string) (entry int64, ok bool) {
	d, current, err := parseDraft(text)
	if err != nil {
		return 0, false
	}
	for p, w := range s.works {
		if saved := d.Works[p.ID]; saved != nil {
			w.input, w.suite, w.tests = saved.input(), Suite{Lost: saved.TestFiles}, tests{pinned: saved.Pinned}
			w.input.problem = p
			w.view = link.View{Tab: saved.Tab, Row: max(0, saved.Row), At: max(0, saved.At), Algorithm: saved.Algorithm}
			w.code.source, w.code.earlier = saved.Code.source(), loadShelf(saved.EarlierCode, draftSource.source)
		}
	}
	s.earlier, s.tester.limit = loadShelf(d.Earlier, draftInput.input), time.Duration(max(0, d.LimitMs))*time.Millisecond
	s.turnTo(current)
	if saved := d.Works[current.ID]; saved != nil && saved.TooLarge {
		s.alert = tooLargeToKeep
	}
	if d.Any != nil {
		s.any.restore(d.Any)
		if d.Any.Shown {
			s.turnToAny()
		}
	}
	return d.Entry, true
}

func (a *AnyProblem) restore(d *draftAny) {
	a.load(d.setup())
	a.earlier, a.tests.pinned = loadShelf(d.Earlier, draftSetup.setup), d.Pinned
	for i := range a.boxes {
		a.boxes[i].earlier = loadShelf(d.EarlierIn[anyBoxes[i]], draftSource.source)
	}
	if d.TooLarge {
		a.Box(TestBox).alert = tooLargeToKeep
	}
}

// Absorb takes in a draft that another tab saved, so that saving over it loses
// nothing. What it holds goes under Restore.
func (s *State) Absorb(text string) {
	d, _, err := parseDraft(text)
	if err != nil {
		return
	}
	for _, p := range solver.Problems() {
		if saved, w := d.Works[p.ID], s.works[p]; saved != nil {
			in := saved.input()
			in.problem = p
			s.earlier.absorb(w.input, in, loadShelf(d.Earlier, draftInput.input))
			w.code.earlier.absorb(w.code.source, saved.Code.source(), loadShelf(saved.EarlierCode, draftSource.source))
		}
	}
	if d.Any != nil {
		s.any.earlier.absorb(s.any.setup(), d.Any.setup(), loadShelf(d.Any.Earlier, draftSetup.setup))
		for i := range s.any.boxes {
			s.any.boxes[i].earlier.absorb(Source{}, Source{}, loadShelf(d.Any.EarlierIn[anyBoxes[i]], draftSource.source))
		}
	}
}
