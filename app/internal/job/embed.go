package job

import (
	"divvy/app/internal/svg"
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

// The height of all in a frame but its texts and picture. On a phone the controls wrap.
const wideControls, narrowControls = 280, 400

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
		WideHeight:   e.contentHeight(r.Screen, WideFrame, m) + wideControls,
		NarrowHeight: e.contentHeight(r.Screen, NarrowFrame, m) + narrowControls,
	}, nil
}

// contentHeight is a generous estimate for the texts and the picture, as a frame
// cannot ask its host for more room.
func (e *Engine) contentHeight(s Screen, width int, m *problem.Meter) int {
	const padding, indent, lineSpacing = 32, 24, 1.5
	s.Width = width - padding
	x := e.explain(s, m)
	height := x.Scene.Height
	add := func(text string, fontSize float64) {
		lines := svg.Wrap(text, float64(s.Width-indent)*svg.FontSize/fontSize)
		height += lineSpacing * fontSize * float64(len(lines))
	}
	add(x.Title, 18*svg.Bold)
	add(x.Reason, 15)
	add(x.Assessment, 14)
	add(x.Scene.Title, 15*svg.Bold)
	add(x.Scene.Caption+" "+x.Scene.Hint, 13)
	return int(height)
}
