package job

import (
	"fmt"

	"divvy/solver/judge"
	"divvy/solver/problem"
)

func init() { register[Check]() }

// Check asks for the verdict on the user's own output.
type Check struct {
	Algorithm string
	Output    string `json:"-"`
	Page      int    // of the faults, from 1
}

func (r *Check) bulk() []*string { return []*string{&r.Output} }

// A Verdict is the judgement of the user's output.
type Verdict struct {
	Error string // why the output could not be read
	Notes []string

	OK        bool // the numbers are right
	Accepted  bool // and so is their form
	Summary   string
	Faults    []Fault
	Paging    Paging
	Diagnosis string
	Suspects  []Suspect
	Probe     []int64 // see judge.Verdict
	ProbeWant string
}

// A Fault is one wrong, missing or extra number.
type Fault struct {
	Index           int
	Extra           bool  // it comes after the last row
	At              int64 // the user's number, if it can be drawn
	Got, Right, Why string
}

// A Suspect is a known mistake that gives the user's output.
type Suspect struct{ Name, Hint, OnProbe string }

// checked is an output with its whole verdict, so that turning a page is quick.
type checked struct {
	output  string
	verdict *judge.Verdict
}

func (r Check) do(e *Engine, m *problem.Meter) (*Verdict, error) {
	if err := e.solve(r.Algorithm, m); err != nil {
		return nil, err
	}
	if e.lastCheck.verdict == nil || e.lastCheck.output != r.Output {
		verdict, err := judge.Check(e.problem, e.input.Values, e.answers, r.Output, m)
		if err != nil {
			return &Verdict{Error: err.Error()}, nil
		}
		e.lastCheck = checked{r.Output, verdict}
	}

	v := e.lastCheck.verdict
	shown := &Verdict{Notes: v.Notes, OK: v.OK(), Accepted: v.Accepted(), Summary: v.Summary(), Paging: Paginate(r.Page, len(v.Faults))}
	if v.OK() {
		return shown, nil
	}
	for _, i := range v.Faults[shown.Paging.From:shown.Paging.To] {
		shown.Faults = append(shown.Faults, faultAt(v, i))
	}
	shown.Diagnosis, shown.Probe, shown.ProbeWant = v.Diagnosis(), v.Probe, problem.Join(v.ProbeAnswers, " ")
	for _, s := range v.Suspects {
		shown.Suspects = append(shown.Suspects, Suspect{s.Name, s.Hint, problem.Join(s.OnProbe, " ")})
	}
	return shown, nil
}

func faultAt(v *judge.Verdict, i int) Fault {
	f := Fault{Index: i, Extra: i >= len(v.Right), Got: "missing", Right: "nothing", Why: v.Explain(i)}
	if i < len(v.Got) {
		f.Got, f.At = v.Printed(i), max(0, v.Got[i])
	}
	if !f.Extra {
		f.Right = fmt.Sprint(v.Right[i])
	}
	return f
}
