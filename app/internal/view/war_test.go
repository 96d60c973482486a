package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"divvy/solver/war"
)

// fights follows the statement: it lists the groups that fight the one before them.
func fights(values []int64, width int64) (groups []int) {
	column := int64(0)
	for group, size := range values {
		if column > 0 {
			groups = append(groups, group)
		}
		for range size {
			column = (column + 1) % width
		}
	}
	return groups
}

func sum(values []int64) (total int64) {
	for _, v := range values {
		total += v
	}
	return total
}

var classrooms = append([][]int64{
	{3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3},
	{100, 1, 1, 1, 1, 100},
	slices.Repeat([]int64{3, 7, 1}, 10),
	{5},
}, war.Problem.Samples...)

func TestClassroomsShowEveryStone(t *testing.T) {
	for _, values := range classrooms {
		v := newView(t, war.Problem, values)
		for width := int64(1); width <= sum(values)+1; width++ {
			f := v.Explain(0, width, 280, nil).Scene
			all, want := parse(t, f), len(fights(values, width))
			stones, tallied := all.of("path", "stone"), 0
			for _, s := range all.of("text", "muted") {
				n, _ := strconv.Atoi(s.text) // words count for nothing
				tallied += n
			}
			if len(stones) != want || tallied != want || strings.Contains(f.Caption, "diamond") != (want > 0) {
				t.Fatalf("%v at width %d: %d stones drawn and %d tallied, want %d. %s", values, width, len(stones), tallied, want, f.Caption)
			}
			for i, s := range stones {
				if stones[i+1:].cover(s.x(), s.y()) {
					t.Fatalf("%v at width %d: stone %d is hidden", values, width, i)
				}
			}
			if err := checkPicture(t, f); err != nil {
				t.Fatalf("%v at width %d: %v", values, width, err)
			}
		}
	}
}

func TestSoldiersStandInOrder(t *testing.T) {
	for _, width := range []int64{2, 7, 36} {
		all := parse(t, newView(t, war.Problem, []int64{6, 2, 14, 14}).Explain(0, width, 1200, nil).Scene)
		var got, want string
		for _, soldier := range all.of("text", "") {
			got += soldier.text
		}
		for group, size := range []int{6, 2, 14, 14} {
			want += strings.Repeat(decimal(group+1), size)
		}
		if got != want {
			t.Errorf("at width %d the soldiers are %s", width, got)
		}
	}
}

func TestCaptionCountsTheStonesLeftOut(t *testing.T) {
	f := newView(t, war.Problem, slices.Repeat([]int64{3}, 200)).Explain(0, 2, 280, nil).Scene
	if want := fmt.Sprintf("%d of the 100", len(parse(t, f).of("path", "stone"))); !strings.Contains(f.Caption, want) {
		t.Errorf("%q does not say %q", f.Caption, want)
	}
}

func TestEachDotOpensItsWidth(t *testing.T) {
	for _, values := range classrooms {
		all := parse(t, newView(t, war.Problem, values).Explain(0, 0, 280, nil).Overview)
		for _, dot := range all.of("circle", "muted") {
			if got := all.click(dot.x(), dot.y()); got != dot.at {
				t.Errorf("%v: the dot of width %d opens %d", values, dot.at, got)
			}
		}
	}
}

func TestGridHasAStoneForEachFight(t *testing.T) {
	for _, values := range classrooms {
		all := parse(t, newView(t, war.Problem, values).Idea().Explain(0, 0, 1200, nil).Scene)
		cells := append(all.of("path", "stone"), all.of("circle", "muted")...)
		for _, row := range all.of("rect", "target") {
			inRow := cells.where(func(s shape) bool { return row.covers(s.x(), s.y()) })
			slices.SortFunc(inRow, func(a, b shape) int { return int(a.x() - b.x()) })
			var got []int
			for i, cell := range inRow {
				if cell.class == "stone" {
					got = append(got, i+1)
				}
			}
			want := fights(values, row.at)
			if sum(values)%row.at != 0 || !slices.Equal(got, want) || !slices.Equal(all.line(row.y()), []string{decimal(row.at), decimal(len(want))}) {
				t.Errorf("%v: the row %q has stones before groups %v, want %v", values, all.line(row.y()), got, want)
			}
		}
	}
}

func TestNarrowGridCountsTheRest(t *testing.T) {
	values := classrooms[2]
	all := parse(t, newView(t, war.Problem, values).Idea().Explain(0, 0, 280, nil).Scene)
	for _, row := range all.of("rect", "target") {
		drawn := len(all.of("path", "stone").where(func(s shape) bool { return row.covers(s.x(), s.y()) }))
		stones := len(fights(values, row.at))
		if want := []string{decimal(row.at), "+" + decimal(stones-drawn), decimal(stones)}; !slices.Equal(all.line(row.y()), want) {
			t.Errorf("a row says %q, want %q", all.line(row.y()), want)
		}
	}
}

func TestCarryFromExactlyToAtMost(t *testing.T) {
	for _, values := range classrooms {
		idea, atMost := newView(t, war.Problem, values).Idea(), int64(0)
		for k := range values {
			exactly := "none"
			for width := int64(1); width <= sum(values); width++ {
				if sum(values)%width == 0 && len(fights(values, width)) == k {
					exactly, atMost = decimal(width), max(atMost, width)
				}
			}
			all := parse(t, idea.Explain(k, 0, 280, nil).Overview)
			y := all.of("rect", "focus")[0].y()
			if want := []string{decimal(k), exactly, decimal(atMost)}; !slices.Equal(all.line(y), want) {
				t.Errorf("%v: the marked row says %q, want %q", values, all.line(y), want)
			}
			level := all.of("path", "trace").where(func(s shape) bool { return s.top == y && s.bottom == y })
			if (len(level) > 0) != (exactly == decimal(atMost)) {
				t.Errorf("%v: the wrong arrow leads to k = %d", values, k)
			}
		}
	}
}
