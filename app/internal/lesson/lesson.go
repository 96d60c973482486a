// Package lesson holds the editorial of each problem.
//
// A lesson is the folder lessons/ID. Its text is lesson.html, in which two
// comments mark where the page puts the live pictures and the solutions. Beside
// it are the solutions, as source files that the tests compile and run.
package lesson

import (
	"embed"
	"html"
	"strings"
	"sync"

	"divvy/solver"
	"divvy/solver/problem"
)

//go:embed lessons
var files embed.FS

// A Lesson teaches one problem. Its texts are trusted HTML.
type Lesson struct {
	BeforePictures  string   // the task, the hints and the idea
	BeforeSolutions string   // the path from brute force
	Rest            string   // going further
	Headings        []string // of all three, in order
	Solutions       []Solution
}

// A Solution is a program that is fast enough for the contest.
type Solution struct {
	Language string // as the page's menu of languages has it: "cpp"
	Name     string // "C++"
	Code     string
	comment  string // what starts one
}

// Markup returns the code as HTML, with its comments marked.
func (s Solution) Markup() string {
	var lines []string
	for line := range strings.SplitSeq(html.EscapeString(s.Code), "\n") {
		if i := strings.Index(line, s.comment); i >= 0 {
			line = line[:i] + `<span class="comment">` + line[i:] + "</span>"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

// attributes keeps a translator away from symbols and data, and opens links beside the page.
var attributes = strings.NewReplacer(
	"<var>", `<var translate="no">`,
	"<code>", `<code translate="no">`,
	"<pre>", `<pre translate="no">`,
	"<a ", `<a target="_blank" rel="noopener" `,
)

// For returns the lesson of a problem, whose slices the caller must not change.
func For(p *problem.Problem) Lesson { return lessons()[p] }

// lessons are split once, as the page asks for one each time that it renders.
var lessons = sync.OnceValue(func() map[*problem.Problem]Lesson {
	all := map[*problem.Problem]Lesson{}
	for _, p := range solver.Problems() {
		all[p] = load(p)
	}
	return all
})

func load(p *problem.Problem) Lesson {
	read := func(name string) string {
		data, err := files.ReadFile("lessons/" + p.ID + "/" + name)
		if err != nil {
			panic(err) // a test reads every problem's lesson
		}
		return string(data)
	}
	l := Lesson{Solutions: []Solution{
		{"cpp", "C++", read("solution.cpp"), "// "},
		{"python", "Python", read("solution.py"), "# "},
	}}
	text := read("lesson.html")
	for _, section := range strings.Split(text, "<h2>")[1:] {
		heading, _, _ := strings.Cut(section, "</h2>")
		l.Headings = append(l.Headings, heading)
	}
	l.BeforePictures, l.Rest, _ = strings.Cut(attributes.Replace(text), "<!-- pictures -->")
	l.BeforeSolutions, l.Rest, _ = strings.Cut(l.Rest, "<!-- solutions -->")
	return l
}
