package view

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"divvy/solver/cokolade"
	"divvy/solver/problem"
)

// hasGroup follows the statement: do exactly size tables have one share on a day?
func hasGroup(values []int64, size int, day int64) bool {
	tables := map[int64]int{}
	for _, v := range values {
		tables[v/day]++
	}
	return slices.ContainsFunc(values, func(v int64) bool { return tables[v/day] == size })
}

// marked returns where a picture's dashed line is.
func marked(all shapes) float64 { return all.of("path", "axis dashed")[0].x() }

func TestOverviewOnEveryDay(t *testing.T) {
	for _, values := range append([][]int64{{1}, {3, 300, 150, 151, 90}}, cokolade.Problem.Samples...) {
		for _, width := range []float64{280, 720} {
			v, last := newView(t, cokolade.Problem, values), slices.Max(values)+1
			for day := int64(1); day <= last; day++ {
				f := v.Explain(0, day, width, nil).Overview
				all := parse(t, f)
				x, exact := marked(all), float64(last) <= width-64
				if strings.Contains(f.Caption, "are merged") == exact || strings.Contains(f.Caption, "sample") {
					t.Fatalf("%v in %v pixels: %s", values, width, f.Caption)
				}
				for size := 1; size <= len(values); size++ {
					y := all.where(func(s shape) bool { return s.text == decimal(size) && s.right < 50 })[0].y()
					solid, pale := all.of("path", "seen").cover(x, y), all.of("path", "partly").cover(x, y)
					want := hasGroup(values, size, day)
					if all.of("path", "accent").cover(x, y) != want || pale && exact || !pale && solid != want && !onAnEdge(all, x, y) {
						t.Fatalf("%v in %v pixels, size %d on day %d: solid %v, pale %v, want %v", values, width, size, day, solid, pale, want)
					}
				}
				if got := all.click(x, gridTop+1); exact && got != day {
					t.Fatalf("%v in %v pixels: a click on day %d opens day %d", values, width, day, got)
				}
			}
		}
	}
}

// onAnEdge reports whether a point is nearer to the end of a grey bar than coordinates can tell.
func onAnEdge(all shapes, x, y float64) bool {
	bars := append(all.of("path", "seen"), all.of("path", "partly")...)
	return bars.cover(x-0.15, y) != bars.cover(x+0.15, y)
}

