package view

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"divvy/app/internal/svg"
	"divvy/solver"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func newView(t *testing.T, p *problem.Problem, values []int64) View {
	answers, err := p.Solve(values, "", nil)
	if err != nil {
		t.Fatal(err)
	}
	return New(p, values, answers)
}

func TestRows(t *testing.T) {
	c, w := newView(t, cokolade.Problem, []int64{11, 10, 9, 6, 4}), newView(t, war.Problem, []int64{6, 2, 14, 14})
	for want, got := range map[string][]string{
		"3|3|3|#1 #2 #3":                 c.Row(2, 10),
		"4|6|1|all with 6 to 11 candies": c.Row(3, 3),
		"1|2|18|0":                       w.Row(1, 10),
	} {
		if strings.Join(got, "|") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestEveryProblemHasAView(t *testing.T) {
	for _, p := range solver.Problems() {
		if views[p] == nil {
			t.Errorf("%s has no view", p.ID)
		}
	}
}

// checkPicture requires a file of bounded size that asks for no click, with every
// shape on the canvas and no text cut, covered or struck through.
func checkPicture(t *testing.T, f Figure) error {
	file := f.File(f.Caption)
	if len(file) > 200_000 || f.Height > 2000 || f.Alt == "" {
		return fmt.Errorf("%d bytes, %v high, alt %q", len(file), f.Height, f.Alt)
	}
	for _, word := range []string{"NaN", "Inf", "%!", "Click", ">-"} {
		if strings.Contains(file, word) {
			return fmt.Errorf("it has %q", word)
		}
	}
	var texts []shape
	all := parse(t, f)
	for i, s := range all {
		const slack = 1
		if s.left < -slack || s.right > f.Width+slack || s.bottom > f.Height+slack || s.right < s.left {
			return fmt.Errorf("%+v is off the canvas", s)
		}
		if s.text == "" {
			continue
		}
		for _, other := range texts {
			if s.left+slack < other.right && other.left+slack < s.right && s.top < other.bottom && other.top < s.bottom {
				return fmt.Errorf("%q covers %q", s.text, other.text)
			}
		}
		if line, ok := all.strike(i); ok {
			return fmt.Errorf("a line of class %q strikes through %q", line.class, s.text)
		}
		texts = append(texts, s)
	}
	for _, word := range strings.Fields(f.Title + " " + f.Caption) {
		if svg.TextWidth(word) > f.Width {
			return fmt.Errorf("%q does not fit in the file", word)
		}
	}
	return nil
}

func TestPicturesAtEveryScale(t *testing.T) {
	sizes := []problem.Recipe{{N: 1, Max: 1}, {N: 2, Max: 1e18}, {N: 9, Max: 60}, {N: 100, Max: 1e6}, {N: 300, Max: 1e12}}
	for _, p := range solver.Problems() {
		for _, size := range sizes {
			for _, shape := range p.Shapes {
				size.Shape = shape.Name
				if values, err := p.Generate(size); err == nil { // no prime total is 1
					checkPictures(t, p, values, fmt.Sprintf("%+v", size))
				}
			}
		}
		crowd := make([]int64, 20_000)
		for i := range crowd {
			crowd[i] = int64(1 + i%9)
		}
		checkPictures(t, p, crowd, "a crowd")
	}
}

func TestPicturesOfTheSamplesAtEveryStep(t *testing.T) {
	for _, p := range solver.Problems() {
		values := p.Samples[0]
		v := newView(t, p, values)
		for _, explorer := range []Explorer{v, v.Idea()} {
			for row, width := range []float64{280, 760} {
				for at := range int64(13) {
					x := explorer.Explain(row, at, width, nil)
					for _, f := range []Figure{x.Scene, x.Overview} {
						if err := checkPicture(t, f); err != nil {
							t.Fatalf("%s at %d, %s: %v", x.Title, at, f.Title, err)
						}
					}
				}
			}
		}
	}
}

func checkPictures(t *testing.T, p *problem.Problem, values []int64, name string) {
	v := newView(t, p, values)
	for width, ats := range map[float64][]int64{280: {0, 0, 7, math.MaxInt64}, 760: {1, 0, 5e18}} {
		for i, at := range ats {
			for _, explorer := range []Explorer{v, v.Idea()} {
				x := explorer.Explain(i*(len(values)-1)/2%len(values), at, width, nil)
				if at != 0 && (x.At != at || !strings.Contains(x.Assessment, decimal(at))) {
					t.Fatalf("%s, %s: %d is shown as %d: %s", p.ID, name, at, x.At, x.Assessment)
				}
				for _, f := range []Figure{x.Scene, x.Overview} {
					if err := checkPicture(t, f); err != nil {
						t.Fatalf("%s, %s, at %d in %v pixels, %s: %v", p.ID, name, at, width, f.Title, err)
					}
				}
			}
		}
	}
}

func TestAStepIsOfferedOnlyIfItLeadsSomewhere(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, values := range append([][]int64{{100}, {1}, {7, 8}}, p.Samples...) {
			v := newView(t, p, values)
			for _, explorer := range []Explorer{v, v.Idea()} {
				for _, at := range []int64{1, 2, 5, 6, 7, 8, 9, 11, 12, 34, 36, 100, 101, 205, 206, math.MaxInt64} {
					x := explorer.Explain(0, at, 280, nil)
					previous, next := explorer.Step(0, at, false, nil), explorer.Step(0, at, true, nil)
					if x.HasPrevious != (previous != 0) || x.HasNext != (next != 0) {
						t.Errorf("%s at %d: offers %v and %v, but steps to %d and %d", x.Title, at, x.HasPrevious, x.HasNext, previous, next)
					}
				}
			}
		}
	}
}
