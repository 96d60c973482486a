package main

import (
	"errors"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"divvy/solver/judge"
)

func stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress PROBLEM [flags] -- COMMAND [ARG...]",
		Short: "Find a small input on which your program fails, and why",
		Long: "Run your program on inputs within the contest's limits: the ready suite, small and dense ones,\n" +
			"and random shapes. If it fails, shrink the input and print it on stdout. A known mistake is named\n" +
			"only if it reproduces every output; otherwise you learn what the failures have in common. That,\n" +
			"and a link that opens the input in the page, go to stderr.\n\n" +
			"The program reads stdin and writes stdout. The exit code is 1 if it failed, and 0 if not.",
		Example: "  divvy stress cokolade -- ./a.out > small.in\n" +
			"  divvy stress war --timeout 5s --memory 128MB --json -- python3 war.py",
	}
	var options judge.Options
	var memory byteSize
	cmd.Flags().Uint64Var(&options.Seed, "seed", 1, "the `number` that settles the inputs")
	cmd.Flags().DurationVar(&options.Budget, "time", 30*time.Second, "about how long to take in all; a pass always finishes the ready suite")
	cmd.Flags().DurationVar(&options.Timeout, "timeout", 2*time.Second, "how much CPU time one run may use")
	cmd.Flags().Var(&memory, "memory", "the `size` of memory that one run may use, as in 128MB")
	asJSON := cmd.Flags().Bool("json", false, "print the report on stdout as one JSON object, in place of the input")
	base := baseFlag(cmd)
	return withProblem(cmd, 1, math.MaxInt, func(c call) error {
		if options.Budget <= 0 || options.Timeout <= 0 {
			return usageError(cmd, errors.New("--time and --timeout must be positive"))
		}
		c.PrintErrf("Testing %s on %s, with seed %d.\n", strings.Join(c.args, " "), c.problem.Title, options.Seed)
		found, err := c.stress(process{c.args, options.Timeout, memory}, options)
		if err != nil {
			return err
		}
		report, err := c.completeReport(found, *base)
		if err != nil {
			return err
		}
		c.PrintErr(report.describe())
		result := report.Input
		if *asJSON {
			result = report.json()
		}
		if err := c.print(result); err != nil || report.Verdict == judge.Accepted {
			return err
		}
		return errWrong
	})
}

func (c call) stress(program judge.Program, options judge.Options) (*judge.Report, error) {
	ctx, stop := c.interruptible()
	defer stop()
	status := c.statusLine()
	defer status.clear()
	options.Progress = status.show
	return judge.Stress(ctx, c.problem, program, options)
}
