// Package compare finds the smallest input on which a program fails, for any
// contest problem. The inputs come from a format or from a generator, and the
// right outputs from a reference: a solution that may be slow, but is trusted.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"time"

	"divvy/solver/format"
	"divvy/solver/internal/runner"
	"divvy/solver/judge"
)

// Options say what to compare, and on which inputs.
type Options struct {
	Program   judge.Program
	Reference judge.Program // or nil, to seek only crashes and exceeded limits

	// The inputs come from the Generator if there is one, and otherwise from the Format.
	Format    *format.Format
	Generator Tool     // gets a seed as its argument; see [RecordDraws] for one in Python
	Sources   []string // the code of the programs, whose numbers and strings make good values

	Input string   // the user's test, which is tried first; it must obey the Format
	First []string // earlier failures, which are tried next if they obey it
	Once  bool     // whether only to run Input, byte for byte, with no search

	// The Checker judges an output if there is one. It gets the paths of the input,
	// the output and the reference's, exits 0 to accept, and gives its reason on stderr.
	Checker    Tool
	Tolerance  float64 // the absolute or relative error allowed in a number
	IgnoreCase bool

	Seed      uint64
	MaxInputs int           // bounds the search but not the shrinking, unless it is 0
	Budget    time.Duration // about how long to search
	Timeout   time.Duration // what the Program allows one run
	Workers   int           // how many inputs to try at once, which changes no result
	Watch     func(judge.Status)
}

// A Tool is a program that takes arguments. Those that name one of the files
// are paths to it. An error means what it does for a [judge.Program].
type Tool interface {
	Call(ctx context.Context, args []string, files map[string]string, stdin string) (judge.Run, error)
}

// A Report is the result of a search. Its Complete says whether the largest
// inputs were tried, or with a generator whether any was. With the verdict
// reference-failed, its Output and Stderr are the reference's.
type Report struct {
	*judge.Report
	Fault *Fault // of the reference, with that verdict

	Hint      Hint
	Tolerance float64 // that would accept the output, with HintTolerance
}

// ReferenceFailed is the verdict when the reference gave no output to trust.
const ReferenceFailed = runner.ReferenceFailed

// A Hint is an option that might make a wrong answer right. Each front end has its own name for it.
type Hint int

// The hints.
const (
	NoHint Hint = iota
	HintIgnoreCase
	HintTolerance
	HintChecker
)

// A Role is the job of a program that helps to test another.
type Role string

// The roles.
const (
	Reference Role = "reference"
	Generator Role = "generator"
	Checker   Role = "checker"
)

// A Fault is the failure of a program other than the one under test.
type Fault struct {
	Role  Role
	Input string // or a generator's seed
	Run   judge.Run
}

func (f *Fault) Error() string {
	switch {
	case f.Role == Generator && f.Run.Outcome == "":
		return fmt.Sprintf("The generator printed nothing with the seed %s.", f.Input)
	case f.Role == Generator:
		return fmt.Sprintf("The generator failed with the seed %s. %s", f.Input, f.Run.Detail)
	case f.Role == Checker && f.Run.Outcome == judge.Crash:
		return "The checker refuses the reference's own output, or crashes on it, so one of the two is wrong."
	}
	return fmt.Sprintf("The %s failed. %s", f.Role, f.Run.Detail)
}

// Search looks for an input on which the program fails, and shrinks and replays
// it. If ctx ends once a failure is known, that failure is reported as it stands.
//
// A generator or a checker that fails gives a [*Fault] as the error. An Input
// that breaks the Format, or a Format that can make no input, gives a [*format.Error].
func Search(ctx context.Context, o Options) (*Report, error) {
	if o.Generator != nil || o.Once {
		o.Format = nil
	} else if o.Format == nil {
		return nil, errors.New("a search needs a format or a generator")
	}
	s := &search{
		Options: o, ctx: ctx, constants: constantsIn(o.Sources), texts: textsIn(o.Sources),
		comparison: runner.Comparison{IgnoreCase: o.IgnoreCase, Tolerance: o.Tolerance},
		pace:       pace{seen: map[uint64]bool{}, hash: maphash.MakeSeed(), quickest: o.Timeout / 4},
	}
	s.start(o.Program)
	if o.Once {
		s.test.SetStage(runner.Running)
		s.pace.reset(s.longPatience())
		s.record(s.try(candidate{text: o.Input}, true))
	} else {
		given, err := s.givenInputs()
		if err != nil {
			return nil, err
		}
		s.search(given)
	}
	if s.failure != nil {
		s.investigate()
	}
	if err := cmp.Or(s.err, s.test.Err()); err != nil && (s.failure == nil || ctx.Err() == nil) {
		return nil, err
	}
	return s.report(), nil
}

// A search is the state of one [Search].
type search struct {
	Options
	ctx        context.Context
	constants  []int64
	texts      []string
	comparison runner.Comparison
	pace       pace
	test       *runner.Test // of the Program, or of the Reference once that has crashed
	err        error        // what stopped the search, if the test did not

	covered      coverage
	slow         *trial // the first on which the reference was too slow
	givenTooSlow bool   // whether that was one of the given inputs
	timeouts     int    // of the program

	failure        *trial        // the one to report
	shrinking      []observation // of each input tried on the way to it
	cutShort       bool          // whether shrinking ended early
	testsReference bool          // whether it is a crash of the reference
	notes          []string      // what limits the report of it
}

func (s *search) start(program judge.Program) {
	s.test = runner.Start(s.ctx, program, runner.Config{Budget: s.Budget, Timeout: s.Timeout, Watch: s.Watch})
}
