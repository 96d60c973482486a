package view

import (
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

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

// checkPicture requires a well-formed file of bounded size, with every shape on the canvas.
func checkPicture(f Figure) error {
	file := f.File(f.Caption)
	if len(file) > 150_000 || f.Height > 650 || f.Alt == "" || strings.Contains(file, "NaN") || strings.Contains(file, "%!") {
		return fmt.Errorf("%d bytes, %v high, alt %q", len(file), f.Height, f.Alt)
	}
	for d := xml.NewDecoder(strings.NewReader(file)); ; {
		token, err := d.Token()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		element, _ := token.(xml.StartElement)
		for _, a := range element.Attr {
			n, err := strconv.ParseFloat(a.Value, 64)
			if err == nil && slices.Contains([]string{"x", "cx", "width", "height"}, a.Name.Local) && (n < 0 || n > 800) {
				return fmt.Errorf("%s has %s = %v", element.Name.Local, a.Name.Local, n)
			}
		}
	}
}

func TestPicturesAtEveryScale(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, size := range []problem.Recipe{{N: 1, Max: 1}, {N: 2, Max: 1e18}, {N: 9, Max: 60}, {N: 100, Max: 1e6}, {N: 300, Max: 1e12}} {
			for _, shape := range p.Shapes {
				size.Shape = shape.Name
				values, err := p.Generate(size)
				if err != nil {
					continue // no prime total is 1
				}
				v := newView(t, p, values)
				for i, at := range []int64{0, 0, 0, 1, 7, size.Max, 2e18} {
					x := v.Explain(i*(size.N-1)/2%size.N, at, either(i%2 == 0, 760.0, 280), new(problem.Meter))
					for _, f := range []Figure{x.Scene, x.Overview} {
						if err := checkPicture(f); err != nil {
							t.Fatalf("%s %+v at %d, %s: %v", p.ID, size, at, f.Title, err)
						}
					}
				}
			}
		}
	}
}

func TestFormationMarksEachFight(t *testing.T) {
	v := newView(t, war.Problem, []int64{6, 2, 14, 14})
	body := v.Explain(2, 36, 760, nil).Scene.Body
	// One more stone stands in the margin, beside the row's count.
	if soldiers, stones := strings.Count(body, `class="group`), strings.Count(body, `class="stone"`); soldiers != 36 || stones != 3+1 {
		t.Errorf("%d soldiers and %d stones", soldiers, stones)
	}
}
