package view

import (
	"encoding/xml"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"divvy/app/internal/svg"
)

// A shape is what a reader sees of one element, or of one stroke of a path.
// The tests read pictures back as shapes, and compare them with the statement.
type shape struct {
	tag, class, text         string
	left, top, right, bottom float64
	at                       int64     // where a click on it leads
	segments                 []segment // of the whole path, on its last stroke
}

func (s shape) x() float64 { return (s.left + s.right) / 2 }
func (s shape) y() float64 { return (s.top + s.bottom) / 2 }

func (s shape) covers(x, y float64) bool {
	return s.left <= x && x <= s.right && s.top <= y && y <= s.bottom
}

type shapes []shape

func (all shapes) where(keep func(shape) bool) (kept shapes) {
	for _, s := range all {
		if keep(s) {
			kept = append(kept, s)
		}
	}
	return kept
}

func (all shapes) of(tag, class string) shapes {
	return all.where(func(s shape) bool { return s.tag == tag && s.class == class })
}

func (all shapes) cover(x, y float64) bool {
	return slices.ContainsFunc(all, func(s shape) bool { return s.covers(x, y) })
}

// click returns where the topmost target at a point leads.
func (all shapes) click(x, y float64) int64 {
	for _, s := range slices.Backward(all) {
		if s.at != 0 && s.covers(x, y) {
			return s.at
		}
	}
	return 0
}

// line returns the texts at a height, from left to right.
func (all shapes) line(y float64) (texts []string) {
	found := all.where(func(s shape) bool { return s.text != "" && s.top <= y && y <= s.bottom })
	slices.SortFunc(found, func(a, b shape) int { return int(a.left - b.left) })
	for _, s := range found {
		texts = append(texts, s.text)
	}
	return texts
}

func parse(t *testing.T, f Figure) (all shapes) {
	var at int64
	for d := xml.NewDecoder(strings.NewReader(f.Inline())); ; {
		token, err := d.Token()
		if err == io.EOF {
			return all
		} else if err != nil {
			t.Fatal(err)
		}
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "g" {
			at = 0
		}
		element, _ := token.(xml.StartElement)
		attr := map[string]string{}
		for _, a := range element.Attr {
			attr[a.Name.Local] = a.Value
		}
		n := func(name string) float64 { return coordinate(attr[name]) }
		s := shape{tag: element.Name.Local, class: attr["class"], at: at}
		switch s.tag {
		case "g":
			at, _ = strconv.ParseInt(attr["data-at"], 10, 64)
		case "rect":
			all = append(all, s.spanning(n("x"), n("y"), n("x")+n("width"), n("y")+n("height")))
		case "circle":
			all = append(all, s.spanning(n("cx")-n("r"), n("cy")-n("r"), n("cx")+n("r"), n("cy")+n("r")))
		case "path":
			all = append(all, s.strokes(attr["d"])...)
			all[len(all)-1].segments = segments(attr["d"])
		case "text":
			if err := d.DecodeElement(&s.text, &element); err != nil {
				t.Fatal(err)
			}
			all = append(all, s.written(attr))
		}
	}
}

func coordinate(text string) float64 {
	n, _ := strconv.ParseFloat(text, 64) // absent is 0
	return n
}

func (s shape) spanning(left, top, right, bottom float64) shape {
	s.left, s.top, s.right, s.bottom = left, top, right, bottom
	return s
}

func (s shape) written(attr map[string]string) shape {
	width := svg.TextWidth(s.text)
	if strings.Contains(s.class, "strong") {
		width *= svg.Bold
	}
	if place, rising := strings.CutPrefix(attr["transform"], "translate("); rising {
		xy := strings.Fields(place[:strings.Index(place, ")")])
		x, y := coordinate(xy[0]), coordinate(xy[1])
		return s.spanning(x-9, y-width, x+1, y)
	}
	left := coordinate(attr["x"]) - width*map[string]float64{"middle": 0.5, "end": 1}[attr["text-anchor"]]
	return s.spanning(left, coordinate(attr["y"])-9, left+width, coordinate(attr["y"])+1)
}

// strokes returns the bounds of each stroke of a path. An open staircase gives those of each level step.
func (s shape) strokes(data string) (all shapes) {
	spaced := strings.NewReplacer("L", " ", "H", " H", "V", " V", "z", "")
	for _, stroke := range strings.Split(data, "M")[1:] {
		var xs, ys []float64
		for i, word := range strings.Fields(spaced.Replace(stroke)) {
			switch {
			case word[0] == 'H':
				xs = append(xs, coordinate(word[1:]))
			case word[0] == 'V':
				ys = append(ys, coordinate(word[1:]))
			case i%2 == 0:
				xs = append(xs, coordinate(word))
			default:
				ys = append(ys, coordinate(word))
			}
		}
		if strings.Contains(stroke, "H") && !strings.HasSuffix(stroke, "z") {
			for i := range xs[1:] {
				all = append(all, s.spanning(xs[i], ys[i], xs[i+1], ys[i]))
			}
		} else {
			all = append(all, s.spanning(slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys)))
		}
	}
	return all
}

// A segment is one straight piece of a line.
type segment struct{ x1, y1, x2, y2 float64 }

// segments returns the pieces of a path, unless it is closed, as filled shapes are.
func segments(data string) (all []segment) {
	if strings.HasSuffix(data, "z") {
		return nil
	}
	var x, y float64
	words := strings.Fields(strings.NewReplacer("M", " M ", "L", " ", "H", " H ", "V", " V ").Replace(data))
	for ; len(words) > 0; words = words[2:] {
		fromX, fromY := x, y
		switch words[0] {
		case "M":
			words = words[1:]
			x, y = coordinate(words[0]), coordinate(words[1])
			continue
		case "H":
			x = coordinate(words[1])
		case "V":
			y = coordinate(words[1])
		default:
			x, y = coordinate(words[0]), coordinate(words[1])
		}
		all = append(all, segment{fromX, fromY, x, y})
	}
	return all
}

// strike returns a line that shows through the text at an index, if there is one.
func (all shapes) strike(text int) (shape, bool) {
	for i, s := range slices.Backward(all) {
		if filled := s.tag == "rect" && !strings.Contains(s.class, "axis"); i < text && filled && s.covers(all[text].x(), all[text].y()) {
			break // it hides what was drawn before it
		}
		if slices.ContainsFunc(s.segments, func(line segment) bool { return line.crosses(all[text]) }) {
			return s, true
		}
	}
	return shape{}, false
}

// crosses reports whether some pixel of the segment lies in a shape's bounds.
func (s segment) crosses(other shape) bool {
	if max(s.x1, s.x2) < other.left || min(s.x1, s.x2) > other.right || max(s.y1, s.y2) < other.top || min(s.y1, s.y2) > other.bottom {
		return false
	}
	length := max(1, math.Hypot(s.x2-s.x1, s.y2-s.y1))
	for along := 0.0; along <= length; along++ {
		if other.covers(s.x1+(s.x2-s.x1)*along/length, s.y1+(s.y2-s.y1)*along/length) {
			return true
		}
	}
	return false
}
