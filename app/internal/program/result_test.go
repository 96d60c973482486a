package program

import (
	"slices"
	"strings"
	"testing"
	"time"

	"divvy/solver/judge"
)

func TestEveryLineInALogIsAPlace(t *testing.T) {
	r := &Result{Line: 2, Warnings: []Warning{{Line: 9}}, Log: "\xff main.cpp:7:3: error\n/usr/include/domain.cpp:5:1: note\n  File \"main.py\", line 2, in f"}
	r.locate("one\r\n\ttwo\r\n")
	var named []string
	for _, p := range r.Places {
		named = append(named, r.Log[p.Start:p.End])
	}
	if !slices.Equal(named, []string{"main.cpp:7:3", `File "main.py", line 2`}) || !slices.Equal(r.Lines(), []int{2, 7, 9}) || r.Source != "two" {
		t.Errorf("got the places %q, the lines %v and the source %q", named, r.Lines(), r.Source)
	}
}

func TestHowARunEnded(t *testing.T) {
	traceback := func(calls, raised string) string {
		return "Traceback (most recent call last):\n" + calls + "  File \"main.py\", line 3, in gcd\n    return gcd(a % b, b)\n" +
			"           ~~~^^^^^^^^^^\n  [Previous line repeated 17 more times]\n" + raised + "\n"
	}
	const deep, endless = "  [5000000 earlier calls]\n", "endless recursion"
	for _, c := range []struct {
		language Language
		answer   Answer
		outcome  judge.Outcome
		line     int
		says     string
	}{
		{CPP, Answer{Trace: "memory access out of bounds\n"}, judge.Crash, 0, "segmentation fault"},
		{CPP, Answer{Trace: "Out of bounds memory access (evaluating 'x')\n"}, judge.Crash, 0, "segmentation fault"},
		{CPP, Answer{Trace: "Division by zero\n"}, judge.Crash, 0, "divided by zero"},
		{CPP, Answer{Trace: "unreachable", Stderr: "bad_alloc was thrown"}, judge.MemoryLimit, 0, "512 MB"},
		{CPP, Answer{Code: 3}, judge.Crash, 0, "exit status 3"},
		{Python, Answer{Trace: traceback("", "RecursionError: maximum recursion depth exceeded")}, judge.Crash, 3, endless},
		{Python, Answer{Trace: traceback(deep, "MemoryError")}, judge.MemoryLimit, 3, endless},
		{Python, Answer{Trace: traceback(deep, "KeyboardInterrupt"), Limit: "time"}, judge.TimeLimit, 3, endless},
		{Python, Answer{Trace: traceback("", "KeyboardInterrupt"), Limit: "time"}, judge.TimeLimit, 3, "its time ran out"},
		{Python, Answer{Trace: traceback(deep, "IndexError: list index out of range")}, judge.Crash, 3, "IndexError"},
		{Python, Answer{Trace: traceback("", "NameError: name 'xrange' is not defined")}, judge.Crash, 3, "Python 2"},
	} {
		b := &built{Source: Source{Language: c.language}}
		e := b.readEnding(c.answer, time.Second)
		said := e.detail + e.finding + e.caveat
		if e.outcome != c.outcome || e.line != c.line || !strings.Contains(said, c.says) || strings.Contains(said, endless) != (c.says == endless) {
			t.Errorf("%+v gives %+v", c.answer, e)
		}
	}
}
