package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"divvy/app/link"
	"divvy/solver/judge"
	"divvy/solver/problem"
)

func stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress PROBLEM [flags] -- COMMAND [ARG...]",
		Short: "Find a small input on which your program fails",
		Long: "Run your program on inputs within the contest's limits: small and dense ones first, then the\n" +
			"bounds and shapes. On a wrong answer, a crash or a timeout, shrink the input and print it on\n" +
			"stdout. The explanation, and a link that opens it in the page, go to stderr.\n\n" +
			"The program reads stdin and writes stdout. The exit code is 1 if it failed, and 0 if not.",
		Example: "  divvy stress cokolade -- ./a.out > small.in\n  divvy stress war --timeout 5s -- python3 war.py",
	}
	var s stress
	cmd.Flags().Uint64Var(&s.seed, "seed", 1, "the `number` that settles the inputs")
	cmd.Flags().DurationVar(&s.budget, "time", 30*time.Second, "about how long to search and shrink in all")
	cmd.Flags().DurationVar(&s.timeout, "timeout", 2*time.Second, "how long one run may take")
	base := baseFlag(cmd)
	return withProblem(cmd, 1, math.MaxInt, func(c call) error {
		if s.budget <= 0 || s.timeout <= 0 {
			return usageError(cmd, errors.New("--time and --timeout must be positive"))
		}
		s.call, s.base, s.status, s.began = c, *base, c.statusLine(), time.Now()
		return s.run()
	})
}

// A stress is one stress test of the user's program.
type stress struct {
	call
	seed            uint64
	budget, timeout time.Duration
	base            string

	status *statusLine
	began  time.Time
	runs   int
	values []int64   // the smallest failing input so far
	worst  judge.Run // and what the program did on it
}

// phaseEnds says by which share of the budget each phase of the search must
// end, so that a program that is slow to start still meets the largest inputs.
// The suite matters most, so it may run on past the time of the random shapes.
var phaseEnds = []float64{0.25, 0.9, 0.7}

func (s *stress) run() error {
	ctx, stop := s.interruptible()
	defer stop()
	s.PrintErrf("Testing %s on %s, with seed %d.\n", strings.Join(s.args, " "), s.problem.Title, s.seed)
	err := s.search(ctx)
	s.status.clear()
	if err != nil {
		return err
	}
	if s.values == nil {
		s.PrintErrf("No failure in %s (%.1f s).\n", problem.Count(s.runs, "run"), time.Since(s.began).Seconds())
		return nil
	}

	s.PrintErrf("Run %d fails, with N = %d. Shrinking it.\n", s.runs, len(s.values))
	// Ctrl-C and the deadline only cut the shrinking short: the failure stands.
	limited, cancel := context.WithTimeout(ctx, max(s.budget-time.Since(s.began), s.budget/10))
	defer cancel()
	judge.Shrink(limited, s.problem.Contest, s.values, func(values []int64) bool {
		o, err := s.try(limited, values, fmt.Sprint("shrinking, N = ", len(s.values)))
		if err != nil || o.Outcome != s.worst.Outcome {
			return false
		}
		s.values, s.worst = values, o
		return true
	})
	s.status.clear()
	if limited.Err() != nil {
		s.notes("Shrinking was cut short, so a smaller input may fail too. A longer --time gives it more.")
	}
	return s.report()
}

func (s *stress) search(ctx context.Context) error {
	for i, phase := range judge.StressInputs(s.problem, s.seed) {
		for values := range phase {
			if s.runs > 0 && s.spent() > phaseEnds[i] {
				if i == 1 {
					s.notes("Time ran out before every bound and shape was tried. A longer --time tries them all.")
				}
				break
			}
			o, err := s.try(ctx, values, fmt.Sprintf("%d passed", s.runs))
			if err != nil {
				return err
			}
			if o.Outcome != "" {
				s.values, s.worst = values, o
				return nil
			}
		}
	}
	return nil
}

func (s *stress) spent() float64 { return float64(time.Since(s.began)) / float64(s.budget) }

// try runs the program on one input, and judges it as a contest would.
func (s *stress) try(ctx context.Context, values []int64, doing string) (judge.Run, error) {
	s.status.show(doing, min(1, s.spent()))
	s.runs++
	o, err := process{argv: s.args, timeout: s.timeout}.Run(ctx, problem.FormatInput(values))
	if err != nil || o.Outcome != "" {
		return o, err
	}
	right, err := s.problem.Solve(values, "", nil)
	if got, unreadable := judge.Tokens(o.Stdout); unreadable != nil {
		o.Outcome, o.Detail = judge.WrongAnswer, fmt.Sprintf("Wrong answer: in the output, %v.", unreadable)
	} else if !slices.Equal(got, right) {
		o.Outcome = judge.WrongAnswer
	}
	return o, err
}

func (s *stress) report() error {
	var output string
	var view link.View
	if s.worst.Detail != "" {
		s.PrintErrln(s.worst.Detail)
	} else {
		verdict, err := s.check(s.values, s.worst.Stdout)
		if err != nil {
			return err
		}
		s.PrintErr(s.describe(verdict))
		if first := verdict.Faults[0]; first < min(len(verdict.Got), len(s.values)) {
			view.Row, view.At = first+1, max(0, verdict.Got[first])
		}
	}
	const shownOutput, shownErrors = 64 << 10, 1000
	if s.worst.Outcome == judge.WrongAnswer && len(s.worst.Stdout) <= shownOutput {
		output, view.Tab = s.worst.Stdout, link.Check
	}
	if text := strings.TrimSpace(s.worst.Stderr); text != "" && s.worst.Outcome == judge.Crash {
		s.PrintErrf("Its stderr:\n%.*s\n", shownErrors, text)
	}
	url, err := s.link(s.base, s.values, output, view)
	if err != nil {
		return err
	}
	s.PrintErrln("See it in the page:", url)
	if err := s.print(problem.FormatInput(s.values)); err != nil {
		return err
	}
	return errWrong
}
