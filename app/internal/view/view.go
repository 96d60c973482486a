// Package view turns a problem's explanations into tables and pictures. It
// knows nothing of the browser, so it runs in the worker and in tests.
//
// Floats here are pixels. A number that is shown never passes through one.
package view

import (
	"fmt"
	"math"
	"strconv"

	"divvy/app/internal/svg"
	"divvy/solver/cokolade"
	"divvy/solver/problem"
	"divvy/solver/war"
)

// A View presents one solved input. Rows count from 0.
type View interface {
	// Head returns the table of answers, without its rows.
	Head() Table

	// Row returns the cells for one answer. It lists at most limit items in a cell.
	Row(row, limit int) []string

	// Explain shows why a row's answer is right, drawing the day or width at,
	// or the answer itself for 0, in pictures of the given width.
	Explain(row int, at int64, width float64, m *problem.Meter) Explanation

	// Step returns the next or previous day or width worth seeing, or 0.
	Step(at int64, forward bool, m *problem.Meter) int64
}

var views = map[*problem.Problem]func(values, answers []int64) View{
	cokolade.Problem: newCokolade,
	war.Problem:      newWar,
}

// New returns the view of an input and its right answers.
func New(p *problem.Problem, values, answers []int64) View { return views[p](values, answers) }

// An Explanation is the reason for one answer.
type Explanation struct {
	Title, Reason string

	At         int64  // the day or width that is drawn
	AtAnswer   bool   // it is the one drawn by default
	Assessment string // how it compares with the answer
	Steps      string // what stepping goes to: "day on which the groups change"

	Scene    Figure // what happens at At
	Working  Table
	Overview Figure // why nothing better exists
}

// A Figure is a picture with its heading and caption.
type Figure struct {
	Title, Caption string
	svg.Picture
}

// A Table is text in rows and columns.
type Table struct {
	Title, Note string
	Columns     []string
	Rows        []Row
	Numeric     bool // the last column too holds numbers
	LinkColumn  int  // the one whose cells lead where their rows say
}

// A Row is one row of a Table.
type Row struct {
	Cells  []string
	Marked bool
	At     int64 // the day or width that it leads to, if any
	Select int   // the answer, from 1, that it selects, if any
}

func decimal[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// logScale maps 1 … last onto the pixels from … to.
func logScale(last int64, from, to float64) func(int64) float64 {
	span := max(math.Log(float64(last)), math.SmallestNonzeroFloat64)
	return func(n int64) float64 { return from + (to-from)*math.Log(float64(n))/span }
}

// logTicks calls mark for round numbers up to last, the roundest first.
func logTicks(last int64, mark func(n int64, label string)) {
	leads := []int64{1}
	if last < 1000 {
		leads = []int64{1, 5, 2}
	}
	stride := 1 + len(decimal(last))/10
	for _, lead := range leads {
		for exponent, n := 0, lead; n <= last && exponent <= 18; exponent, n = exponent+1, n*10 {
			if exponent < 4 && exponent%stride == 0 {
				mark(n, decimal(n))
			} else if exponent%stride == 0 {
				mark(n, "10"+superscript(exponent))
			}
		}
	}
}

func superscript(n int) (text string) {
	for _, digit := range fmt.Sprint(n) {
		text += string([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'])
	}
	return text
}

// evenTicks calls mark for the ends of first … last, and then for round numbers between.
func evenTicks(first, last int, mark func(n int)) {
	mark(first)
	mark(last)
	step := 1
	for i := 0; (last-first)/step > 10; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, …
	}
	for n := step; n < last; n += step {
		mark(n)
	}
}

// either returns a if the condition holds, else b.
func either[T any](condition bool, a, b T) T {
	if condition {
		return a
	}
	return b
}
