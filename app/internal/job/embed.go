package job

import (
	"math"
	"unicode/utf8"

	"divvy/app/link"
	"divvy/solver/problem"
)

func init() { register[Embed]() }

// Embed asks for what an iframe needs to show a screen's explanation.
type Embed struct{ Screen Screen }

// The widths of a frame, in pixels, in a blog post on a desktop and on a phone.
const (
	WideFrame   = 720
	NarrowFrame = 320
)

// A Frame is an embedded explanation.
type Frame struct {
	Link                     string // without the user's own output
	WideHeight, NarrowHeight int
}

func (r Embed) do(e *Engine, m *problem.Meter) (Frame, error) {
	fragment, err := e.link("")
	if err != nil {
		return Frame{}, err
	}
	if err := e.solve(r.Screen.View.Algorithm, m); err != nil {
		return Frame{}, err
	}
	view := r.Screen.View
	view.Algorithm, view.Embed = "", true
	return Frame{
		Link:         link.WithView(fragment, e.problem, view),
		WideHeight:   e.frameHeight(r.Screen, WideFrame, m),
		NarrowHeight: e.frameHeight(r.Screen, NarrowFrame, m),
	}, nil
}

// frameHeight is a generous estimate, as a frame cannot ask its host for more room.
func (e *Engine) frameHeight(s Screen, width int, m *problem.Meter) int {
	const padding, letter, line = 32, 8.5, 23 // pixels
	const controls = 230                      // and their gaps, which take about two lines more on a phone
	s.Width = width - padding
	x := e.explain(s, m)
	lines := 3 * float64(NarrowFrame) / float64(width)
	for _, text := range []string{x.Title, x.Reason, x.Assessment, x.Scene.Title, x.Scene.Caption + x.Scene.Hint} {
		lines += math.Ceil(letter * float64(utf8.RuneCountInString(text)) / float64(s.Width))
	}
	return int(controls + line*lines + x.Scene.Height)
}
