package compare

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"divvy/solver/format"
	"divvy/solver/internal/runner"
	"divvy/solver/judge"
)

// A fake is a program that gets the numbers of its input.
type fake func(numbers []int64) judge.Run

func (f fake) Run(ctx context.Context, input string) (judge.Run, error) {
	return f(numbersOf(input)), ctx.Err()
}

func numbersOf(input string) (numbers []int64) {
	for field := range strings.FieldsSeq(input) {
		n, _ := strconv.ParseInt(field, 10, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

func prints(values ...any) judge.Run { return judge.Run{Stdout: fmt.Sprintln(values...)} }

var (
	crashes  = judge.Run{Outcome: judge.Crash, Detail: "It crashed."}
	timesOut = judge.Run{Outcome: judge.TimeLimit, Detail: "It timed out.", CPU: 2 * time.Second}
)

func total(values []int64) (sum int64) {
	for _, v := range values {
		sum += v
	}
	return sum
}

// sum solves the problem of these tests: the sum of an array.
var sum fake = func(in []int64) judge.Run { return prints(total(in[1:])) }

// sumUnless is sum, but for the arrays on which it does something else.
func sumUnless(when func(array []int64) bool, then judge.Run) fake {
	return func(in []int64) judge.Run {
		if when(in[1:]) {
			return then
		}
		return sum(in)
	}
}

func longer(n int) func([]int64) bool { return func(a []int64) bool { return len(a) > n } }

func always([]int64) bool { return true }

func parse(t *testing.T, text string) *format.Format {
	f, err := format.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// complete gives options a format of arrays, and ample time, so that no result depends on the machine.
func complete(t *testing.T, o Options) Options {
	if o.Format == nil {
		o.Format = parse(t, "n = 1..3000\na[n] = 0..10^9")
	}
	if o.MaxInputs == 0 {
		o.MaxInputs = 200
	}
	o.Seed, o.Budget, o.Timeout = 1, time.Hour, 2*time.Second
	return o
}

func mustSearch(t *testing.T, o Options) *Report {
	t.Helper()
	r, err := Search(t.Context(), complete(t, o))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func sentences(r *Report) string {
	return strings.Join(slices.Concat([]string{r.Summary}, r.Reasons, r.Patterns, r.Notes), "\n")
}

func zeros(n int) string { return fmt.Sprintf("%d\n%s0\n", n, strings.Repeat("0 ", n-1)) }

func TestVerdicts(t *testing.T) {
	hasLarge := func(a []int64) bool { return slices.Max(a) >= 500 }
	for name, c := range map[string]struct {
		options     Options
		verdict     judge.Outcome
		input, says string
	}{
		"pass":         {Options{Program: sum, Reference: sum}, judge.Accepted, "", "All were compared with the reference. The largest had 3,001 tokens (n = 3,000)"},
		"no reference": {Options{Program: sumUnless(always, prints(-1))}, judge.Accepted, "", "no output was checked"},
		"wrong":        {Options{Program: sumUnless(hasLarge, prints(-1)), Reference: sum}, judge.WrongAnswer, "1\n500\n", `at line 1, token 1, it prints "-1", and the reference "500"`},
		"silent":       {Options{Program: sumUnless(always, judge.Run{}), Reference: sum}, judge.WrongAnswer, zeros(1), "it prints nothing"},
		"long":         {Options{Program: sumUnless(longer(11), prints(-1)), Reference: sum}, judge.WrongAnswer, zeros(12), "need n ≥ 12"},
		"overflow": {Options{Program: fake(func(in []int64) judge.Run { return prints(int32(total(in[1:]))) }), Reference: sum},
			judge.WrongAnswer, "3\n…", "need an answer of 2^31 or more"},
		"constant": {Options{Program: sumUnless(func(a []int64) bool { return slices.Contains(a, 73_519_001) }, crashes), Sources: []string{"x == 73'519'001LL"}},
			judge.Crash, "1\n73519001\n", "It crashed"},
		"endless loop":   {Options{Program: sumUnless(hasLarge, timesOut), Reference: sum}, judge.TimeLimit, "1\n500\n", "It timed out"},
		"slow reference": {Options{Program: sum, Reference: sumUnless(longer(6), timesOut)}, judge.Accepted, "", "On the rest the program ran alone"},
		"crash past the reference": {Options{Program: sumUnless(longer(149), crashes), Reference: sumUnless(longer(6), timesOut),
			Format: parse(t, "n = 1..150\na[n] = 0..9")}, judge.Crash, zeros(150), "need n ≥ 150"},
		"reference crashes":                {Options{Program: sum, Reference: sumUnless(longer(2), crashes)}, ReferenceFailed, zeros(3), "The reference failed"},
		"reference crashes on the largest": {Options{Program: sum, Reference: sumUnless(longer(2999), crashes)}, judge.Accepted, "", "ran alone"},
		"reference never ends":             {Options{Program: sum, Reference: sumUnless(always, timesOut)}, ReferenceFailed, "…", "finished no input"},
		"given test":                       {Options{Program: sumUnless(hasLarge, crashes), Input: "2\r\n7 900", MaxInputs: 1}, judge.Crash, "1\n500\n", ""},
		"earlier failure":                  {Options{Program: sumUnless(hasLarge, crashes), First: []string{"2\n900", "1\n900"}, MaxInputs: 1}, judge.Crash, "1\n500\n", ""},
		"given test too slow":              {Options{Program: sum, Reference: sumUnless(longer(6), timesOut), Input: zeros(9)}, judge.Accepted, "", "too slow for a test that you gave"},
		"once":                             {Options{Program: sumUnless(hasLarge, prints(0)), Reference: sum, Input: "9  900", Once: true}, judge.WrongAnswer, "9  900", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := mustSearch(t, c.options)
			start, open := strings.CutSuffix(c.input, "…")
			if r.Verdict != c.verdict || r.Input != start && !(open && strings.HasPrefix(r.Input, start)) || !strings.Contains(sentences(r), c.says) {
				t.Errorf("%s on %.80q:\n%s", r.Verdict, r.Input, sentences(r))
			}
			if (r.Fault != nil) != (c.verdict == ReferenceFailed) {
				t.Errorf("the fault is %v", r.Fault)
			}
		})
	}
}

func TestAWrongAnswerSaysMoreThanATimeout(t *testing.T) {
	timeouts := 0
	slowUnless := func(wrong func([]int64) bool) fake {
		return func(in []int64) judge.Run {
			if slices.Max(in) > 1000 {
				timeouts++
				return timesOut
			}
			return sumUnless(wrong, prints(-1))(in)
		}
	}
	r := mustSearch(t, Options{Program: slowUnless(longer(7)), Reference: sum})
	if r.Verdict != judge.WrongAnswer || r.Input != zeros(8) || !strings.Contains(sentences(r), "also ran out of time") || timeouts > 5 {
		t.Errorf("%s on %q, after %d timeouts:\n%s", r.Verdict, r.Input, timeouts, sentences(r))
	}
	if r := mustSearch(t, Options{Program: slowUnless(always), Reference: sum, Input: "1\n5000"}); r.Verdict != judge.TimeLimit {
		t.Errorf("a given test that times out: %s", sentences(r))
	}
	if r := mustSearch(t, Options{Program: sumUnless(always, timesOut), Reference: sum}); r.Inputs > 4 || r.Right != "0\n" {
		t.Errorf("a program that never ends: %d inputs, and the reference prints %q", r.Inputs, r.Right)
	}
}

func TestCostlyInputsDoNotCrowdOutCheapOnes(t *testing.T) {
	var spent time.Duration
	program := fake(func(in []int64) judge.Run {
		run := sum(in)
		if in[1] > 1e6 {
			run.CPU = time.Second
		}
		spent += run.CPU
		return run
	})
	r := mustSearch(t, Options{Program: program, Reference: sum, Format: parse(t, "1, x = 1..10^18")})
	if r.Inputs != 200 || spent > 20*time.Second {
		t.Errorf("%d inputs took %v", r.Inputs, spent)
	}
}

func TestAProgramThatSlowsGraduallyIsNotShrunkToTheLimit(t *testing.T) {
	quadratic := fake(func(in []int64) judge.Run {
		if in[0] > 2500 {
			return timesOut
		}
		return judge.Run{CPU: time.Duration(in[0]*in[0]) * 320}
	})
	if r := mustSearch(t, Options{Program: quadratic}); r.Verdict != judge.TimeLimit || !strings.HasPrefix(r.Input, "3000\n") {
		t.Errorf("%s on %.20q", r.Verdict, r.Input)
	}
}

// A reader is a fake program that gets its input as text.
type reader func(input string) judge.Run

func (f reader) Run(_ context.Context, input string) (judge.Run, error) { return f(input), nil }

func TestStringsInTheSourcesAreTried(t *testing.T) {
	program := reader(func(input string) judge.Run {
		if strings.Contains(input, "chokudai") {
			return crashes
		}
		return prints()
	})
	r := mustSearch(t, Options{Program: program, Format: parse(t, "s = [a-z]{1..20}"), Sources: []string{"if s == 'chokudai':"}})
	if r.Input != "chokudai\n" {
		t.Errorf("%s on %q", r.Verdict, r.Input)
	}
}

func TestAReferenceThatIsSlowOnLargeValuesSeldomTimesOut(t *testing.T) {
	timeouts := 0
	reference := fake(func(in []int64) judge.Run {
		if in[1] > 1e7 {
			timeouts++
			return timesOut
		}
		return sum(in)
	})
	r := mustSearch(t, Options{Program: sum, Reference: reference, Format: parse(t, "1, x = 1..10^18")})
	if r.Inputs != 200 || timeouts > 6 || !strings.Contains(sentences(r), "none had a number past") {
		t.Errorf("%d timeouts in %d inputs:\n%s", timeouts, r.Inputs, sentences(r))
	}
}

func TestStateThatIsNotResetIsNamed(t *testing.T) {
	r := mustSearch(t, Options{
		Format:    parse(t, "t = 1..100\nrepeat t:\n  x = 0..9"),
		Program:   fake(func(in []int64) judge.Run { return prints(total(in[1:])) }),
		Reference: fake(func(in []int64) judge.Run { return prints(in[len(in)-1]) }),
	})
	if r.Input != "2\n1\n0\n" || !strings.Contains(sentences(r), "need 2 tests in one input") {
		t.Errorf("%q:\n%s", r.Input, sentences(r))
	}
}

func TestHints(t *testing.T) {
	for _, c := range []struct {
		output, right string
		want          Hint
	}{
		{"yes", "YES", HintIgnoreCase},
		{"0.50000001", "0.5", HintTolerance},
		{"0.6", "0.5", HintChecker},
		{"1000000001", "1000000000", HintChecker},
	} {
		o := Options{Program: sumUnless(always, prints(c.output)), Reference: sumUnless(always, prints(c.right))}
		r := mustSearch(t, o)
		o.IgnoreCase, o.Tolerance = r.Hint == HintIgnoreCase, r.Tolerance
		if accepted := mustSearch(t, o).Verdict == judge.Accepted; r.Hint != c.want || accepted != (c.want != HintChecker) {
			t.Errorf("%s for %s: hint %d, and then accepted is %t", c.output, c.right, r.Hint, accepted)
		}
	}
}

func TestARealDifferenceIsNotShrunkToOneOfCase(t *testing.T) {
	program := fake(func(in []int64) judge.Run { return prints(map[bool]string{true: "no", false: "yes"}[in[0] > 1]) })
	r := mustSearch(t, Options{Program: program, Reference: sumUnless(always, prints("YES")), Input: zeros(5)})
	if r.Input != zeros(2) || r.Hint != HintChecker {
		t.Errorf("hint %d on %q", r.Hint, r.Input)
	}
}

func TestFlakinessIsBlamedOnItsOwner(t *testing.T) {
	var calls atomic.Int64
	flaky := fake(func([]int64) judge.Run { return prints(-calls.Add(1)) })
	if r := mustSearch(t, Options{Program: flaky, Reference: sum}); r.Verdict != judge.WrongAnswer || !r.Flaky {
		t.Errorf("a flaky program: %s", sentences(r))
	}
	if r := mustSearch(t, Options{Program: sum, Reference: flaky}); r.Verdict != ReferenceFailed {
		t.Errorf("a flaky reference: %s", sentences(r))
	}
}

func TestWorkersChangeNoResult(t *testing.T) {
	rare := func(a []int64) bool { return total(a)%53 == 52 }
	for _, program := range []fake{sum, sumUnless(rare, prints(-1))} {
		o := Options{Program: program, Reference: sumUnless(longer(5), timesOut), MaxInputs: 500}
		want := mustSearch(t, o)
		o.Workers = 7
		got := mustSearch(t, o)
		got.Runs = want.Runs // workers run ahead
		if !reflect.DeepEqual(got, want) || want.Verdict == judge.Accepted && want.Inputs != 500 {
			t.Errorf("got %+v\nwant %+v", got.Report, want.Report)
		}
	}
}

func TestCancelKeepsTheFailure(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var found []string
	o := complete(t, Options{Program: sumUnless(longer(3), crashes), Input: zeros(50), Watch: func(s judge.Status) {
		if s.Found != nil {
			found = append(found, s.Found.Input)
		}
		if len(found) == 2 {
			cancel()
		}
	}})
	r, err := Search(ctx, o)
	if err != nil || found[0] != zeros(50) || r.Input != found[1] || !r.Stopped {
		t.Fatalf("%+v, %v, after %q", r, err, found)
	}
	if !strings.Contains(sentences(r), "cut short") {
		t.Errorf("it does not say what was skipped:\n%s", sentences(r))
	}
	if _, err := Search(ctx, o); !errors.Is(err, context.Canceled) {
		t.Errorf("with no failure: %v", err)
	}
}

func TestCancelAfterShrinkingDoesNotCallItCutShort(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := Search(ctx, complete(t, Options{Program: sumUnless(longer(3), crashes), Watch: func(s judge.Status) {
		if s.Stage == runner.Replaying {
			cancel()
		}
	}}))
	if err != nil || !r.Stopped || r.Input != zeros(4) || strings.Contains(sentences(r), "cut short") {
		t.Errorf("%+v, %v", r, err)
	}
}

// A tool is a fake generator or checker.
type tool func(args []string, files map[string]string) judge.Run

func (f tool) Call(_ context.Context, args []string, files map[string]string, _ string) (judge.Run, error) {
	return f(args, files), nil
}

func TestAnyGeneratorKeepsItsSmallestFailure(t *testing.T) {
	falling := tool(func(args []string, _ map[string]string) judge.Run {
		return judge.Run{Stdout: zeros(20 - int(numbersOf(args[0])[0])%20)}
	})
	if r := mustSearch(t, Options{Program: sumUnless(longer(3), crashes), Generator: falling}); r.Input != zeros(4) || r.Inputs != 1 {
		t.Errorf("%q after %d inputs", r.Input, r.Inputs)
	}
}

func TestFaultsOfToolsAreTheirOwn(t *testing.T) {
	doing := func(run judge.Run) tool { return func([]string, map[string]string) judge.Run { return run } }
	for _, c := range []struct {
		options Options
		want    Role
	}{
		{Options{Generator: doing(crashes)}, Generator},
		{Options{Generator: doing(prints())}, Generator},
		{Options{Checker: doing(crashes)}, Checker},
		{Options{Checker: doing(timesOut)}, Checker},
	} {
		c.options.Program, c.options.Reference = sum, sum
		_, err := Search(t.Context(), complete(t, c.options))
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Role != c.want || fault.Input == "" {
			t.Errorf("got %v, want a fault of the %s", err, c.want)
		}
	}
	_, err := Search(t.Context(), complete(t, Options{Program: sum, Input: "2\n1"}))
	if _, ok := errors.AsType[*format.Error](err); !ok {
		t.Errorf("a test that breaks the format: %v", err)
	}
}

func TestDebugPrintsAreSuspectedOnlyOfALongerOutput(t *testing.T) {
	for output, want := range map[string]bool{"n is 1\n7": true, "8": false, "": false} {
		r := mustSearch(t, Options{Program: sumUnless(always, prints(output)), Reference: sumUnless(always, prints("7"))})
		if strings.Contains(sentences(r), "stderr") != want {
			t.Errorf("for %q: %s", output, sentences(r))
		}
	}
}

func TestOnlyACheckerThatNothingVouchesForIsDoubted(t *testing.T) {
	refusesWords := tool(func(_ []string, files map[string]string) judge.Run {
		if files["output.txt"] == "zero\n" {
			return crashes
		}
		return judge.Run{}
	})
	for doubted, reference := range map[bool]judge.Program{true: nil, false: sum} {
		o := Options{Program: sumUnless(always, prints("zero")), Reference: reference, Checker: refusesWords}
		r := mustSearch(t, o)
		if r.Verdict != judge.WrongAnswer || strings.Contains(sentences(r), "checker that crashes") != doubted {
			t.Errorf("doubted should be %v: %s", doubted, sentences(r))
		}
	}
}
