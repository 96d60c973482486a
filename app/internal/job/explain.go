package job

import (
	"fmt"

	"divvy/app/internal/view"
	"divvy/solver/problem"
)

func init() {
	register[Step]()
	register[ExportPicture]()
}

// explain returns the explanation that a screen shows, once the input is solved.
func (e *Engine) explain(s Screen, m *problem.Meter) view.Explanation {
	return e.view.Explain(s.Selected(len(e.answers)), s.View.At, float64(s.Width), m)
}

// Step asks for the next or previous day or width worth seeing. It is 0 if there is none.
type Step struct {
	From    Screen
	Forward bool
}

func (r Step) do(e *Engine, m *problem.Meter) (int64, error) {
	if err := e.solve(r.From.View.Algorithm, m); err != nil {
		return 0, err
	}
	at := r.From.View.At
	if at == 0 {
		at = e.explain(r.From, m).At
	}
	return e.view.Step(at, r.Forward, m), nil
}

// ExportPicture asks for the scene of an explanation, or its overview, as an SVG file.
type ExportPicture struct {
	Screen   Screen
	Overview bool
}

func (r ExportPicture) do(e *Engine, m *problem.Meter) (File, error) {
	if err := e.solve(r.Screen.View.Algorithm, m); err != nil {
		return File{}, err
	}
	r.Screen.Width = 720 // whatever the screen's is
	p, x := e.problem, e.explain(r.Screen, m)
	figure, subject := x.Scene, fmt.Sprint(p.AnswerName, x.At)
	if r.Overview {
		figure, subject = x.Overview, "overview"
	}
	name := fmt.Sprintf("%s-%s%d-%s.svg", p.ID, p.RowName, p.RowNumber(r.Screen.Selected(len(e.answers))), subject)
	return File{name, figure.File(figure.Title + ". " + x.Assessment + " " + figure.Caption)}, nil
}
