// Package svg builds pictures as text, which a page mounts far faster than
// elements. They are styled only by the classes of picture.css, as the site's
// Content-Security-Policy forbids inline styles.
package svg

import (
	_ "embed" // for the stylesheet
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

//go:embed picture.css
var stylesheet string

// A Canvas collects shapes. One unit is about one CSS pixel.
type Canvas struct {
	Width float64
	body  strings.Builder
	taken [][4]float64 // left, right, top and bottom of each label
}

// Rect draws a rectangle with corners of the given radius.
func (c *Canvas) Rect(class string, x, y, width, height, radius float64) {
	c.shape(`<rect class="%s" x="%s" y="%s" width="%s" height="%s" rx="%s"/>`, class, x, y, width, height, radius)
}

// Circle draws a circle.
func (c *Canvas) Circle(class string, x, y, radius float64) {
	c.shape(`<circle class="%s" cx="%s" cy="%s" r="%s"/>`, class, x, y, radius)
}

// Diamond draws a square on its corner.
func (c *Canvas) Diamond(class string, x, y, radius float64) {
	c.shape(`<path class="%s" d="M%s %sL%s %s %s %s %s %sz"/>`, class, x-radius, y, x, y-radius, x+radius, y, x, y+radius)
}

// Line draws a straight line.
func (c *Canvas) Line(class string, x1, y1, x2, y2 float64) {
	c.shape(`<path class="%s" d="M%s %sL%s %s"/>`, class, x1, y1, x2, y2)
}

func (c *Canvas) shape(format, class string, numbers ...float64) {
	args := []any{class}
	for _, n := range numbers {
		args = append(args, number(n))
	}
	fmt.Fprintf(&c.body, format, args...)
}

// A Path holds many strokes that are drawn as one element.
type Path struct{ data strings.Builder }

// Move starts a stroke at a point.
func (p *Path) Move(x, y float64) { p.data.WriteString("M" + number(x) + " " + number(y)) }

// Across extends the stroke level to x.
func (p *Path) Across(x float64) { p.data.WriteString("H" + number(x)) }

// Upright extends the stroke vertically to y.
func (p *Path) Upright(y float64) { p.data.WriteString("V" + number(y)) }

// Box adds a rectangle.
func (p *Path) Box(x, y, width, height float64) {
	p.Move(x, y)
	p.Across(x + width)
	p.Upright(y + height)
	p.Across(x)
	p.data.WriteByte('z')
}

// Path draws p.
func (c *Canvas) Path(class string, p *Path) {
	fmt.Fprintf(&c.body, `<path class="%s" d="%s"/>`, class, p.data.String())
}

// Target makes what draw adds a place to click for a day or width.
func (c *Canvas) Target(at int64, tooltip string, draw func()) {
	fmt.Fprintf(&c.body, `<g data-at="%d"><title>%s</title>`, at, html.EscapeString(tooltip))
	draw()
	c.body.WriteString("</g>")
}

// An Anchor says how much of a text lies left of its position.
type Anchor float64

// The usual anchors.
const (
	Start  Anchor = 0
	Middle Anchor = 0.5
	End    Anchor = 1
)

// TextWidth estimates the width of text. Digits are the widest common characters.
func TextWidth(text string) float64 { return 7.7 * float64(utf8.RuneCountInString(text)) }

// Text draws one line, centred vertically on y.
func (c *Canvas) Text(class string, x, y float64, anchor Anchor, text string) {
	fmt.Fprintf(&c.body, `<text class="%s" x="%s" y="%s" text-anchor="%s">%s</text>`,
		class, number(x), number(y+4), [...]string{"start", "middle", "end"}[int(2*anchor)], html.EscapeString(text))
}

// Label is Text, moved inside the canvas if need be, and left out if it would
// cover an earlier label. So the labels that matter most go first.
func (c *Canvas) Label(class string, x, y float64, anchor Anchor, text string) {
	width := TextWidth(text)
	left := max(0, min(x-width*float64(anchor), c.Width-width))
	box := [4]float64{left - 2, left + width + 2, y - 6, y + 6}
	for _, other := range c.taken {
		if box[0] < other[1] && other[0] < box[1] && box[2] < other[3] && other[2] < box[3] {
			return
		}
	}
	c.taken = append(c.taken, box)
	c.Text(class, left+width*float64(anchor), y, anchor, text)
}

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

func wrap(text string, width float64) (lines []string) {
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && TextWidth(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func number(x float64) string {
	tenths := int(math.Round(x * 10))
	if tenths%10 == 0 || tenths < 0 {
		return strconv.Itoa(tenths / 10)
	}
	return strconv.Itoa(tenths/10) + "." + strconv.Itoa(tenths%10)
}
