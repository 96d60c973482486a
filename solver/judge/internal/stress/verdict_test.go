package stress

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"divvy/solver/cokolade"
	"divvy/solver/internal/runner"
	"divvy/solver/judge/internal/answers"
	"divvy/solver/judge/internal/inputs"
	"divvy/solver/problem"
	"divvy/solver/war"
)

func rightWar(values []int64) runner.Run { return printing(warProgram{}.solve(values)) }

// failing is a right program, except where a condition holds.
func failing(when func(values []int64) bool, run runner.Run) fake {
	return func(values []int64) runner.Run {
		if when(values) {
			return run
		}
		return rightWar(values)
	}
}

func wantReport(t *testing.T, r *runner.Report, verdict runner.Outcome, input string, sentences ...string) {
	t.Helper()
	if r.Verdict != verdict || r.Input != input {
		t.Errorf("got %s on %.60q, want %s on %.60q", r.Verdict, r.Input, verdict, input)
	}
	text := strings.Join(slices.Concat([]string{r.Summary}, r.Reasons, r.Diagnosis, r.Patterns, r.Notes), "\n")
	for _, want := range sentences {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestAPassFinishesTheSuiteAndMeetsItsLargestEarly(t *testing.T) {
	var sizes []int
	program := fake(func(values []int64) runner.Run {
		sizes = append(sizes, len(values))
		run := rightWar(values)
		run.CPU, run.MemoryKB = time.Duration(len(values))*time.Millisecond, 2048
		return run
	})
	r, err := Run(t.Context(), war.Problem, program, Options{First: [][]int64{{1e7}, slices.Repeat([]int64{2}, 77)}})
	if err != nil {
		t.Fatal(err)
	}
	wantReport(t, r, runner.Accepted, "", "The slowest took 1000 ms, and the peak memory was 2.0 MB.")
	if !r.Complete || len(sizes) < len(inputs.Ready(war.Problem)) || sizes[0] != 77 || !slices.Contains(sizes[:12], 1000) {
		t.Errorf("complete is %v after inputs of sizes %v", r.Complete, sizes)
	}
}

func TestAFlakyProgramGetsNoName(t *testing.T) {
	runs := 0
	r := stressed(t, war.Problem, func(values []int64) runner.Run {
		runs++
		if runs%2 == 0 {
			return rightWar(values)
		}
		return printing(warProgram{fault: "k-minus-one"}.solve(values))
	})
	wantReport(t, r, runner.WrongAnswer, "1\n1\n", "it passed 10 of 20 runs")
	if !r.Flaky || len(r.Mistakes) > 0 {
		t.Errorf("%+v", r)
	}
}

func TestACrashShowsTheEndOfStderr(t *testing.T) {
	crash := runner.Run{Outcome: runner.Crash, Detail: "It crashed.", Stderr: strings.Repeat("debug\n", 5000) + "IndexError\n"}
	r := stressed(t, war.Problem, failing(func(values []int64) bool { return len(values) > 200 }, crash))
	wantReport(t, r, runner.Crash, problem.FormatInput(slices.Repeat([]int64{1}, 201)), "First fails at N = 201.")
	if !strings.HasSuffix(r.Stderr, "debug\nIndexError") || len(r.Stderr) > 1000 || r.Runs > 700 {
		t.Errorf("after %d runs, stderr is %q", r.Runs, r.Stderr)
	}
}

func TestAHangIsShrunk(t *testing.T) {
	hangs := func(values []int64) bool { return len(values) >= 3 && values[0] > values[1] }
	r := stressed(t, war.Problem, failing(hangs, runner.Run{Outcome: runner.TimeLimit}))
	wantReport(t, r, runner.TimeLimit, "3\n2 1 1\n", "a loop that never ends")
}

func TestATimeLimitIsNotBorderlineAndSaysWhatGrows(t *testing.T) {
	solve := func(values []int64) []int64 { return inputs.Solve(cokolade.Problem, values) }
	const limit = 5e8
	for want, work := range map[string]func(values []int64) int64{
		"grows with the values.*the days between need no trying": func(v []int64) int64 { return 10 * slices.Max(v) },
		"grows with N.*stop when every size is found":            func(v []int64) int64 { return 2000 * int64(len(v)*len(v)*len(v)) },
	} {
		r := stressed(t, cokolade.Problem, within(limit, work, solve))
		wantReport(t, r, runner.TimeLimit, r.Input, strings.Split(want, ".*")...)
		numbers, _ := answers.Parse(r.Input)
		if len(r.Patterns) != 2 || work(numbers[1:]) < limit*3/2 {
			t.Errorf("%q on an input that takes %d", r.Patterns, work(numbers[1:]))
		}
	}
}

func TestAWrongAnswerIsPreferredToATimeLimit(t *testing.T) {
	r := stressed(t, cokolade.Problem, chocolateProgram{"daily", "day-cap 50"}.program())
	wantReport(t, r, runner.WrongAnswer, "2\n1 50\n", "on which your program ended normally", "none from day 51 on", "It also fails in another way")
}

func TestOutputsThatAreNoAnswers(t *testing.T) {
	for format, want := range map[string]string{
		"%.0s":       "It never prints anything.",
		"Answer: %s": "Only their form is wrong",
		"7 %s":       "the right answers come after extra numbers",
		"%s 0":       "it prints 1 number too many",
		"\ufeff%s":   "byte-order mark",
	} {
		r := stressed(t, war.Problem, func(values []int64) runner.Run {
			return runner.Run{Stdout: fmt.Sprintf(format, rightWar(values).Stdout)}
		})
		wantReport(t, r, runner.WrongAnswer, "1\n1\n", want)
	}
}

func TestPythonsInfinityIsASentinel(t *testing.T) {
	r := stressed(t, cokolade.Problem, func(values []int64) runner.Run {
		return runner.Run{Stdout: strings.ReplaceAll(problem.Join(inputs.Solve(cokolade.Problem, values), "\n"), "-1", "inf")}
	})
	wantReport(t, r, runner.WrongAnswer, "2\n1 1\n", `"inf" is not a plain integer`, "prints its starting value in place of -1")
}

func TestThePictureIsOfTheAnswerThatExplainsMore(t *testing.T) {
	for fault, want := range map[string][2]int64{"skips-root": {1, 0}, "k-plus-one": {1, 2}} {
		if r := stressed(t, war.Problem, warProgram{1, fault}.program()); [2]int64{int64(r.Row), r.At} != want {
			t.Errorf("%s on %q: row %d at %d, want %v", fault, r.Input, r.Row, r.At, want)
		}
	}
}

func TestStoppingKeepsAFailureButNamesNothing(t *testing.T) {
	for _, fault := range []string{"none", "k-minus-one"} {
		ctx, stop := context.WithCancel(t.Context())
		runs := 0
		r, err := Run(ctx, war.Problem, warProgram{0, fault}.program(), Options{Budget: time.Hour, Progress: func(string, float64) {
			runs++
			if runs == 100 {
				stop()
			}
		}})
		stop()
		if fault == "none" && !errors.Is(err, context.Canceled) {
			t.Errorf("a right program gives %+v, %v", r, err)
		}
		if fault != "none" && (err != nil || r.Input != "1\n1\n" || len(r.Mistakes) > 0 || len(r.Notes) != 1) {
			t.Errorf("a wrong program gives %+v, %v", r, err)
		}
	}
}

func TestPatternsCountTheInputsThatRan(t *testing.T) {
	repeats := func(values []int64) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(values)))) < len(values)
	}
	ran := map[bool]map[string]bool{true: {}, false: {}}
	r := stressed(t, war.Problem, func(values []int64) runner.Run {
		ran[repeats(values)][problem.FormatInput(values)] = true
		return failing(repeats, runner.Run{Stdout: "7"})(values)
	})
	want := fmt.Sprintf("Wrong only when values repeat: on %d of %[1]d such inputs, and on none of the %d others.", len(ran[true]), len(ran[false]))
	wantReport(t, r, runner.WrongAnswer, "2\n1 1\n", want)
}
