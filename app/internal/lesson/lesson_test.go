package lesson

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"divvy/solver"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func text(p *problem.Problem) string {
	l := For(p)
	return l.BeforePictures + l.BeforeSolutions + l.Rest
}

func TestEveryProblemHasAWholeLesson(t *testing.T) {
	for _, p := range solver.Problems() {
		l := For(p)
		for _, part := range []string{l.BeforePictures, l.BeforeSolutions, l.Rest} {
			if err := xml.Unmarshal([]byte("<div>"+part+"</div>"), new(any)); err != nil || !strings.Contains(part, "<h2>") {
				t.Errorf("%s: a part is empty, or its tags do not pair up: %v", p.ID, err)
			}
		}
		if hints := strings.Count(l.BeforePictures, "<details>"); hints < 4 {
			t.Errorf("%s has %d closed hints", p.ID, hints)
		}
		answers, _ := p.Solve(p.Samples[0], "", nil)
		wanted := []string{problem.FormatInput(p.Samples[0]), p.FormatOutput(answers), fmt.Sprintf("N ≤ %d<", p.Contest.N),
			fmt.Sprintf("10<sup>%d</sup>", len(fmt.Sprint(p.Contest.Max))-1)}
		for _, a := range p.Algorithms {
			wanted = append(wanted, ">"+a.Name+"</code>")
		}
		for _, want := range wanted {
			if !strings.Contains(text(p), strings.TrimSpace(want)) {
				t.Errorf("%s does not have %q", p.ID, want)
			}
		}
	}
}

// worked returns the cells of the table that works through the sample.
func worked(p *problem.Problem) (rows [][]string) {
	for _, match := range regexp.MustCompile(`<td>(.*)</td><td>(.*)</td><td>(.*)</td>`).FindAllStringSubmatch(text(p), -1) {
		rows = append(rows, match[1:])
	}
	return rows
}

// joined writes numbers with what between says to put after each but the last.
func joined(numbers []int64, between func(i int) string) string {
	line := "("
	for i, n := range numbers[:len(numbers)-1] {
		line += fmt.Sprint(n, between(i))
	}
	return fmt.Sprint(line, numbers[len(numbers)-1], ")")
}

func TestCokoladeSampleIsWorkedRight(t *testing.T) {
	values := cokolade.Problem.Samples[0]
	answers, _ := cokolade.Solve(values)
	day := int64(0)
	for _, row := range worked(cokolade.Problem) {
		for _, written := range strings.Split(row[0], ", ") {
			day++
			var shares []int64
			for _, v := range values {
				shares = append(shares, v/day)
			}
			groups := joined(shares, func(i int) string {
				if shares[i] == shares[i+1] {
					return " "
				}
				return ") ("
			})
			size, _ := strconv.Atoi(row[2]) // none is 0
			if written != fmt.Sprint(day) || row[1] != groups || size != slices.Index(answers, day)+1 {
				t.Errorf("day %d is %q, but has %s", day, row, groups)
			}
		}
	}
	if day != slices.Max(values)+1 {
		t.Errorf("the table ends on day %d", day)
	}
}

func TestWarSampleIsWorkedRight(t *testing.T) {
	var army []int64
	for i, size := range war.Problem.Samples[0] {
		army = append(army, slices.Repeat([]int64{int64(i + 1)}, int(size))...)
	}
	var want [][]string
	for width := 1; width <= len(army); width++ {
		rows := joined(army, func(i int) string {
			switch {
			case (i+1)%width == 0:
				return ") ("
			case army[i] != army[i+1]:
				return "◆"
			}
			return " "
		})
		if len(army)%width == 0 {
			want = append(want, []string{fmt.Sprint(width), rows, fmt.Sprint(strings.Count(rows, "◆"))})
		}
	}
	if got := worked(war.Problem); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// daysTried counts the days on which one of values starts a block, as the C++ solution visits them.
func daysTried(values []int64) (days int) {
	for day := int64(1); day != 0; days++ {
		next := int64(0)
		for _, v := range values {
			if share := v / day; share > 0 && (next == 0 || v/share+1 < next) {
				next = v/share + 1
			}
		}
		day = next
	}
	return days
}

func TestCokoladeFigures(t *testing.T) {
	p := cokolade.Problem
	if blocks := daysTried([]int64{p.Contest.Max}); blocks != 20_000 || !strings.Contains(text(p), "has 20,000 blocks") {
		t.Errorf("the largest table has %d blocks", blocks)
	}
	values, _ := p.Generate(problem.Recipe{Shape: "top", N: p.Contest.N, Max: p.Contest.Max})
	if days := daysTried(values); days > 200_000 || days < 100_000 || !strings.Contains(text(p), "at most 200,000 days") {
		t.Errorf("a hard input has %d days to try", days)
	}
}

func TestWarFigures(t *testing.T) {
	divisors := make([]int, war.Problem.Contest.Max+1)
	mostSteps := 0
	for width := 1; width < len(divisors); width++ {
		for total := width; total < len(divisors); total += width {
			divisors[total]++
		}
		mostSteps = max(mostSteps, width*divisors[width])
	}
	for _, want := range []string{
		fmt.Sprintf("more than %d divisors", slices.Max(divisors)),
		fmt.Sprintf("M × d(M) ≈ %.1f × 10<sup>8</sup>", float64(mostSteps)/1e8),
		fmt.Sprintf("M + N × d(M) ≈ %.1f × 10<sup>6</sup>", (1e6+1000*float64(slices.Max(divisors)))/1e6),
		fmt.Sprintf("√M + N × d(M) ≈ %.1f × 10<sup>5</sup>", (1e3+1000*float64(slices.Max(divisors)))/1e5),
	} {
		if !strings.Contains(text(war.Problem), want) {
			t.Errorf("the lesson does not say %q", want)
		}
	}
}
