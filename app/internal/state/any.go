package state

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"divvy/app/internal/example"
	"divvy/app/internal/job"
	"divvy/app/internal/program"
	"divvy/app/link"
	"divvy/solver/format"
	"divvy/solver/problem"
)

// anyID stands for a problem's ID in drafts and in the browser's history.
const anyID = "any"

// anyBoxes are the boxes of any problem, the programs first.
var anyBoxes = [...]BoxID{ProgramBox, ReferenceBox, GeneratorBox, CheckerBox, FormatBox, TestBox}

const programCount = 4

// A Setup is all that describes one problem of the user's choosing.
type Setup struct {
	sources [len(anyBoxes)]Source
	Options
}

// Options say how outputs are compared.
type Options struct {
	Tolerance  string `json:"tolerance,omitempty"` // as it was typed
	IgnoreCase bool   `json:"ignoreCase,omitempty"`
}

func setupOf(e example.Example) Setup {
	supplied := func(s example.Source) Source { return newSource(s.Code, s.Language, Supplied) }
	return Setup{sources: [...]Source{
		supplied(e.Program), supplied(e.Reference), supplied(e.Generator), supplied(e.Checker),
		newSource(e.Format, "", Supplied), newSource("", "", Supplied),
	}}
}

// Source returns what it has for a box.
func (s Setup) Source(id BoxID) Source { return s.sources[slices.Index(anyBoxes[:], id)] }

func (s Setup) worthKeeping() bool { return s.whose() != Supplied }

func (s Setup) whose() Origin { return s.Origin() }

// Origin returns that of the text which is most the user's.
func (s Setup) Origin() Origin {
	for _, o := range []Origin{Own, Opened, Edited, Linked} {
		if slices.ContainsFunc(s.sources[:], func(s Source) bool { return s.Origin == o && !blank(s.Text) }) {
			return o
		}
	}
	if s.Options != (Options{}) {
		return Edited
	}
	return Supplied
}

func (s Setup) size() (bytes int) {
	for _, source := range s.sources {
		bytes += source.size()
	}
	return bytes
}

func (s Setup) sameAs(other Setup) bool {
	return s.Options == other.Options && slices.EqualFunc(s.sources[:], other.sources[:], Source.sameAs)
}

func (s Setup) stamp() stamp {
	parts := []string{fmt.Sprint(s.Options)}
	for _, source := range s.sources {
		parts = append(parts, fmt.Sprint(source.stamp))
	}
	return stampOf(parts...)
}

// AnyProblem is the mode in which the user brings the problem too.
type AnyProblem struct {
	boxes   [len(anyBoxes)]Box
	options Options
	earlier shelf[Setup]
	tests   tests

	seed      uint64 // of the preview's inputs
	preview   *job.Preview
	previewOf previewing

	link   string // without the programs
	linkOf Setup
}

func (a *AnyProblem) init(textVersion *int) {
	for i, source := range setupOf(example.All()[0]).sources {
		a.boxes[i] = Box{ID: anyBoxes[i], source: source, textVersion: textVersion}
	}
}

// Box returns one of its boxes.
func (a *AnyProblem) Box(id BoxID) *Box { return &a.boxes[slices.Index(anyBoxes[:], id)] }

// Options returns how outputs are compared.
func (a *AnyProblem) Options() Options { return a.options }

// SetOptions sets that.
func (a *AnyProblem) SetOptions(o Options) { a.options = o }

func (a *AnyProblem) setup() Setup {
	s := Setup{Options: a.options}
	for i := range a.boxes {
		s.sources[i] = a.boxes[i].source
	}
	return s
}

// load replaces all that is on screen, which can be had back in one step.
func (a *AnyProblem) load(s Setup) {
	if s.sameAs(a.setup()) {
		return
	}
	a.earlier.put(a.setup())
	for i := range a.boxes {
		a.boxes[i].set(s.sources[i])
	}
	*a.boxes[0].textVersion++
	a.options, a.preview, a.previewOf = s.Options, nil, previewing{}
	a.tests = tests{}
}

