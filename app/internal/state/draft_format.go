package state

import (
	"encoding/json"

	"divvy/app/link"
	"divvy/solver"
	"divvy/solver/problem"
)

// DraftKey names the draft in the browser's storage. Fields may be added under
// it. Any other change takes a new key, and must go on reading this one.
const DraftKey = "divvy.draft.1"

// A draft is the stored form of a State; see docs/links.md.
type draft struct {
	Problem string               `json:"problem"`
	Address string               `json:"address"`
	Former  string               `json:"formerAddress,omitempty"`
	Works   map[string]draftWork `json:"works"`
	Earlier []draftInput         `json:"earlier,omitempty"`
}

type draftWork struct {
	draftInput
	Tab       link.Tab `json:"tab,omitempty"`
	Row       int      `json:"row,omitempty"`
	At        int64    `json:"at,omitempty,string"`
	Algorithm string   `json:"algorithm,omitempty"`
	Link      string   `json:"link,omitempty"`
	TooLarge  bool     `json:"tooLarge,omitempty"`

	TestFiles   int      `json:"testFiles,omitempty"`
	Code        Source   `json:"code,omitzero"`
	EarlierCode []Source `json:"earlierCode,omitempty"`
}

type draftInput struct {
	Text     string       `json:"text"`
	Name     string       `json:"name,omitempty"`
	Output   string       `json:"output,omitempty"`
	FromUser bool         `json:"own,omitempty"`
	Recipe   *draftRecipe `json:"recipe,omitempty"`
	Problem  string       `json:"problem,omitempty"`
	Stamp    int64        `json:"stamp,omitempty,string"`
}

type draftRecipe struct {
	Shape string `json:"shape"`
	N     int    `json:"n"`
	Max   int64  `json:"max,string"`
	Seed  uint64 `json:"seed,string"`
}

func parseDraft(text string) (d draft, current *problem.Problem, err error) {
	if err := json.Unmarshal([]byte(text), &d); err != nil {
		return d, nil, err
	}
	current, err = solver.Lookup(d.Problem)
	return d, current, err
}

func toDraft(in Input) draftInput {
	d := draftInput{Text: in.Text, Name: in.Name, Output: in.Output, FromUser: in.fromUser, Recipe: (*draftRecipe)(in.Recipe), Stamp: in.stamp}
	if in.problem != nil {
		d.Problem = in.problem.ID
	}
	return d
}

func (d draftInput) input() Input {
	in := Input{Text: d.Text, Name: d.Name, Output: d.Output, fromUser: d.FromUser, Recipe: (*problem.Recipe)(d.Recipe), stamp: d.Stamp}
	in.problem, _ = solver.Lookup(d.Problem)
	// A draft need not name the problem, but a recipe's shape tells it.
	for _, p := range solver.Problems() {
		if in.problem == nil && in.Recipe != nil {
			if _, err := p.Shape(in.Recipe.Shape); err == nil {
				in.problem = p
			}
		}
	}
	return in
}
