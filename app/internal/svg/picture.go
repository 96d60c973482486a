package svg

import (
	_ "embed" // for the stylesheet
	"fmt"
	"html"
)

//go:embed picture.css
var stylesheet string

// A Picture is a finished drawing.
type Picture struct {
	Width, Height float64
	Body          string
	Alt           string // the text equivalent
}

// Finish returns the drawing, cut to a height.
func (c *Canvas) Finish(height float64, alt string) Picture {
	return Picture{c.Width, height, c.body.String(), alt}
}

// Inline returns the picture for a page that has picture.css.
func (p Picture) Inline() string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" class="picture" width="%[1]s" height="%[2]s" `+
		`viewBox="0 0 %[1]s %[2]s" role="img" aria-label="%[3]s">%[4]s</svg>`,
		number(p.Width), number(p.Height), html.EscapeString(p.Alt), p.Body)
}

// File returns the picture as a document that needs nothing else, with a caption.
func (p Picture) File(caption string) string {
	const margin, lineHeight = 20, 18
	var page Canvas
	y := p.Height + 2*margin
	for _, line := range wrap(caption, p.Width) {
		page.Text("", margin, y, Start, line)
		y += lineHeight
	}
	p.Body = fmt.Sprintf(`<title>%s</title><style>%s</style><rect class="paper" width="100%%" height="100%%"/>`+
		`<g transform="translate(%d %[3]d)">%s</g>%s`, html.EscapeString(p.Alt), stylesheet, margin, p.Body, page.body.String())
	p.Width, p.Height = p.Width+2*margin, y+margin/2
	return p.Inline() + "\n"
}
