package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"divvy/app/link"
	"divvy/cmd/divvy/internal/build"
	"divvy/cmd/divvy/internal/process"
	"divvy/solver/compare"
	"divvy/solver/format"
	"divvy/solver/judge"
)

// A comparison is one call of divvy compare.
type comparison struct {
	call
	*testFlags
	formatFile, inputFile, generator, checker string

	formatText string
	options    compare.Options
}

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare PROGRAM [REFERENCE] {--format FILE | --generator PROGRAM}",
		Short: "Find the smallest input on which your program fails, for any problem",
		Long: "Run your program and a slow REFERENCE that you trust on inputs that grow, and your program alone on\n" +
			"the largest. If it fails, shrink the input and print it on stdout; the report goes to stderr.\n" +
			"With no REFERENCE, only crashes and exceeded limits are sought.\n\n" + programHelp + "\n\n" + formatHelp + "\n\n" +
			"The exit code is 1 if your program failed, 2 if the reference did, and 0 if neither.",
		Example: "  divvy compare mine.cpp slow.py --format format.txt > small.in\n" +
			"  divvy compare Main.java ./slow --generator gen.py --checker check.py",
	}
	c := &comparison{call: call{Command: cmd}, testFlags: addTestFlags(cmd)}
	cmd.Flags().StringVar(&c.formatFile, "format", "", "the `file` that describes the input")
	cmd.Flags().StringVar(&c.generator, "generator", "", "a `program` that gets a seed as its argument, and prints an input")
	cmd.Flags().StringVar(&c.inputFile, "input", "", "a `file` with a test to try first, and to shrink")
	cmd.Flags().StringVar(&c.checker, "checker", "", "a `program` that gets the paths of the input, your output and the reference's, and exits 0 to accept")
	cmd.Flags().Float64Var(&c.options.Tolerance, "tolerance", 0, "the absolute or relative `error` allowed in a number, as in 1e-6")
	cmd.Flags().BoolVar(&c.options.IgnoreCase, "ignore-case", false, "accept yes for YES")
	cmd.Flags().IntVar(&c.options.MaxInputs, "max-inputs", 0, "the most `inputs` to try before shrinking (default no limit)")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		c.args = args
		if err := c.checkUsage(); err != nil {
			return usageError(cmd, err)
		}
		if err := c.readFiles(); err != nil {
			return err
		}
		return c.test(c.testFlags, c.search)
	}
	return cmd
}

const formatHelp = "A format has a line for each line of the input (docs/formats.md has the notation):\n\n" +
	"  t = 1..10^4\n  repeat t:\n      n = 1..2*10^5, k = 1..n\n      a[n] = -10^9..10^9\n  where sum(n) <= 2*10^5"

func (c *comparison) checkUsage() error {
	switch o := c.options; {
	case len(c.args) < 1 || len(c.args) > 2:
		return errors.New("give a program and at most one reference, with quotes around a command of several words")
	case (c.formatFile == "") == (c.generator == ""):
		return errors.New("give either --format or --generator")
	case !(o.Tolerance >= 0 && o.Tolerance < math.Inf(1)):
		return errors.New("--tolerance must be a number that is not negative")
	case c.Flags().Changed("max-inputs") && o.MaxInputs < 1:
		return errors.New("--max-inputs must be positive")
	case c.checker != "" && (o.IgnoreCase || o.Tolerance > 0):
		return errors.New("--checker alone judges the output, so leave out --tolerance and --ignore-case")
	}
	return nil
}

// readFiles reads the format and the test, whose mistakes need not wait for a compiler.
func (c *comparison) readFiles() (err error) {
	o := &c.options
	if c.formatFile != "" {
		o.Format, c.formatText, err = c.readFormat(c.formatFile)
	}
	if err != nil || c.inputFile == "" {
		return err
	}
	o.Input, err = c.readSaved(c.inputFile)
	if err == nil && strings.TrimSpace(o.Input) == "" {
		err = fmt.Errorf("%s is empty", source(c.inputFile))
	}
	if err != nil || o.Format == nil {
		return err
	}
	if err := o.Format.Validate(o.Input); err != nil {
		return fmt.Errorf("%s does not fit %s: %w", source(c.inputFile), source(c.formatFile), err)
	}
	return nil
}

