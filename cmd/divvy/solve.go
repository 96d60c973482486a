package main

import (
	"strings"

	"github.com/spf13/cobra"

	"divvy/solver/problem"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Print the answers in the judge's format",
		Long: "Print the answers in the judge's exact format.\n\n" +
			"FILE holds N and then N values, as pasted from anywhere. It is stdin if left out or \"-\".\n\n" +
			"Algorithms, the default first:\n" + eachProblem(func(p *problem.Problem) string {
			var names []string
			for _, a := range p.Algorithms {
				names = append(names, a.Name)
			}
			return strings.Join(names, ", ")
		}),
		Example: "  echo 5 11 10 9 6 4 | divvy solve cokolade\n  divvy solve war 1.in --algorithm direct",
	}
	algorithm := cmd.Flags().String("algorithm", "", "solve with the algorithm of this `name`")
	return withProblem(cmd, 0, 1, func(c call) error {
		if _, err := c.problem.Algorithm(*algorithm); err != nil {
			return err
		}
		in, err := c.readInput()
		if err != nil {
			return err
		}
		answers, err := c.solve(in.Values, *algorithm)
		if err != nil {
			return err
		}
		return c.print(c.problem.FormatOutput(answers))
	})
}

func (c call) solve(values []int64, algorithm string) ([]int64, error) {
	return metered(c, "solving", func(m *problem.Meter) ([]int64, error) { return c.problem.Solve(values, algorithm, m) })
}
