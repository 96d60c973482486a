package war

import (
	"slices"
	"strings"
	"testing"

	"divvy/solver/internal/oracle"
	"divvy/solver/problem"
)

func TestExplainerAgainstOracle(t *testing.T) {
	for values := range oracle.Every(4, 7) {
		e, army := Explain(values), oracle.Army(values)
		var formations []Formation
		for width := 1; width <= len(army); width++ {
			fights := oracle.Fights(army, width)
			if e.Stones(int64(width)) != fights {
				t.Fatalf("%v: wrong about width %d", values, width)
			}
			checkLayout(t, e.Layout(int64(width), 4), army, width)
			if len(army)%width == 0 {
				formations = append(formations, Formation{int64(width), fights})
			}
		}
		if !slices.Equal(e.Formations, formations) {
			t.Fatalf("%v: formations %v, want %v", values, e.Formations, formations)
		}
		for k, answer := range oracle.War(values) {
			want := slices.DeleteFunc(slices.Clone(formations), func(f Formation) bool { return f.Width <= answer })
			if !slices.Equal(e.Wider(answer), want) || len(e.Narrower(answer)) != len(formations)-len(want)-1 ||
				slices.ContainsFunc(want, func(f Formation) bool { return f.Stones <= k }) {
				t.Fatalf("%v: wider than %d are %v, want %v", values, answer, e.Wider(answer), want)
			}
		}
	}
}

func checkLayout(t *testing.T, layout []Rows, army []int, width int) {
	t.Helper()
	next := 0
	for _, rows := range layout {
		soldiers := army[next:min(len(army), next+int(rows.Count)*width)]
		right := rows.Start == int64(next) && rows.Soldiers == int64(len(soldiers)) &&
			rows.Group == soldiers[0] && rows.Fights == oracle.Fights(soldiers, width)
		for i, border := range rows.Borders {
			right = right && army[border] == rows.Group+i+1 && army[border-1] == rows.Group+i
		}
		if !right || len(rows.Borders) != soldiers[len(soldiers)-1]-soldiers[0] {
			t.Fatalf("%v at width %d: wrong rows %+v", army, width, rows)
		}
		next += len(soldiers)
	}
	if next != len(army) || len(layout) > 7 {
		t.Fatalf("%v at width %d: %d stretches hold %d soldiers", army, width, len(layout), next)
	}
}

// At 10^18 direct cannot find the divisors, but it can still price them.
func TestPricesAtTheLimit(t *testing.T) {
	for _, shape := range shapes {
		e := Explain(shape.Draw(problem.NewRand(1), 50, 1e18))
		for _, f := range e.Formations {
			if e.Total%f.Width != 0 || f.Stones != stonesFor(f.Width, e.Borders) {
				t.Fatalf("%s: wrong formation %+v", shape.Name, f)
			}
		}
	}
	if got := mostDivisible(1e18); got != 897_612_484_786_617_600 || len(divisorsOf(got)) != 103_680 {
		t.Errorf("mostDivisible(10^18) = %d", got)
	}
}

func TestSentences(t *testing.T) {
	sample := []int64{6, 2, 14, 14}
	for want, got := range map[string]string{
		"stands in 6 rows and needs 2 stones":     Explain(sample).Reason(2, 6),
		"Nothing is wider":                        Explain(sample).Reason(3, 36),
		"Width 12 needs 3 stones, and you have 2": refuter(sample)(2, 12, 6),
		"a remainder of 1 soldier":                refuter(sample)(2, 7, 6),
		"Width 2 works, but so does width 6":      refuter(sample)(2, 2, 6),
		"more than the whole army":                refuter(sample)(2, 37, 6),
		"There is no width 0":                     refuter(sample)(2, 0, 6),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q does not say %q", got, want)
		}
	}
}
