package main

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"divvy/solver/judge"
	"divvy/solver/problem"
)

func suiteCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "suite PROBLEM DIR",
		Short: "Write a strong test suite as NAME.in and NAME.out pairs",
		Long: "Write a strong test suite, within the contest's limits, as NAME.in and NAME.out pairs.\n\n" +
			"DIR is created if need be. A file that is there with other contents is never overwritten.",
		Example: "  divvy suite war test && oj test -c ./a.out",
	}
	return withProblem(cmd, 1, 1, func(c call) error {
		dir, files := c.args[0], judge.Suite(c.problem)
		for _, f := range files {
			if old, err := os.ReadFile(filepath.Join(dir, f.Name)); err == nil && string(old) != f.Data {
				return fmt.Errorf("%s exists with other contents, so nothing was written", filepath.Join(dir, f.Name))
			}
		}
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		for _, f := range files {
			if err := os.WriteFile(filepath.Join(dir, f.Name), []byte(f.Data), 0o644); err != nil {
				return err
			}
		}
		c.PrintErrf("Wrote %d tests to %s.\n", len(files)/2, dir)
		return nil
	})
}

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit PROBLEM PATH...",
		Short: "Find the faults and gaps in your own tests",
		Long: "Find invalid inputs, wrong outputs, bounds not reached, and known mistakes that survive.\n\n" +
			"Each PATH is a test file, a folder or a zip. The exit code is 1 if a test is faulty or a mistake survives.",
		Example: "  divvy audit cokolade tests.zip",
	}
	return withProblem(cmd, 1, math.MaxInt, func(c call) error {
		files, err := c.readTests()
		if err != nil {
			return err
		}
		audit, err := metered(c, "auditing", func(m *problem.Meter) (*judge.Audit, error) { return judge.AuditSuite(c.problem, files, m) })
		if err != nil {
			return err
		}
		for _, name := range audit.Ignored {
			c.notes(fmt.Sprintf("Ignored %q.", name))
		}
		if err := c.print(describeAudit(audit)); err != nil || audit.Sound() {
			return err
		}
		return errWrong
	})
}

func (c call) readTests() ([]judge.File, error) {
	var files []judge.File
	size := 0
	for _, root := range c.args {
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := c.readFile(name)
			if size += len(data); size > problem.MaxText {
				return problem.ErrTooLong
			}
			files = append(files, judge.File{Name: filepath.ToSlash(name), Data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return judge.Unpack(files)
}

func describeAudit(a *judge.Audit) string {
	var text strings.Builder
	fmt.Fprintln(&text, a.Summary())
	for _, t := range a.Tests {
		if t.InputFault != "" {
			fmt.Fprintf(&text, "  %q: input %s\n", t.Name, t.InputFault)
		}
		if t.OutputFault != "" {
			fmt.Fprintf(&text, "  %q: output %s\n", t.Name, t.OutputFault)
		}
	}
	gaps := func(format string, list []judge.Coverage) {
		for _, c := range list {
			if c.By == "" {
				fmt.Fprintf(&text, format, c.What)
			}
		}
	}
	gaps("  No test has %s.\n", a.Bounds)
	gaps("  A solution that %s survives.\n", a.Mistakes)
	return text.String()
}