// Restorable returns the earlier setups that differ from the present one.
func (a *AnyProblem) Restorable() []Setup { return a.earlier.without(a.setup()) }

// Example returns the example whose format and reference are on screen, if there is one.
func (a *AnyProblem) Example() (example.Example, bool) {
	for _, e := range example.All() {
		if e.Format == a.Box(FormatBox).source.Text && e.Reference.Code == a.Box(ReferenceBox).source.Text {
			return e, true
		}
	}
	return example.Example{}, false
}

// recall returns the setup with a stamp, if it is still kept or Divvy supplied it.
func (a *AnyProblem) recall(wanted stamp) (Setup, bool) {
	known := slices.Concat([]Setup{a.setup(), setupOf(example.Example{})}, a.earlier)
	for _, e := range example.All() {
		known = append(known, setupOf(e))
	}
	i := slices.IndexFunc(known, func(s Setup) bool { return s.stamp() == wanted })
	return known[max(0, i)], i >= 0
}

// linked returns the setup that a link opens. One without programs leaves the
// user's in place, and one that holds nothing leaves everything.
func (a *AnyProblem) linked(d link.Data) Setup {
	s := a.setup()
	if d == (link.Data{}) {
		return s
	}
	s.Options = Options{d.Tolerance, d.IgnoreCase}
	linked := [...]link.Source{d.Program, d.Reference, d.Generator, d.Checker, {Code: d.Format}, {Code: d.Text}}
	hasPrograms := [programCount]link.Source(linked[:]) != [programCount]link.Source{}
	for i := range a.boxes {
		if hasPrograms || i >= programCount {
			s.sources[i] = a.boxes[i].fromLink(linked[i])
		}
	}
	if !slices.ContainsFunc(s.sources[:programCount], Source.worthKeeping) { // an example's suit only its own format
		var fitting example.Example
		if i := slices.IndexFunc(example.All(), func(e example.Example) bool { return e.Format == d.Format }); i >= 0 {
			fitting = example.All()[i]
		}
		supplied := setupOf(fitting)
		copy(s.sources[:], supplied.sources[:programCount])
	}
	return s
}

// linkData leaves out a test that is too large to edit.
func (a *AnyProblem) linkData() link.Data {
	d := link.Data{Format: a.Box(FormatBox).source.Text, Tolerance: a.options.Tolerance, IgnoreCase: a.options.IgnoreCase}
	if !a.LargeTest() {
		d.Text = a.Box(TestBox).source.Text
	}
	return d
}

// LargeTest reports whether the user's test stays out of its textarea, and out of links.
func (a *AnyProblem) LargeTest() bool { return a.Box(TestBox).source.size() > MaxEditable }

func (a *AnyProblem) fragment() string {
	if s := a.setup(); s != a.linkOf {
		a.link, _ = link.Encode(a.linkData()) // what fits the boxes fits a link
		a.linkOf = s
	}
	return a.link
}

// TestReplacedBy reports whether a paste is a whole test, which takes the place of the one in the box.
func (a *AnyProblem) TestReplacedBy(pasted string, partSelected bool) bool {
	f, err := format.Parse(a.Box(FormatBox).source.Text)
	return !partSelected && err == nil && f.Validate(pasted) == nil
}

// test returns the user's test: its very bytes, unless a format is to read it.
func (a *AnyProblem) test() string {
	data := a.Box(TestBox).source.Text
	if text, err := problem.Decode(data); err == nil && !a.Box(FormatBox).Blank() {
		return text
	}
	return data
}

func (a *AnyProblem) programs() []*Box {
	return []*Box{a.Box(ProgramBox), a.Box(ReferenceBox), a.Box(GeneratorBox), a.Box(CheckerBox)}
}

func (a *AnyProblem) history() *tests { return &a.tests }

