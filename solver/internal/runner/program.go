// Package runner tests a program that reads text and prints text, whatever the
// problem. It runs, judges and replays the program, keeps to a budget, and fills
// in the report. The caller chooses the inputs and knows their right outputs.
package runner

import (
	"context"
	"time"
)

// A Program is a contestant's solution: a process, or code in a browser.
//
// It may also have a method WithTimeout(time.Duration) Program, which returns
// the same program with another time limit. A test then allows for a slow
// machine, and can tell whether a timeout was close.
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
	Accepted        Outcome = "accepted"
	WrongAnswer     Outcome = "wrong-answer"
	TimeLimit       Outcome = "time-limit"
	MemoryLimit     Outcome = "memory-limit"
	OutputLimit     Outcome = "output-limit"
	Crash           Outcome = "crash"
	ReferenceFailed Outcome = "reference-failed" // the solution that gives the right outputs gave none
)

// A Status says how far a test has come.
type Status struct {
	Stage Stage
	Runs  int
	Done  float64 // from 0 to 1

	// Found is set when a failure has just been found, made smaller or
	// explained. It is nil in the statuses between, so keep the latest.
	Found *Report
}

// A Stage is what a test is doing, as a short phrase.
type Stage string

// The stages.
const (
	Running       Stage = "running" // one given input
	Searching     Stage = "searching"
	Shrinking     Stage = "shrinking"
	Replaying     Stage = "replaying"
	Experimenting Stage = "experimenting"
	Diagnosing    Stage = "testing a diagnosis"
	Timing        Stage = "timing"
)
