package runner

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestDiff(t *testing.T) {
	exact, anyCase, near := Comparison{}, Comparison{IgnoreCase: true}, Comparison{Tolerance: 1e-6}
	const same = -1
	for _, c := range []struct {
		Comparison
		output, right string
		index         int
	}{
		{exact, " 1\r\n2\t\n\n", "1 2", same}, {exact, "", "\n", same},
		{exact, "1", "1 2", 1}, {exact, "1 2 3", "1 2", 2}, {exact, "01", "1", 0}, {exact, "1\u00a02", "1 2", 0},
		{exact, "\ufeff1", "1", 0}, {exact, "\xff\xfe1\x00", "1", 0},
		{exact, "Yes", "YES", 0}, {anyCase, "Yes no", "YES NO", same}, {anyCase, "Yes", "NO", 0},
		{exact, "0.5", "0.50", 0}, {near, "0.5000009 1000000.9 1e-7 ok", "0.5 1e6 0 ok", same}, {near, "0.500002", "0.5", 0},
		{near, "nan", "1", 0}, {near, "1", "inf", 0}, {near, "1", "1e999", 0}, {near, "0x1p0", "1", 0}, {near, "", "0", 0},
	} {
		index := same
		if d := c.Diff(c.output, c.right); d != nil {
			index = d.Index
		}
		if index != c.index {
			t.Errorf("%+v: the first difference is at %d", c, index)
		}
	}
}

// A scripted program takes the given times, one for each run and then the last
// again, and prints its input.
type scripted struct {
	times *[]time.Duration
	limit time.Duration
}

func (s scripted) Run(_ context.Context, input string) (Run, error) {
	took := (*s.times)[0]
	if len(*s.times) > 1 {
		*s.times = (*s.times)[1:]
	}
	if took > s.limit {
		return Run{Outcome: TimeLimit, CPU: s.limit}, nil
	}
	return Run{Stdout: input, CPU: took}, nil
}

func (s scripted) WithTimeout(limit time.Duration) Program { return scripted{s.times, limit} }

func start(t *testing.T, slowness float64, times ...time.Duration) *Test {
	config := Config{Timeout: 2 * time.Second, Slowness: func() float64 { return slowness }}
	return Start(t.Context(), scripted{&times, config.Timeout}, config)
}

func TestATimeoutIsReplayedBeforeItCounts(t *testing.T) {
	const s = time.Second
	for name, c := range map[string]struct {
		test *Test
		want Outcome
		near bool
		says string
	}{
		"a pause":                      {start(t, 1, 8*s, s), Accepted, false, "not when it was repeated"},
		"a slow machine":               {start(t, 3, 5*s), Accepted, false, "slow or busy"},
		"close":                        {start(t, 1, 3*s), TimeLimit, true, "finished in 3 s, where the limit is 2 s"},
		"close on a slow machine":      {start(t, 3, 7*s), TimeLimit, true, "may not be to blame"},
		"a slow program":               {start(t, 1, 5*s), TimeLimit, false, ""},
		"a hang on a crawling machine": {start(t, 100, 11*s), TimeLimit, false, ""},
	} {
		r := c.test.Report(c.test.Try("1", "1", Comparison{}.Judge))
		said := strings.Join(append(r.Patterns, r.Notes...), " ")
		if r.Verdict != c.want || c.test.NearLimit() != c.near || !strings.Contains(said, c.says) || c.says == "" && said != "" || r.Runs != 2 || r.Inputs != 1 {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestAReplayThatEndsLateAndFailsIsNotCalledClose(t *testing.T) {
	for _, outcome := range []Outcome{WrongAnswer, Crash, MemoryLimit, OutputLimit} {
		test := start(t, 1, 3*time.Second)
		a := test.Try("1", "1", func(a *Attempt) error { a.Outcome = outcome; return nil })
		stands := test.Replay(a)
		if r := test.Report(a); !stands || r.Verdict != outcome || len(r.Patterns) > 0 || r.Runs != 2 {
			t.Errorf("%s: %+v", outcome, r)
		}
	}
}

func TestASlowMachineIsAllowedItsTimeFromThenOn(t *testing.T) {
	test := start(t, 3, 5*time.Second)
	test.Try("1", "1", Comparison{}.Judge)
	if r := test.Report(test.Try("2", "2", Comparison{}.Judge)); r.Verdict != Accepted || r.Runs != 3 {
		t.Errorf("%+v", r)
	}
}

func TestTheDifferenceKeepsItsPlaceThroughJSON(t *testing.T) {
	long := strings.Repeat("12345 ", 10_000)
	word := strings.Repeat("9", 999)
	for _, c := range []struct {
		output, right, got, want string
		cutEnd                   string // how the output ends once it is cut, if it is
	}{
		{"1  27 3", "1\n8\n3", "27", "8", ""},
		{"1", "1 2", "", "2", ""},
		{"\xff a\xfeb c", "\xff ab c", "a\ufffdb", "ab", ""},
		{"7 " + long, "8 " + long, "7", "8", " 12345 …"},
		{"7" + strings.Repeat(" "+word, 50), "8", "7", "8", " " + word + " …"},
		{long + "7", long + "8", "7", "8", " 12345 7"},
		{long + "7 " + long, strings.ReplaceAll(long, " ", " \n") + "88 " + long, "7", "88", " 12345 …"},
		{long, long + "8", "", "8", " 12345 "},
		{long[:32766] + "777", long[:32766] + "888", "777", "888", " 12345 777"},
	} {
		test := start(t, 1, 0)
		a := test.Try(c.output, c.right, Comparison{}.Judge)
		a.Cut()
		data, _ := json.Marshal(test.Report(a))
		var r Report
		if err := json.Unmarshal(data, &r); err != nil {
			t.Fatal(err)
		}
		d := r.Difference
		got, want := r.Output[d.Got.Start:d.Got.End], r.Right[d.Want.Start:d.Want.End]
		cut := c.cutEnd != ""
		if got != c.got || want != c.want || r.OutputCut != cut || strings.Contains(r.Output, " …") != cut ||
			!strings.HasSuffix(r.Output, c.cutEnd) || len(r.Output) > 40_000 {
			t.Errorf("%.20q: marks %q and %q, and cut is %v", c.output, got, want, r.OutputCut)
		}
	}
}

func TestRunsAreCountedAcrossGoroutines(t *testing.T) {
	watched := 0
	test := Start(t.Context(), scripted{times: &[]time.Duration{0}}, Config{Watch: func(Status) { watched++ }})
	var group sync.WaitGroup
	for range 50 {
		group.Go(func() { test.Try("1", "1", Comparison{}.Judge) })
	}
	group.Wait()
	if r := test.Report(nil); r.Runs != 50 || r.Inputs != 50 || watched != 50 {
		t.Errorf("watched %d of %+v", watched, r)
	}
}

func BenchmarkTimeMachine(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(timeMachine(), "slowness")
	}
}
