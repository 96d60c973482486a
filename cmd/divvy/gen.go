package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"divvy/solver/problem"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen PROBLEM",
		Short: "Print a generated input",
		Long: "Print a generated input. The same flags give the same input on every platform and in every release.\n\n" +
			"Shapes, the default first:\n" + eachProblem(func(p *problem.Problem) (text string) {
			for _, s := range p.Shapes {
				text += fmt.Sprintf("\n    %-15s%s", s.Name, s.About)
			}
			return "within " + p.Accepted.String() + text
		}),
		Example: "  divvy gen cokolade --shape cluster --n 100 --max 1e18 --seed 7",
	}
	shape := cmd.Flags().String("shape", "", "the `name` of a shape")
	n := cmd.Flags().String("n", "", "the `number` of values (default the contest's limit)")
	limit := cmd.Flags().String("max", "", "the largest `value`, or for war the largest total (default the contest's limit)")
	seed := cmd.Flags().String("seed", "1", "the `seed` for the random choices")
	return withProblem(cmd, 0, 0, func(c call) error {
		contest := c.problem.Contest
		recipe, err := problem.ParseRecipe(*shape, cmp.Or(*n, fmt.Sprint(contest.N)), cmp.Or(*limit, fmt.Sprint(contest.Max)), *seed)
		if err != nil {
			return err
		}
		values, err := c.problem.Generate(recipe)
		if err != nil {
			return err
		}
		return c.print(problem.FormatInput(values))
	})
}
