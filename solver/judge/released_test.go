package judge_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"divvy/solver/judge"
	"divvy/solver/problem"
)

// apidiff does not look behind an alias to another package. So the fields and
// methods that such types were released with are held here, by the compiler.
var (
	text    string
	texts   []string
	number  int
	large   int64
	flag    bool
	span    time.Duration
	outcome judge.Outcome

	_ judge.Program = interface {
		Run(context.Context, string) (judge.Run, error)
	}(judge.Program(nil))
	_ = map[judge.Run]bool{{Stdout: text, Stderr: text, Outcome: outcome, Detail: text, CPU: span, MemoryKB: large}: true}
	_ = judge.Options{Seed: uint64(0), Budget: span, Timeout: span, First: [][]int64{}, Progress: func(string, float64) {}}
	_ = judge.Report{
		Verdict: outcome, Summary: text, Complete: flag, Flaky: flag, Input: text, Output: text, Right: text, Stderr: text,
		Reasons: texts, Mistakes: texts, Diagnosis: texts, Patterns: texts, Notes: texts,
		Row: number, At: large, Runs: number, MaxCPUMs: large, MaxMemoryKB: large,
	}

	_ = map[judge.File]bool{{Name: text, Data: text}: true}
	_ = map[judge.Coverage]bool{{What: text, By: text}: true}
	_ = map[judge.TestReport]bool{{Name: text, N: number, InputFault: text, OutputFault: text}: true}
	_ interface {
		Sound() bool
		Complete() bool
		Faulty() int
		Survivors() int
		Summary() string
		Additions(*problem.Problem) []judge.File
	} = &judge.Audit{
		Tests: []judge.TestReport{}, Bounds: []judge.Coverage{}, Mistakes: []judge.Coverage{},
		Ignored: texts, Gaps: texts, Brute: text, Offered: []judge.File{},
	}

	_ = map[problem.Error]error{{Line: number, Column: number, Text: text, Reason: text}: new(problem.Error)}
)

func TestOutcomesKeepTheirReleasedNames(t *testing.T) {
	got := fmt.Sprint([]judge.Outcome{judge.Accepted, judge.WrongAnswer, judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit, judge.Crash})
	if want := "[accepted wrong-answer time-limit memory-limit output-limit crash]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
