package job

import (
	"cmp"

	"divvy/app/internal/view"
	"divvy/app/link"
	"divvy/solver/problem"
)

func init() { register[Show]() }

// A Screen is what the page is showing of the answers.
type Screen struct {
	View  link.View
	Page  int // of the answers, from 1; 0 follows the selected row
	Width int // of the pictures, in pixels
}

// Selected returns the index of the selected one of n rows, or of the nearest that exists.
func (s Screen) Selected(n int) int {
	const telling = 3 // the first rows are usually too plain to show the idea
	return min(cmp.Or(s.View.Row, telling), n) - 1
}

// Teaches reports whether the pictures show how the answers are found, and not why one is right.
func (s Screen) Teaches() bool { return s.View.Tab == link.Learn }

// Paging returns the part of n rows that is on screen.
func (s Screen) Paging(n int) Paging {
	return Paginate(cmp.Or(s.Page, s.Selected(n)/PageSize+1), n)
}

// Show asks for the answers, as far as a screen shows them.
type Show struct{ Screen Screen }

// Answers is a solved input, as far as one screen shows it.
type Answers struct {
	Table       view.Table
	Paging      Paging
	Selected    int    // the index of that row
	Output      string // the start of the judge's output
	OutputRows  int    // how many answers that holds
	Explanation view.Explanation
}

func (r Show) do(e *Engine, m *problem.Meter) (*Answers, error) {
	const itemsInCell, answersInOutput = 10, 10_000
	if err := e.solve(r.Screen.View.Algorithm, m); err != nil {
		return nil, err
	}
	n := len(e.answers)
	a := &Answers{Table: e.view.Head(), Paging: r.Screen.Paging(n), Selected: r.Screen.Selected(n), OutputRows: min(n, answersInOutput)}
	a.Output = e.problem.FormatOutput(e.answers[:a.OutputRows])
	for i := a.Paging.From; i < a.Paging.To; i++ {
		a.Table.Rows = append(a.Table.Rows, view.Row{Cells: e.view.Row(i, itemsInCell), Marked: i == a.Selected})
	}
	a.Explanation = e.explain(r.Screen, m)
	return a, nil
}
