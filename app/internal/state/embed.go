package state

import (
	"fmt"
	"html"

	"divvy/app/internal/job"
)

// CopyEmbed copies an iframe with the explanation, for a page at the given URL.
func (s *State) CopyEmbed(page string) {
	// The frame grows taller as the screen narrows, and its lines wrap.
	const snippet = `<iframe src="%s" title="%s, explained by Divvy" width="%d" height="%d" ` +
		`style="max-width:100%%;height:clamp(%[4]dpx,%dpx - 100vw*%d,%dpx);border:0" loading="lazy"></iframe>`
	const steep, margins = 10, 80 // pixels of height for one of width, and a blog's margins
	title := s.problem.Title
	s.askOfAnswers(newTask("Preparing the copy", s.jobInput(), job.Embed{Screen: s.screen()}, orSay(s, func(f job.Frame) {
		atNoWidth, tallest := f.WideHeight+steep*(job.WideFrame+margins), max(f.WideHeight, f.NarrowHeight)
		code := fmt.Sprintf(snippet, html.EscapeString(page+f.Link), title, job.WideFrame, f.WideHeight, atNoWidth, steep, tallest)
		s.CopyText(code, "Embed code copied.")
	})))
}
