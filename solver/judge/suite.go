package judge

import (
	"fmt"
	"slices"

	"divvy/solver/problem"
)

// Suite returns a ready suite within the contest's limits: samples, tiny
// cases, every bound, corner cases and every shape, smallest first.
func Suite(p *problem.Problem) []File {
	var files []File
	for i, test := range suiteInputs(p) {
		files = append(files, testFiles(p, fmt.Sprintf("%02d-%s", i+1, test.name), test.values)...)
	}
	return files
}

func testFiles(p *problem.Problem, name string, values []int64) []File {
	return []File{
		{name + ".in", problem.FormatInput(values)},
		{name + ".out", p.FormatOutput(solve(p, values))},
	}
}

type namedInput struct {
	name   string
	values []int64
}

func suiteInputs(p *problem.Problem) []namedInput {
	var tests []namedInput
	add := func(name string, values []int64) {
		if !slices.ContainsFunc(tests, func(t namedInput) bool { return slices.Equal(t.values, values) }) {
			tests = append(tests, namedInput{name, values})
		}
	}
	for _, values := range p.Samples {
		add("sample", values)
	}
	for _, values := range [][]int64{{1}, {1, 1}, {1, 2}, {2, 1}, {2, 2, 2}} {
		add("tiny", values)
	}
	for values := range smallInputs(p, problem.NewRand(1), 8) {
		add("small", values)
	}

	n, limit := p.Contest.N, p.Contest.Max
	largest := limit
	if p.Contest.OfSum {
		largest /= int64(n)
	}
	add("one-largest-value", []int64{limit})
	add("most-values-smallest", slices.Repeat([]int64{1}, n))
	add("most-values-largest", slices.Repeat([]int64{largest}, n))
	for _, values := range p.Corners {
		add("corner", values)
	}

	for i, size := range []struct {
		name string
		problem.Recipe
	}{
		{"medium", problem.Recipe{N: 15, Max: 1000}},
		{"dense", problem.Recipe{N: n - 1, Max: 3 * int64(n)}},
		{"full", problem.Recipe{N: n, Max: limit}},
	} {
		for j, shape := range p.Shapes {
			size.Shape, size.Seed = shape.Name, uint64(100*i+j)
			if values, err := p.Generate(size.Recipe); err == nil { // not every shape fits every size
				add(size.name+"-"+shape.Name, values)
			}
		}
	}
	return tests
}
