package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"divvy/solver/judge"
)

// CompileError is the verdict for a program that never ran.
const CompileError judge.Outcome = "compile-error"

// A Result is what a test found.
type Result struct {
	judge.Report

	Role     Role    // the program that the fields below are about
	Finding  string  // what the compiler or a checked build objects to
	Line     int     // where that, or the crash, is in the program; 0 if it is not known
	Source   string  // that line's text
	Log      string  // the compiler's messages, or Python's traceback
	Places   []Place // where Log names a line
	Caveat   string  // why the page may be to blame, and not the program
	Warnings []Warning
}

// A Place is a range of bytes in a log that names a line of the program.
type Place struct{ Start, End, Line int }

// Lines returns, in order, every line of the program that the result names.
func (r *Result) Lines() []int {
	lines := []int{r.Line}
	for _, w := range r.Warnings {
		lines = append(lines, w.Line)
	}
	for _, p := range r.Places {
		lines = append(lines, p.Line)
	}
	slices.Sort(lines)
	return slices.DeleteFunc(slices.Compact(lines), func(line int) bool { return line == 0 })
}

// DependsOnLimit reports whether the verdict might be another under a different time limit.
func (r *Result) DependsOnLimit(limit time.Duration) bool {
	return r.Verdict == judge.TimeLimit || r.MaxCPUMs > limit.Milliseconds()
}

// note adds a note, and leaves alone the report that r was copied from.
func (r *Result) note(text string) {
	if !slices.Contains(r.Notes, text) {
		r.Notes = append(slices.Clip(r.Notes), text)
	}
}

// locate sets what follows from the Line and the Log, and cuts a long Log.
func (r *Result) locate(code string) {
	r.Source, r.Places = "", nil
	if lines := strings.Split(code, "\n"); 1 <= r.Line && r.Line <= len(lines) {
		r.Source = fmt.Sprintf("%.200s", strings.TrimSpace(lines[r.Line-1]))
	}
	if r.Log == "" {
		return
	}
	r.Log = strings.ToValidUTF8(fmt.Sprintf("%.6000s", r.Log), "\ufffd")
	for _, at := range regexp.MustCompile(`(?:\b`+cppFile+`:|File "main\.py", line )(\d+)(?::\d+)?`).FindAllStringSubmatchIndex(r.Log, -1) {
		r.Places = append(r.Places, Place{Start: at[0], End: at[1], Line: number(r.Log[at[2]:at[3]])})
	}
}
