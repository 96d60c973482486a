package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode"

	"divvy/app/link"
	"divvy/cmd/divvy/internal/build"
	"divvy/solver/compare"
	"divvy/solver/judge"
)

// A report adds what only the command line says.
type report struct {
	*judge.Report
	Findings []string `json:"findings,omitempty"` // of the sanitizers
	Line     int      `json:"line,omitempty"`     // of the last finding
	Link     string   `json:"link"`

	showTexts bool // whether to describe the input and the outputs too
}

func (r *report) note(text string) { r.Notes = append(r.Notes, text) }

// sanitize adds what the sanitizers find in the program that failed. If Divvy
// did not build it, it adds how to build it for that.
func (r *report) sanitize(ctx context.Context, program *build.Program) {
	if program.Source == "" && (r.Verdict == judge.Crash || r.Flaky && r.Verdict == judge.WrongAnswer) {
		r.note("In C or C++, give Divvy the source file to get the line, or compile with -g -fsanitize=address,undefined.")
	}
	if program.Source == "" && r.Verdict == judge.WrongAnswer && r.Output == "" {
		r.note("If it opens files under #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE.")
	}
	const most = 3
	timeout := max(program.Timeout, 10*time.Second)
	if r.Verdict == judge.TimeLimit {
		timeout = time.Second // it will not finish, so only an early finding is worth the wait
	}
	findings, err := program.Sanitize(ctx, r.Input, timeout)
	if err != nil && ctx.Err() == nil {
		r.note("It could not be built with -fsanitize=address,undefined, which would look for the line.")
	}
	for _, f := range findings[max(0, len(findings)-most):] { // the last is the one that stopped it
		r.Findings, r.Line = append(r.Findings, f.String()), f.Line
	}
}

// printReport prints a report's sentences on stderr, and its input or its JSON on stdout.
func (c call) printReport(r *report, asJSON bool) error {
	c.PrintErr(r.describe())
	result := r.Input
	if asJSON {
		result = r.json()
	}
	if err := c.print(result); err != nil || r.Verdict == judge.Accepted {
		return err
	}
	if r.Verdict == compare.ReferenceFailed {
		return errReferenceFailed
	}
	return errWrong
}

func (r *report) describe() string {
	var text strings.Builder
	lines := func(indent string, lines ...string) {
		for _, line := range lines {
			fmt.Fprintln(&text, indent+strings.ReplaceAll(line, "\n", "\n"+indent))
		}
	}
	lines("", r.Summary)
	lines("  ", r.Reasons...)
	if r.showTexts {
		text.WriteString(r.texts())
	}
	if len(r.Findings) > 0 {
		lines("", "On this input, the sanitizers find:")
		lines("  ", r.Findings...)
	}
	if r.Stderr != "" && (r.Verdict == judge.Crash || r.Verdict == compare.ReferenceFailed || r.Output == "") {
		lines("", "Its stderr ends with:", r.Stderr)
	}
	if len(r.Diagnosis) > 0 {
		lines("", r.Diagnosis[0])
		lines("  ", r.Diagnosis[1:]...)
	}
	if len(r.Patterns) > 0 {
		lines("", "What the runs show:")
		lines("  ", r.Patterns...)
	}
	lines("note: ", r.Notes...)
	if r.Link != "" && (!r.showTexts || len(r.Link) <= link.ChatLength) {
		lines("See it in the page: ", r.Link)
	}
	return text.String()
}

// texts shows the failing input and both outputs.
func (r *report) texts() string {
	if r.Verdict == compare.ReferenceFailed {
		return excerpt("Input:", r.Input) + excerpt("The reference's output:", r.Output)
	}
	return excerpt("Input:", r.Input) + excerpt("Your output:", r.Output) + excerpt("The reference's output:", r.Right)
}

// excerpt returns the start of a text, indented under a heading, or "" for no
// text. Control characters are replaced, as a terminal would obey them.
func excerpt(heading, text string) string {
	const mostLines, width = 20, 200
	if text == "" {
		return ""
	}
	lines := strings.SplitN(strings.TrimRight(text, "\r\n"), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "…"
	}
	for _, line := range lines {
		line = strings.TrimSuffix(line, "\r")
		if len(line) > width {
			line = strings.ToValidUTF8(line[:width], "") + "…"
		}
		heading += "\n  " + strings.Map(func(r rune) rune {
			if unicode.IsControl(r) && r != '\t' {
				return unicode.ReplacementChar
			}
			return r
		}, line)
	}
	return heading + "\n"
}

func (r *report) json() string {
	r.Facts = judge.Facts{}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // or each & in the link would be escaped
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(r) // plain data cannot fail
	return text.String()
}
