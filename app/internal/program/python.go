package program

import (
	"context"
	"fmt"
	"strings"

	"divvy/solver/judge"
)

func (t *test) buildPython(ctx context.Context, b *built) error {
	if err := t.load(ctx, t.python, "Python"); err != nil {
		return err
	}
	b.executable = executable{t.python, string(b.role), b.Code}
	return b.prepare(ctx)
}

func explainPythonRefusal(log string) *Result {
	log = strings.TrimRight(log, "\n")
	r := &Result{Log: log, Finding: log[strings.LastIndexByte(log, '\n')+1:], Line: pythonLine(log)}
	if strings.Contains(log, "Missing parentheses in call to 'print'") {
		r.Caveat = python2
	}
	return r
}

const python2 = "This looks like Python 2, and the page runs Python 3."

// readTraceback reads how a Python program ended.
func readTraceback(answer Answer, role Role) ending {
	e := ending{outcome: judge.Crash, line: pythonLine(answer.Trace), log: answer.Trace}
	raised := find(`(?m)^(\w[\w.]*)(?::.*)?$`, answer.Trace)
	if raised == nil || strings.Contains(answer.Trace, "wasm-function[") { // the browser's trace, and not Python's
		return ending{outcome: judge.Crash, detail: "Python itself crashed.", caveat: fmt.Sprintf("That may be a fault of the page's Python, and not of the %s.", role)}
	}
	e.detail = fmt.Sprintf("The %s crashed: %.300s.", role, strings.TrimSuffix(raised[0], "."))
	// Python stops a recursion at its limit, but programs set that so high that time or memory may end first.
	const manyCalls = 100_000
	earlier := find(`(?m)^  \[(\d+) earlier calls\]`, answer.Trace)
	ranOut := answer.Limit == "time" || raised[1] == "MemoryError"
	if raised[1] == "RecursionError" || ranOut && earlier != nil && number(earlier[1]) > manyCalls {
		e.finding = endlessRecursion
	}
	missing := find(`No module named '([\w.]+)'`, raised[0])
	switch {
	case raised[1] == "MemoryError":
		e.outcome = judge.MemoryLimit
	case missing != nil:
		e.caveat = fmt.Sprintf("The page's Python has no module %s: it has only the standard library, less what a browser cannot do.", missing[1])
	case find(`name '(raw_input|xrange)' is not defined`, raised[0]) != nil:
		e.caveat = python2
	case raised[1] == "OverflowError" && find(`index-sized|too large to convert to C`, raised[0]) != nil:
		e.caveat = "In the page's Python a length or an index has 32 bits, and on a judge 64."
	}
	return e
}

// pythonLine returns the program's last line in a traceback, or 0.
func pythonLine(traceback string) int {
	if match := find(`(?s).*\n? {2}File "main\.py", line (\d+)`, traceback); match != nil {
		return number(match[1])
	}
	return 0
}
