package main

import (
	"encoding/json"
	"fmt"
	"strings"

	"divvy/app/link"
	"divvy/solver/judge"
)

// A stressReport adds what only the command line says.
type stressReport struct {
	*judge.Report
	Link string `json:"link"`
}

func (c call) completeReport(found *judge.Report, base string) (stressReport, error) {
	r := stressReport{Report: found}
	if r.Verdict == judge.Accepted {
		return r, nil
	}
	if r.Verdict == judge.Crash || r.Flaky && r.Verdict == judge.WrongAnswer {
		r.Notes = append(r.Notes, "In C or C++, compile with -g -fsanitize=address,undefined -D_GLIBCXX_DEBUG to get the line.")
	}
	if r.Verdict == judge.WrongAnswer && r.Output == "" {
		r.Notes = append(r.Notes, "If it opens files under #ifndef ONLINE_JUDGE, compile it with -DONLINE_JUDGE.")
	}

	in, err := c.problem.Read(r.Input)
	if err != nil {
		return r, err
	}
	output, view := "", link.View{Row: r.Row, At: r.At}
	if cut := strings.HasSuffix(r.Output, "…"); r.Verdict == judge.WrongAnswer && !cut {
		output, view.Tab = r.Output, link.Check
	}
	r.Link, err = c.link(base, in.Values, output, view)
	return r, err
}

func (r stressReport) describe() string {
	var text strings.Builder
	lines := func(indent string, lines ...string) {
		for _, line := range lines {
			fmt.Fprintln(&text, indent+line)
		}
	}
	lines("", r.Summary)
	lines("  ", r.Reasons...)
	if r.Stderr != "" && (r.Verdict == judge.Crash || r.Output == "") {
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
	if r.Link != "" {
		lines("See it in the page: ", r.Link)
	}
	return text.String()
}

func (r stressReport) json() string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // or each & in the link would be escaped
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(r) // plain data cannot fail
	return text.String()
}
