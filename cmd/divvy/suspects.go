package main

import (
	"fmt"
	"strings"

	"divvy/solver/judge"
	"divvy/solver/problem"
)

// describeSuspects writes out the diagnosis of a wrong output.
func describeSuspects(v *judge.Verdict) string {
	var text strings.Builder
	fmt.Fprintln(&text, v.Diagnosis())
	for _, s := range v.Suspects {
		fmt.Fprintf(&text, "  It could be a solution that %s.\n    %s\n", s.Name, s.Hint)
	}
	if v.Probe != nil {
		purpose := "To tell them apart"
		if len(v.Suspects) == 1 {
			purpose = "To test that"
		}
		fmt.Fprintf(&text, "%s, run your program on:\n  %d\n  %s\n", purpose, len(v.Probe), problem.Join(v.Probe, " "))
		fmt.Fprintf(&text, "The right output is %s. A solution that\n", problem.Join(v.ProbeAnswers, " "))
		for _, s := range v.Suspects {
			fmt.Fprintf(&text, "  %s prints %s\n", s.Name, problem.Join(s.OnProbe, " "))
		}
	}
	return text.String()
}
