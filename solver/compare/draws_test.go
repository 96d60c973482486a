//go:build !js

package compare

import (
	"context"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"divvy/solver/judge"
)

// A script is Python code as a Tool.
type script struct{ python, code string }

func (s script) Call(ctx context.Context, args []string, _ map[string]string, stdin string) (judge.Run, error) {
	cmd := exec.CommandContext(ctx, s.python, append([]string{"-S", "-c", s.code}, args...)...)
	cmd.Stdin = strings.NewReader(stdin)
	stdout, err := cmd.Output()
	if err != nil {
		return crashes, ctx.Err()
	}
	return judge.Run{Stdout: string(stdout)}, nil
}

func findPython(t *testing.T) string {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(path)
}

func TestRecordingChangesNoInputAndReplayRepeatsIt(t *testing.T) {
	const code = `"""A generator."""
import sys, random as r
r.seed(sys.argv[1])
a = list(range(9))
r.shuffle(a)
print(a, r.sample(a, 3), r.choices(a, k=2), r.random(), r.randrange(-9, 9, 3), r.randrange(5), r.Random(4).randint(-9, 9), r.getrandbits(40))
`
	python := findPython(t)
	plain, _ := script{python, code}.Call(t.Context(), []string{"1"}, nil, "")
	s := &search{ctx: t.Context(), Options: Options{Generator: script{python, RecordDraws(code)}}}
	recorded, err := s.generate(1, "")
	if err != nil || recorded.text != plain.Stdout {
		t.Fatalf("got %q, %v, want %q", recorded.text, err, plain.Stdout)
	}
	shrinker := drawShrinker{best: candidate{seed: 2}, generate: s.generate, late: func() bool { return false }, replayed: map[string]candidate{}}
	if replayed := shrinker.replay(recorded.draws); replayed.text != plain.Stdout {
		t.Errorf("the replay gives %q, want %q", replayed.text, plain.Stdout)
	}
}

func TestPythonGeneratorsAreShrunk(t *testing.T) {
	python := findPython(t)
	for name, c := range map[string]struct {
		code  string
		fails func([]int64) bool
		want  string
	}{
		"tests of arrays": {`from random import randint
t = randint(1, 4)
print(t)
for _ in range(t):
    n = randint(1, 20)
    print(n, *(randint(-9, 9) for _ in range(n)))
`, func(in []int64) bool { return slices.Contains(in, -7) }, "1\n1 -7\n"},
		"rejected draws": {`import random
m = random.randint(1, 6)
print(m)
for _ in range(m):
    u = v = random.randint(1, 5)
    while u == v:
        v = random.randint(1, 5)
    print(u, v)
`, func(in []int64) bool { return in[len(in)-1] == 5 }, "1\n1 5\n"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := mustSearch(t, Options{Program: sumUnless(c.fails, crashes), Generator: script{python, RecordDraws(c.code)}})
			if r.Input != c.want {
				t.Errorf("got %q, want %q", r.Input, c.want)
			}
		})
	}
}
