package solver_test

import (
	"fmt"
	"log"

	"divvy/solver"
	"divvy/solver/cokolade"
	"divvy/solver/judge"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func Example() {
	fmt.Println(cokolade.Solve([]int64{11, 10, 9, 6, 4}))
	fmt.Println(war.Solve([]int64{6, 2, 14, 14}))
	// Output:
	// [1 2 3 6 12] <nil>
	// [2 2 6 36] <nil>
}

// Read a paste, solve it with a chosen algorithm, and print it as the judge would.
func ExampleLookup() {
	p, err := solver.Lookup("war")
	if err != nil {
		log.Fatal(err)
	}
	in, err := p.Read("Sample 2\n4\n6, 2, 14, 14")
	if err != nil {
		log.Fatal(err)
	}
	answers, err := p.Solve(in.Values, "direct", nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.Notes[0])
	fmt.Print(p.FormatOutput(answers))
	// Output:
	// Skipped "Sample 2".
	// 2 2 6 36
}

// Find out what is wrong with an output.
func Example_check() {
	values, output := []int64{2, 2, 2}, "-1 -1 2"
	right, err := cokolade.Solve(values)
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := judge.Check(cokolade.Problem, values, right, output, new(problem.Meter))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Explain(verdict.Faults[0]))
	fmt.Println(verdict.Suspects[0].Name)
	// Output:
	// Day 2 works, but so does day 1, which is earlier.
	// starts at day 2
}
