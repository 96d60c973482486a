package judge

import (
	"slices"
	"strings"

	"divvy/solver/internal/filename"
	"divvy/solver/problem"
)

// offer returns, in their order, those spare inputs that bring a goal nearer.
// None repeats an earlier test, as that would have met the same demands.
func offer(p *problem.Problem, goals suiteGoals, spare []namedInput, names *namer, m *problem.Meter) (files []File) {
	for i, in := range spare {
		m.SetDone(float64(i) / float64(len(spare)))
		if !slices.ContainsFunc(goals.all(), func(g *goal) bool { return !g.reached() }) || m.Err() != nil {
			break
		}
		right := solve(p, in.values)
		if g := goals.try(in.name, in.values, right, m.Part(i, len(spare))); g != nil {
			name := names.next(g.purpose)
			files = append(files, File{name.Input, problem.FormatInput(in.values)}, File{name.Output, p.FormatOutput(right)})
		}
	}
	return files
}

// A namer finds free names for new tests.
type namer struct {
	series filename.Series
	taken  map[string]bool // files and tests, in lower case as some file systems see them
	tried  int
}

func newNamer(tests []pairing, files []File) *namer {
	n := &namer{taken: map[string]bool{}}
	for _, f := range files {
		n.taken[strings.ToLower(f.Name)] = true
	}
	var whole, halves []filename.Pair
	for _, test := range tests {
		n.taken[strings.ToLower(test.name)] = true
		switch {
		case test.in.Name != "" && test.outs != nil:
			whole = append(whole, filename.Pair{Input: test.in.Name, Output: test.outs[0].Name})
		case test.in.Name != "":
			halves = append(halves, filename.Pair{Input: test.name + ".in", Output: test.name + ".out"})
		}
	}
	if whole == nil {
		whole = halves
	}
	slices.SortFunc(whole, func(a, b filename.Pair) int { return filename.Compare(a.Input, b.Input) })
	n.series = filename.SeriesOf(whole)
	return n
}

func (n *namer) next(purpose string) filename.Pair {
	isTaken := func(name string) bool { return n.taken[strings.ToLower(name)] }
	for {
		n.tried++
		name := n.series.Name(n.tried, purpose)
		if !isTaken(name.Input) && !isTaken(name.Output) && !isTaken(filename.Test(name.Input)) {
			return name
		}
	}
}