func (a *AnyProblem) givens(k Kind) []given {
	givens := []given{{name: "way to compare outputs", text: fmt.Sprint(a.options)}}
	for _, b := range a.programs() {
		givens = append(givens, b.given())
	}
	if k != Again {
		givens = append(givens, given{name: "format", text: a.Box(FormatBox).source.Text}, given{name: "test", text: a.Box(TestBox).source.Text})
	}
	return givens
}

func (a *AnyProblem) comparison() (c *program.Comparison, err error) {
	c = &program.Comparison{
		Format: a.Box(FormatBox).source.Text, IgnoreCase: a.options.IgnoreCase,
		Reference: a.Box(ReferenceBox).forProgram(), Generator: a.Box(GeneratorBox).forProgram(), Checker: a.Box(CheckerBox).forProgram(),
	}
	c.Tolerance, err = a.options.tolerance()
	return c, err
}

func (a *AnyProblem) command() string {
	c, _ := a.comparison() // a bad tolerance is left out
	return c.Command(a.Box(ProgramBox).Language())
}

func (a *AnyProblem) request(k Kind) (program.Request, error) {
	c, err := a.comparison()
	c.Input = []byte(a.test())
	// The format checks an earlier failure, but nothing can check it against another generator's promises.
	if generator := a.Box(GeneratorBox); generator.Blank() {
		c.First = a.tests.first()
	} else if slices.Contains(a.tests.searchedWith, generator.given()) {
		c.First = []string{a.tests.pinned}
	}
	hasInputs := !a.Box(FormatBox).Blank() || !a.Box(GeneratorBox).Blank()
	c.Once = k != Search || !hasInputs
	switch {
	case k == Again:
		c.Input = []byte(a.tests.pinned)
	case k == Once && a.Box(TestBox).Blank():
		return program.Request{}, errors.New("there is no test to run it on: paste or open one first")
	case !hasInputs && a.Box(TestBox).Blank():
		return program.Request{}, errors.New("describe the input first, or give a test of your own")
	}
	return program.Request{Comparison: c}, err
}

func (o Options) tolerance() (float64, error) {
	if blank(o.Tolerance) {
		return 0, nil
	}
	tolerance, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(o.Tolerance), "10^", "1e", 1), 64)
	if err != nil || !(0 <= tolerance && tolerance < 1) {
		return 0, fmt.Errorf("the tolerance %s is no number from 0 to below 1, such as 1e-6", quoted(job.Abridge(o.Tolerance, 20)))
	}
	return tolerance, nil
}

// Any returns the mode for any problem, or nil while a built-in problem is on screen.
func (s *State) Any() *AnyProblem {
	if s.showsAny {
		return &s.any
	}
	return nil
}

// SwitchToAny turns to that mode.
func (s *State) SwitchToAny() {
	if !s.showsAny {
		s.turnToAny()
		s.history.wantsEntry = true
	}
}

func (s *State) turnToAny() {
	s.showsAny, s.tester.subject = true, &s.any
	s.alert, s.history.damaged, s.target = "", false, ""
	s.textVersion++
}

// LoadSetup turns to that mode, and replaces all that it holds.
func (s *State) LoadSetup(setup Setup) {
	if s.tester.running == &s.any.tests && !setup.sameAs(s.any.setup()) {
		s.tester.Cancel()
	}
	s.turnToAny()
	s.any.load(setup)
	s.history.wantsEntry = true
}

// LoadExample loads the example with an ID, or empty boxes if there is none.
func (s *State) LoadExample(id string) {
	var chosen example.Example
	if i := slices.IndexFunc(example.All(), func(e example.Example) bool { return e.ID == id }); i >= 0 {
		chosen = example.All()[i]
	}
	s.LoadSetup(setupOf(chosen))
}

// ShowDemo finds the bug of the first example.
func (s *State) ShowDemo() {
	s.LoadExample(example.All()[0].ID)
	s.tester.Start(Search)
}
