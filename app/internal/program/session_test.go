package program

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"divvy/solver/judge"
	"divvy/solver/war"
)

func newComparison(s *Session) *test {
	return s.newTest(Request{Comparison: &Comparison{}, Limit: time.Second}, func(Status) {})
}

func mustBuild(t *testing.T, c *test, role Role, source Source) *built {
	t.Helper()
	b, err := c.build(t.Context(), role, source)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestEachRoleRunsItsOwnCode(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		browser := &fakeBrowser{run: func(code string, _ bool, m Message) Answer {
			if m.Data == "hang" {
				return Answer{Limit: "time"}
			}
			return Answer{Stdout: fmt.Sprint(code, m.Args, m.Folder, m.Data)}
		}}
		session := NewSession(testRuntimes, browser.start)
		sources := map[Role]Source{Tested: cpp("a"), Reference: cpp("b"), Generator: {Python, "c"}, Checker: {Python, "d"}}
		callAll := func() *test {
			c := newComparison(session)
			for role, source := range sources {
				mustBuild(t, c, role, source)
			}
			for range 3 {
				for role, b := range c.programs {
					run, err := b.Call(t.Context(), []string{"7"}, map[string]string{"in": "x"}, "y")
					if want := sources[role].Code + "[7] map[in:x]y"; err != nil || run.Stdout != want {
						t.Errorf("the %s printed %q (%v), want %q", role, run.Stdout, err, want)
					}
				}
			}
			return c
		}

		callAll()
		sources[Tested] = cpp("edited")
		c := callAll()
		if compiled, prepared := browser.count("compile"), browser.count("prepare"); compiled != 3 || prepared != 5 {
			t.Errorf("four programs and an edit took %d compilations and %d hand-overs", compiled, prepared)
		}
		for _, role := range []Role{Reference, Checker} {
			if run, err := c.programs[role].Run(t.Context(), "hang"); err != nil || run.Outcome != judge.TimeLimit {
				t.Errorf("a hang gives %+v, %v", run, err)
			}
		}
		callAll() // in new workers
	})
}

func TestACompileErrorNamesItsProgram(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newComparison(NewSession(testRuntimes, new(fakeBrowser).start))
		_, err := c.build(t.Context(), Reference, cpp("typo"))
		refused, ok := errors.AsType[*refusedError](err)
		if !ok {
			t.Fatal(err)
		}
		if r := refused.result; r.Role != Reference || r.Line != 1 || r.Source != cpp("typo").Code || r.Summary != "The reference does not compile." {
			t.Errorf("got %+v", r)
		}
	})
}

func TestAFailedRunNamesItsProgram(t *testing.T) {
	for name, c := range map[string]struct {
		source Source
		answer Answer
	}{
		"exit status":   {cpp(""), Answer{Code: 3}},
		"trap":          {cpp(""), Answer{Trace: "unreachable"}},
		"checked build": {cpp(""), outOfRange},
		"division":      {cpp(""), Answer{Trace: "divide by zero"}},
		"bad address":   {cpp(""), Answer{Trace: "memory access out of bounds"}},
		"assertion":     {cpp(""), Answer{Trace: "unreachable", Stderr: "Assertion failed: n > 0"}},
		"exception":     {cpp("try {} catch (...) {}"), Answer{Trace: "unreachable", Stderr: "terminate called after throwing an instance of 'int'"}},
		"time":          {cpp(""), Answer{Limit: "time"}},
		"memory":        {cpp(""), Answer{Limit: "memory"}},
		"output":        {cpp(""), Answer{Limit: "output"}},
		"stack":         {cpp(""), Answer{Limit: "stack"}},
		"file":          {cpp(`freopen("in", "r", stdin);`), Answer{Code: 3}},
		"traceback":     {Source{Python, "[][0]"}, Answer{Trace: "IndexError: list index out of range\n"}},
		"Python itself": {Source{Python, "pass"}, Answer{Trace: "at wasm-function[7]"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				browser := &fakeBrowser{run: func(string, bool, Message) Answer { return c.answer }}
				comparison := newComparison(NewSession(testRuntimes, browser.start))
				run, err := mustBuild(t, comparison, Reference, c.source).Run(t.Context(), "1")
				if err != nil {
					t.Fatal(err)
				}
				r := &Result{Report: judge.Report{Verdict: run.Outcome, Input: "1"}, Role: Reference}
				comparison.describe(r)
				if said := fmt.Sprint(run.Detail, r.Caveat, r.Notes); !strings.Contains(said, "he reference") || strings.Contains(said, "program") {
					t.Error(said)
				}
			})
		})
	}
}

var outOfRange = Answer{Trace: "unreachable", Checks: Checks{Fault: &Fault{Cause: "index out of range", Line: 1}}}