// build builds the programs into the options, and returns the one under test and any reference.
func (c *comparison) build(ctx context.Context, builder build.Builder) (program, reference *build.Program, err error) {
	builder.Limits.MaxOutput = 64 * process.MB
	program, err = builder.Build(ctx, c.args[:1])
	// helper builds a program unless one has failed. It gets what it needs, within reason.
	helper := func(role compare.Role, name string) (p *build.Program) {
		b := builder
		b.Limits.Role, b.Limits.Memory, b.Limits.Timeout = string(role), 0, max(c.timeout, 10*time.Second)
		switch role {
		case compare.Reference: // a brute force may otherwise fill the machine
			b.Limits.Memory = max(c.memory, process.GB)
		case compare.Generator:
			b.RewritePython = compare.RecordDraws
		}
		if err == nil {
			p, err = b.Build(ctx, []string{name})
		}
		return p
	}
	o := &c.options
	o.Program = program
	if len(c.args) > 1 {
		reference = helper(compare.Reference, c.args[1])
		o.Reference = reference
	}
	if c.generator != "" {
		o.Generator = helper(compare.Generator, c.generator)
	}
	if c.checker != "" {
		o.Checker = helper(compare.Checker, c.checker)
	}
	return program, reference, err
}

func (c *comparison) search(ctx context.Context, builder build.Builder) (*report, error) {
	program, reference, err := c.build(ctx, builder)
	if err != nil {
		return nil, err
	}
	status := c.statusLine()
	defer status.clear()
	o := c.options
	o.Seed, o.Budget, o.Timeout, o.Workers, o.Watch = c.seed, c.budget, c.timeout, runtime.GOMAXPROCS(0), status.watch
	o.Sources = []string{program.Source}
	if reference != nil {
		o.Sources = append(o.Sources, reference.Source)
	}
	c.PrintErrf("Testing %s, with seed %d.\n", strings.Join(c.args, " against "), c.seed)

	found, err := compare.Search(ctx, o)
	if fault, ok := errors.AsType[*compare.Fault](err); ok {
		return nil, describeFault(fault)
	}
	if _, ok := errors.AsType[*format.Error](err); ok {
		return nil, fmt.Errorf("%s: %w", source(c.formatFile), err)
	}
	if err != nil {
		return nil, err
	}
	r := &report{Report: found.Report, showTexts: true}
	if r.Verdict == judge.Accepted {
		return r, nil
	}
	r.advise(ctx, found, program, reference)
	r.Link, err = c.formatLink(r.Input)
	return r, err
}

// advise adds the flag that may help, or what the sanitizers find in the program that failed.
func (r *report) advise(ctx context.Context, found *compare.Report, program, reference *build.Program) {
	switch {
	case found.Fault != nil && found.Fault.Run.Outcome == judge.TimeLimit:
		r.note("A longer --timeout gives the reference more time too.")
	case found.Fault != nil:
		r.sanitize(ctx, reference)
	case found.Hint == compare.HintIgnoreCase:
		r.note("If the judge takes any case, add --ignore-case.")
	case found.Hint == compare.HintTolerance:
		r.note("If the judge allows an error, add it, as in --tolerance " + exponent(found.Tolerance) + ".")
	default:
		r.sanitize(ctx, program)
	}
	if found.Hint != compare.HintChecker {
		return
	}
	// A brute force overflows as easily as any program. One that cannot be checked is trusted.
	if findings, _ := reference.Sanitize(ctx, r.Input, reference.Timeout); len(findings) > 0 {
		r.note(fmt.Sprintf("The reference may be the one that is wrong. On this input, the sanitizers find in it: %v", findings[0]))
	}
	r.note("If the problem has several right answers, it needs a --checker.")
}

// exponent writes 1e-06 as 1e-6.
func exponent(x float64) string {
	return strings.Replace(strconv.FormatFloat(x, 'e', -1, 64), "e-0", "e-", 1)
}

// formatLink returns a link that opens the format and a test in the page, or "" if they would not fit in one.
func (c *comparison) formatLink(test string) (string, error) {
	const longest = 100_000
	if c.formatText == "" || len(test) > longest {
		return "", nil
	}
	data := link.Data{Format: c.formatText, Text: test, IgnoreCase: c.options.IgnoreCase}
	if c.options.Tolerance > 0 {
		data.Tolerance = exponent(c.options.Tolerance)
	}
	fragment, err := link.Encode(data)
	return pageURL(*c.base, fragment), err
}

func describeFault(f *compare.Fault) error {
	text := f.Error()
	if f.Role == compare.Checker {
		text += "\n" + strings.TrimSuffix(excerpt("The input:", f.Input), "\n")
	}
	if stderr := strings.TrimSpace(f.Run.Stderr); stderr != "" {
		text += "\nIts stderr ends with:\n" + stderr
	}
	return errors.New(text)
}
