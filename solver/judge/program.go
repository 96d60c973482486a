package judge

import (
	"context"
	"time"
)

// A Program is a contestant's solution: a process, or code in a browser.
type Program interface {
	// Run gives it an input on stdin, and holds it to its limits. An error
	// means that it could not be run, or that ctx ended, and never that it failed.
	Run(ctx context.Context, input string) (Run, error)
}

// A Run is what a program did on one input.
type Run struct {
	Stdout string
	Stderr string // if it must be cut, its end

	// Outcome is empty if the program ended normally, whatever it printed.
	// Otherwise Detail says what happened, in a sentence.
	Outcome Outcome
	Detail  string

	CPU      time.Duration // or the time on the clock, where that is all there is
	MemoryKB int64         // the peak, or 0 if it is not known
}

// An Outcome is a contest judge's verdict.
type Outcome string

// The outcomes, as reports name them.
const (
	Accepted    Outcome = "accepted"
	WrongAnswer Outcome = "wrong-answer"
	TimeLimit   Outcome = "time-limit"
	MemoryLimit Outcome = "memory-limit"
	OutputLimit Outcome = "output-limit"
	Crash       Outcome = "crash"
)

// Options steer a stress test.
type Options struct {
	Seed    uint64        // settles the inputs
	Budget  time.Duration // about how long to take; the ready suite is finished regardless
	Timeout time.Duration // what the Program allows one run
	First   [][]int64     // inputs to try before all others, such as earlier failures

	// Progress, if set, is called before each run, with a short phrase and a share from 0 to 1.
	Progress func(doing string, done float64)
}

// A Report is the result of a stress test. It is plain data, and its text is
// in finished sentences, to be shown in the order of the fields.
type Report struct {
	Verdict  Outcome `json:"verdict"`
	Summary  string  `json:"summary"`
	Complete bool    `json:"complete"` // whether the whole ready suite was tried
	Flaky    bool    `json:"flaky"`    // whether one input gave different results

	// The smallest failing input, in the judge's format, and what came of it.
	Input   string   `json:"input"`
	Output  string   `json:"output"` // the start of what the program printed
	Right   string   `json:"right"`
	Stderr  string   `json:"stderr"`  // its last lines
	Reasons []string `json:"reasons"` // why the first few wrong numbers are wrong

	Mistakes  []string `json:"mistakes"`  // the IDs of those that were confirmed
	Diagnosis []string `json:"diagnosis"` // for each: what it is, the evidence, and the cure
	Patterns  []string `json:"patterns"`  // when and how the program fails
	Notes     []string `json:"notes"`     // what limits this report

	// What to draw: a row counted from 1, and the day or width, where 0 is the right answer.
	Row int   `json:"row"`
	At  int64 `json:"at"`

	Runs        int   `json:"runs"`
	MaxCPUMs    int64 `json:"max_cpu_ms"`
	MaxMemoryKB int64 `json:"max_memory_kb"`
}