func TestTheCheckedBuildHasTheLastWord(t *testing.T) {
	type run struct {
		checked bool
		values  []int64
		count   int // of the runs before it
	}
	for _, c := range []struct {
		name    string
		change  func(run, *Answer) // from what a right program does
		verdict judge.Outcome
		n       int // of the failing input
		says    string
	}{
		{"a right program", func(run, *Answer) {}, judge.Accepted, 0, ""},
		{"a fault that changes no answer", func(r run, a *Answer) {
			if r.checked && len(r.values) > 1 {
				*a = outOfRange
			}
		}, judge.Crash, 2, "index out of range"},
		{"a fault at the largest N alone", func(r run, a *Answer) {
			if r.checked && len(r.values) == war.Problem.Contest.N {
				*a = outOfRange
			}
		}, judge.Crash, war.Problem.Contest.N, "index out of range"},
		{"a fault that gives a wrong answer", func(r run, a *Answer) {
			a.Stdout = "0"
			if r.checked {
				*a = outOfRange
			}
		}, judge.Crash, 1, "index out of range"},
		{"a fault that gives an endless loop", func(r run, a *Answer) {
			a.Limit = "time"
			if r.checked {
				*a = outOfRange
			}
		}, judge.Crash, 1, "index out of range"},
		{"an endless loop", func(r run, a *Answer) {
			*a = Answer{Limit: "time", Stderr: "before the loop"}
		}, judge.TimeLimit, 1, "before the loop"},
		{"a variable that is never set", func(r run, a *Answer) {
			if r.checked {
				a.Stdout = "-1"
			}
		}, judge.WrongAnswer, 1, "never set"},
		{"an overflow in a hash", func(r run, a *Answer) {
			if r.checked {
				a.Lapse = &Fault{Cause: "an overflow", Line: 1}
			}
		}, judge.Accepted, 0, "Line 1 has an overflow"},
		{"an output that varies, and is right", func(r run, a *Answer) { a.Stdout += strings.Repeat(" ", r.count) }, judge.Accepted, 0, ""},
		{"a recursion that only the checked build cannot hold", func(r run, a *Answer) {
			if r.checked && len(r.values) > 5 {
				*a = Answer{Limit: "stack", Trace: "too much recursion"}
			}
		}, judge.Accepted, 0, "could not finish"},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				count, began := 0, time.Now()
				browser := &fakeBrowser{run: func(_ string, checked bool, m Message) Answer {
					answer, values := solveWar(m.Data)
					c.change(run{checked, values, count}, &answer)
					count++
					return answer
				}}
				r, err := NewSession(testRuntimes, browser.start).Test(t.Context(), warRequest(cpp(""), ""), func(Status) {})
				if err != nil {
					t.Fatal(err)
				}
				if said := fmt.Sprint(r.Finding, r.Stderr, r.Notes); r.Verdict != c.verdict || len(r.Values) != c.n || !strings.Contains(said, c.says) {
					t.Errorf("got %s for N = %d: %s", r.Verdict, len(r.Values), said)
				}
				if took := time.Since(began); r.Verdict == judge.Accepted && took > searchTime+2*compileTime {
					t.Errorf("a pass took %v", took)
				}
			})
		})
	}
}

func TestAFaultOfTheReferenceIsNotThePrograms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		browser := &fakeBrowser{run: func(code string, checked bool, _ Message) Answer {
			if checked && code == cpp("faulty").Code {
				return outOfRange
			}
			return Answer{Stdout: code}
		}}
		c := newComparison(NewSession(testRuntimes, browser.start))
		mustBuild(t, c, Tested, cpp("right"))
		reference := mustBuild(t, c, Reference, cpp("faulty"))
		r, err := c.conclude(t.Context(), func(string) (*Result, error) {
			run, err := reference.Run(t.Context(), "1")
			if run.Outcome != "" {
				return &Result{Report: judge.Report{Verdict: run.Outcome, Input: "1"}, Role: Reference}, err
			}
			return &Result{Report: judge.Report{Verdict: judge.WrongAnswer, Input: "1"}}, err
		})
		if err != nil || r.Role != Reference || r.Source != cpp("faulty").Code {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestACrashAfterAPauseKeepsItsLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		answers := []Answer{{Limit: "time"}, {Trace: "  File \"main.py\", line 1, in <module>\nIndexError: list index out of range\n"}}
		browser := &fakeBrowser{run: func(string, bool, Message) Answer {
			answer := answers[0]
			answers = answers[1:]
			return answer
		}}
		r, err := NewSession(testRuntimes, browser.start).Test(t.Context(), warRequest(Source{Python, "[][0]"}, "1\n1"), func(Status) {})
		if err != nil || r.Verdict != judge.Crash || r.Line != 1 {
			t.Errorf("got %+v, %v", r, err)
		}
	})
}

func TestTheLongestInputIsCheckedThoughItIsShortAndLast(t *testing.T) {
	var s sample
	for n := range 500 {
		s.add(strings.Repeat("1", n))
	}
	if len(s.longest) == 0 || len(s.longest[0]) != 499 {
		t.Errorf("the longest are %q", s.longest)
	}
}
