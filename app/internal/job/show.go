package job

import (
	"cmp"
	"fmt"
	"strings"

	"divvy/app/internal/view"
	"divvy/app/link"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

// selected returns the row, from 0, that s selects, or the nearest that exists.
func (e *Engine) selected(s Screen) int {
	const telling = 3 // the first rows are usually too plain to show the idea
	return min(cmp.Or(s.Row, telling), len(e.answers)) - 1
}

func (e *Engine) show(r Request, m *problem.Meter) *Answers {
	const listed, printed = 10, 10_000 // items in a cell, and answers in the judge's output
	row := e.selected(r.Screen)
	a := &Answers{
		Table:      e.view.Head(),
		Paging:     Paginate(cmp.Or(r.Page, row/PageSize+1), len(e.answers)),
		Row:        row + 1,
		OutputRows: min(len(e.answers), printed),
	}
	a.Output = e.problem.FormatOutput(e.answers[:a.OutputRows])
	for i := a.Paging.From; i < a.Paging.To; i++ {
		a.Table.Rows = append(a.Table.Rows, view.Row{Cells: e.view.Row(i, listed), Marked: i == row})
	}
	a.Explanation = e.view.Explain(row, r.At, float64(r.Width), m)
	if r.Tab == link.Check && strings.TrimSpace(r.Output) != "" {
		a.Verdict = e.check(r, m)
	}
	return a
}

func (e *Engine) check(r Request, m *problem.Meter) *Verdict {
	if e.verdict == nil || e.output != r.Output {
		verdict, err := judge.Check(e.problem, e.input.Values, e.answers, r.Output, m)
		if err != nil {
			return &Verdict{Error: err.Error()}
		}
		e.output, e.verdict = r.Output, verdict
	}

	v := e.verdict
	shown := &Verdict{Notes: v.Notes, OK: v.OK(), Summary: v.Summary(), Paging: Paginate(r.FaultPage, len(v.Faults))}
	if v.OK() {
		return shown
	}
	for _, i := range v.Faults[shown.Paging.From:shown.Paging.To] {
		f := Fault{Row: i + 1, Got: "missing", Right: "nothing", Why: v.Explain(i)}
		if i < len(v.Got) {
			f.Got, f.At = fmt.Sprint(v.Got[i]), max(0, v.Got[i])
		}
		if i < len(v.Right) {
			f.Right = fmt.Sprint(v.Right[i])
		}
		shown.Faults = append(shown.Faults, f)
	}
	shown.Diagnosis, shown.Probe, shown.ProbeWant = v.Diagnosis(), v.Probe, problem.Join(v.ProbeAnswers, " ")
	for _, s := range v.Suspects {
		shown.Suspects = append(shown.Suspects, Suspect{s.Name, s.Hint, problem.Join(s.OnProbe, " ")})
	}
	return shown
}