func TestEachDotOpensItsFirstDay(t *testing.T) {
	wide, _ := cokolade.Problem.Generate(problem.Recipe{N: 12, Max: 5000})
	for _, values := range append([][]int64{wide}, cokolade.Problem.Samples...) {
		all := parse(t, newView(t, cokolade.Problem, values).Explain(0, 0, 280, nil).Overview)
		var got, want []int64
		for _, dot := range all.of("circle", "") {
			got = append(got, all.click(dot.x(), dot.y()))
		}
		for size := 1; size <= len(values); size++ {
			for day := int64(1); day <= slices.Max(values)+1; day++ {
				if hasGroup(values, size, day) {
					want = append(want, day)
					break
				}
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v: the dots open days %v, want %v", values, got, want)
		}
	}
}

func TestBandsHoldTheirTables(t *testing.T) {
	for _, values := range cokolade.Problem.Samples {
		v := newView(t, cokolade.Problem, values)
		for day := int64(1); day <= slices.Max(values)+1; day++ {
			all := parse(t, v.Explain(0, day, 720, nil).Scene)
			for _, band := range all.of("rect", "band") {
				var numbers []int64 // the share, the size, and then the tables
				for _, y := range []float64{shareRow, sizeRow} {
					for _, text := range all.where(func(s shape) bool { return band.covers(s.x(), y) }).line(y) {
						var n int64
						fmt.Sscan(text[strings.LastIndex(text, " ")+1:], &n)
						numbers = append(numbers, n)
					}
				}
				inside := slices.DeleteFunc(slices.Clone(values), func(v int64) bool { return v/day != numbers[0] })
				if len(inside) == 0 && len(numbers) != 1 || len(inside) > 0 && numbers[1] != int64(len(inside)) {
					t.Fatalf("%v on day %d: a band says %v, but holds %v", values, day, numbers, inside)
				}
			}
		}
	}
}

func TestAChipHoldsItsBoldValue(t *testing.T) {
	for value := int64(1e18); value > 0; value /= 10 {
		all := parse(t, newView(t, cokolade.Problem, []int64{value}).Explain(0, 1, 720, nil).Scene)
		chip, text := all.of("rect", "accent")[0], all.of("text", "inverse strong")[0]
		if margin := min(text.left-chip.left, chip.right-text.right); margin < 3 {
			t.Errorf("%d is %.1f pixels from its chip's edge", value, margin)
		}
	}
}

// blockStarts lists the days on which some share differs from the day before.
func blockStarts(values ...int64) []int64 {
	starts := []int64{1}
	for day := int64(2); day <= slices.Max(values)+1; day++ {
		if slices.ContainsFunc(values, func(v int64) bool { return v/day != v/(day-1) }) {
			starts = append(starts, day)
		}
	}
	return starts
}

func TestStaircaseHasEveryBlock(t *testing.T) {
	for _, v := range []int64{1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 35, 36, 41, 42, 100, 205} { // around n² and n·(n+1)
		idea, starts := newView(t, cokolade.Problem, []int64{v}).Idea(), blockStarts(v)
		for i, day := range starts {
			x := idea.Explain(0, day, 720, nil)
			all := parse(t, x.Scene)
			steps, thick := all.of("path", "trace"), all.of("rect", "stone")[0]
			if len(steps) != len(starts) || math.Abs(thick.x()-steps[i].x())+math.Abs(thick.y()-steps[i].y()) > 0.3 ||
				!steps[i].covers(marked(all), steps[i].y()) || all.of("rect", "wash")[0].covers(marked(all), 100) != (day*day <= v) {
				t.Fatalf("V = %d, day %d: %d steps, want %d; the thick one is %+v", v, day, len(steps), len(starts), thick)
			}
			previous, next := append([]int64{0}, starts...)[i], append(starts, 0)[i+1]
			if idea.Step(0, day, false, nil) != previous || idea.Step(0, day, true, nil) != next {
				t.Fatalf("V = %d: the steps from day %d should go to %d and %d", v, day, previous, next)
			}
			if row := x.Working.Rows[i]; row.At != day || !row.Marked || next > 0 && row.Cells[2] != decimal(next-1) ||
				!strings.Contains(x.Reason, fmt.Sprintf("into %d blocks", len(starts))) {
				t.Fatalf("V = %d, day %d: %+v. %s", v, day, row, x.Reason)
			}
		}
	}
}

func TestRootOfLargeValues(t *testing.T) {
	for v, want := range map[staircase]int64{1e18: 1e9, 1e18 - 1: 1e9 - 1, 999_999_999 * 999_999_999: 999_999_999} {
		if v.root() != want {
			t.Errorf("√%d = %d, want %d", v, v.root(), want)
		}
	}
}

func TestMergedMarksAreTheDaysWorthTrying(t *testing.T) {
	for _, values := range cokolade.Problem.Samples {
		idea := newView(t, cokolade.Problem, values).Idea()
		for day := int64(1); day <= slices.Max(values)+1; day++ {
			all := parse(t, idea.Explain(0, day, 720, nil).Overview)
			marks := all.where(func(s shape) bool { return s.tag == "path" && !strings.Contains(s.class, "dashed") })
			for i, lane := range all.of("rect", "band") {
				want := blockStarts(values...)
				if i < len(values) {
					want = blockStarts(values[i])
				}
				if marks.cover(marked(all), lane.y()) != slices.Contains(want, day) {
					t.Fatalf("%v: lane %d is wrong on day %d", values, i, day)
				}
			}
		}
	}
}

func TestCountOfDaysWorthTrying(t *testing.T) {
	for _, values := range append([][]int64{{1}, {2, 3}, {3_000_000, 2_999_999, 1_500_000, 17}}, cokolade.Problem.Samples...) {
		title := newView(t, cokolade.Problem, values).Idea().Explain(0, 0, 280, nil).Overview.Title
		if want := fmt.Sprintf(": %d, out of %d", len(blockStarts(values...)), slices.Max(values)+1); !strings.HasSuffix(title, want) {
			t.Errorf("%v: %q, want %q", values, title, want)
		}
	}
	title := newView(t, cokolade.Problem, []int64{1e18}).Idea().Explain(0, 0, 280, nil).Overview.Title
	if !strings.Contains(title, "at most 2000000000,") {
		t.Errorf("for 10^18: %q", title)
	}
}
