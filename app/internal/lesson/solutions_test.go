package lesson

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"divvy/solver"
	"divvy/solver/problem"
)

// build returns the command that runs a solution.
func build(t *testing.T, s Solution) []string {
	if s.Language == "python" {
		return []string{"python3", "-S", "-c", s.Code}
	}
	program := filepath.Join(t.TempDir(), "solution")
	compile := exec.Command("g++", "-std=c++11", "-O2", "-Wall", "-Wextra", "-Werror", "-o", program, "-x", "c++", "-")
	compile.Stdin = strings.NewReader(s.Code)
	if out, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return []string{program}
}

// inputs returns the samples, the corner cases, every shape at small sizes, and two at the contest's limits.
func inputs(p *problem.Problem) [][]int64 {
	all := slices.Concat(p.Samples, p.Corners)
	for i, shape := range p.Shapes {
		sizes := []problem.Recipe{{N: 2, Max: 4}, {N: 6, Max: 60}, {N: 30, Max: 5000}}
		if i < 2 {
			sizes = append(sizes, problem.Recipe{N: p.Contest.N, Max: p.Contest.Max})
		}
		for _, size := range sizes {
			size.Shape, size.Seed = shape.Name, uint64(i)
			if values, err := p.Generate(size); err == nil { // some shapes need more room
				all = append(all, values)
			}
		}
	}
	return all
}

func TestSolutions(t *testing.T) {
	for _, p := range solver.Problems() {
		for _, s := range For(p).Solutions {
			t.Run(p.ID+"/"+s.Language, func(t *testing.T) {
				t.Parallel()
				command := build(t, s)
				for _, values := range inputs(p) {
					answers, err := p.Solve(values, "", nil)
					if err != nil {
						t.Fatal(err)
					}
					run := exec.Command(command[0], command[1:]...)
					run.Stdin, run.Stderr = strings.NewReader(problem.FormatInput(values)), os.Stderr
					if got, err := run.Output(); err != nil || string(got) != p.FormatOutput(answers) {
						t.Fatalf("on %v: %q, %v; want %v", values, got, err, answers)
					}
				}
			})
		}
	}
}
