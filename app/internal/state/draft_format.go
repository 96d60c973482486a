package state

import (
	"encoding/json"
	"unicode/utf8"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// DraftKey names the draft in the browser's storage. Fields may be added under
// it. Any other change takes a new key, and must go on reading this one.
const DraftKey = "divvy.draft.1"

// A draft is the stored form of a State; see docs/links.md.
type draft struct {
	Problem string                `json:"problem"`
	Entry   int64                 `json:"entry,omitempty,string"`
	LimitMs int64                 `json:"limitMs,omitempty"`
	Works   map[string]*draftWork `json:"works"`
	Earlier []draftInput          `json:"earlier,omitempty"`
	Any     *draftAny             `json:"any,omitempty"`
}

type draftWork struct {
	draftInput
	Tab       link.Tab `json:"tab,omitempty"`
	Row       int      `json:"row,omitempty"`
	At        int64    `json:"at,omitempty,string"`
	Algorithm string   `json:"algorithm,omitempty"`
	TooLarge  bool     `json:"tooLarge,omitempty"`

	TestFiles   int           `json:"testFiles,omitempty"`
	Code        draftSource   `json:"code,omitzero"`
	EarlierCode []draftSource `json:"earlierCode,omitempty"`
	Pinned      string        `json:"pinned,omitempty"`
}

type draftInput struct {
	Text    string       `json:"text"`
	Name    string       `json:"name,omitempty"`
	Output  string       `json:"output,omitempty"`
	Origin  Origin       `json:"origin,omitempty"`
	Own     bool         `json:"own,omitempty"` // stands in for an Origin in older drafts
	Recipe  *draftRecipe `json:"recipe,omitempty"`
	Problem string       `json:"problem,omitempty"`
}

type draftRecipe struct {
	Shape string `json:"shape"`
	N     int    `json:"n"`
	Max   int64  `json:"max,string"`
	Seed  uint64 `json:"seed,string"`
}

type draftSource struct {
	Text     string `json:"text"`
	Bytes    []byte `json:"bytes,omitempty"` // in place of a Text that is not UTF-8
	Language string `json:"language,omitempty"`
	Origin   Origin `json:"origin,omitempty"` // without one, it is the user's own unless Supplied
	Supplied bool   `json:"supplied,omitempty"`
}

type draftSetup struct {
	Boxes map[BoxID]draftSource `json:"boxes"`
	Options
	Pinned string `json:"pinned,omitempty"`
}

type draftAny struct {
	draftSetup
	Shown     bool                    `json:"shown,omitempty"`
	TooLarge  bool                    `json:"tooLarge,omitempty"`
	Earlier   []draftSetup            `json:"earlier,omitempty"`
	EarlierIn map[BoxID][]draftSource `json:"earlierIn,omitempty"`
}

func parseDraft(text string) (d draft, current *problem.Problem, err error) {
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return d, nil, err
	}
	current, err = solver.Lookup(d.Problem)
	return d, current, err
}

func saveInput(in Input) draftInput {
	d := draftInput{Text: in.Text, Name: in.Name, Output: in.Output, Origin: in.origin, Recipe: (*draftRecipe)(in.Recipe)}
	if in.problem != nil {
		d.Problem = in.problem.ID
	}
	return d
}

func (d draftInput) input() Input {
	in := Input{Text: d.Text, Name: d.Name, Output: d.Output, origin: d.Origin, Recipe: (*problem.Recipe)(d.Recipe)}
	if d.Own {
		in.origin = Own.after("", d.Text)
	}
	in.problem, _ = solver.Lookup(d.Problem)
	// A draft need not name the problem, but a recipe's shape tells it.
	for _, p := range solver.Problems() {
		if in.problem == nil && in.Recipe != nil {
			if _, err := p.Shape(in.Recipe.Shape); err == nil {
				in.problem = p
			}
		}
	}
	return in.stamped()
}

func saveSource(s Source) draftSource {
	d := draftSource{Text: s.Text, Language: string(s.Language), Origin: s.Origin, Supplied: s.Origin == Supplied && s.Text != ""}
	if !utf8.ValidString(s.Text) {
		d.Text, d.Bytes = "", []byte(s.Text)
	}
	return d
}

func (d draftSource) source() Source {
	if d.Origin == "" && !d.Supplied && d.Text != "" {
		d.Origin = Own
	}
	return newSource(d.Text+string(d.Bytes), d.Language, d.Origin)
}

func saveSetup(s Setup) draftSetup {
	d := draftSetup{map[BoxID]draftSource{}, s.Options, s.pinned}
	for i, source := range s.sources {
		if source.Text != "" {
			d.Boxes[anyBoxes[i]] = saveSource(source)
		}
	}
	return d
}

func (d draftSetup) setup() Setup {
	s := Setup{Options: d.Options, pinned: d.Pinned}
	for i, id := range anyBoxes {
		s.sources[i] = d.Boxes[id].source()
	}
	return s
}
