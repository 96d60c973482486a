package svg

import (
	"fmt"
	"html"
	"strings"
)

// An Anchor says how much of a text lies left of its position.
type Anchor float64

// The usual anchors.
const (
	Start  Anchor = 0
	Middle Anchor = 0.5
	End    Anchor = 1
)

// Bold is how much wider the class "strong" makes a text.
const Bold = 1.1

// TextWidth estimates the width of text in DejaVu Sans, the widest common system font.
func TextWidth(text string) (width float64) {
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;()fijlrt⌊⌋", r):
			width += 4.6
		case strings.ContainsRune("mwM=+−×÷≤…", r):
			width += 11.5
		default:
			width += 8
		}
	}
	return width
}

// Text draws one line, centred vertically on y.
func (c *Canvas) Text(class string, x, y float64, anchor Anchor, text string) {
	fmt.Fprintf(&c.body, `<text class="%s" x="%s" y="%s" text-anchor="%s">%s</text>`,
		class, number(x), number(y+4), [...]string{"start", "middle", "end"}[int(2*anchor)], html.EscapeString(text))
}

// Rising draws one line that reads upwards from y, centred on x.
func (c *Canvas) Rising(class string, x, y float64, text string) {
	fmt.Fprintf(&c.body, `<text class="%s" transform="translate(%s %s)rotate(-90)">%s</text>`,
		class, number(x+4), number(y), html.EscapeString(text))
}

// Label is Text, moved inside the canvas if need be, and left out if it would
// be cut or cover an earlier label. So the labels that matter most go first.
// It reports whether the text was drawn.
func (c *Canvas) Label(class string, x, y float64, anchor Anchor, text string) bool {
	width := TextWidth(text)
	if strings.Contains(class, "strong") {
		width *= Bold
	}
	if width > c.Width {
		return false
	}
	left := max(0, min(x-width*float64(anchor), c.Width-width))
	b := box{left - 2, left + width + 2, y - 6, y + 6}
	for _, other := range c.labels {
		if b.left < other.right && other.left < b.right && b.top < other.bottom && other.top < b.bottom {
			return false
		}
	}
	c.labels = append(c.labels, b)
	c.Text(class, left+width*float64(anchor), y, anchor, text)
	return true
}

// wrap breaks text between words into lines that fit a width.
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
