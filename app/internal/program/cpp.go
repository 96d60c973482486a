package program

import (
	"context"
	"fmt"
	"strings"

	"divvy/solver/judge"
)

// A cppBuild is C++ or C code that compiled. Running it again needs no compiler.
type cppBuild struct {
	code string
	unit
	module, checked string // the second is empty until it is made
}

func (t *test) buildCPP(ctx context.Context, b *built) error {
	role := b.role
	if t.builds[role] == nil || t.builds[role].code != b.Code {
		err := t.compiler.use(ctx, func() error {
			if err := t.load(ctx, t.compiler.host, "the C++ compiler"); err != nil {
				return err
			}
			doing := fmt.Sprint("Compiling the ", role)
			if len(t.compiler.holds) == 0 {
				doing += ", which is slowest the first time"
			}
			t.status(Status{Doing: doing})
			build, err := t.compiler.build(ctx, b.Code)
			if err == nil {
				t.builds[role] = build
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	b.cpp = t.builds[role]
	b.executable = executable{t.wasi, string(role), b.cpp.module}
	return nil
}

func explainCPPRefusal(log string) *Result {
	log = withoutWarnings(log)
	r := &Result{Log: log, Line: firstLine(log)}
	if first := find(`error: (?:\S+\.o: )?(.*)`, log); first != nil {
		r.Finding = first[1]
	}
	header := find(`'((?:ext/|bits/|tr1/|tr2/|atcoder/|boost/|windows|conio)[^']*)' file not found`, log)
	switch {
	case header != nil:
		r.Caveat = fmt.Sprintf("The page's compiler does not have <%s>, though your judge's may.", header[1])
	case find(`'(_mm\d*_|__m\d+)\w*'`, r.Finding) != nil:
		r.Caveat = "The page does not have x86's intrinsics, though your judge may."
	case find(`'(_Find_\w+|__gnu_\w+|__\w+)'`, r.Finding) != nil:
		r.Caveat = "That name may belong to GCC's own library, which the page does not have, though your judge may."
	case find(`memory too (small|large)|array is too large`, log) != nil:
		r.Caveat = "In the page, the global arrays together must fit in 2 GB, whether or not they are used."
	default:
		r.Notes = []string{"The page compiles with Clang and libc++. If your judge's g++ accepts the program, test it with divvy stress."}
	}
	return r
}

// firstLine returns the first line of the program that a compiler's log names, or 0.
// An error inside a template is followed by notes that lead back to the program.
func firstLine(log string) int {
	if place := find(`(?m)^`+cppFile+`:(\d+):\d+: `, log); place != nil {
		return number(place[1])
	}
	return 0
}

// readTrap reads how a compiled program ended.
func readTrap(answer Answer, role Role, code string) ending {
	crashed := fmt.Sprintf("The %s crashed", role)
	e := ending{outcome: judge.Crash, detail: crashed + "."}
	thrown := find(`terminate called after throwing an instance of '(.*)'`, answer.Stderr)
	trap, _, _ := strings.Cut(strings.ToLower(answer.Trace), "\n")
	switch {
	case answer.Fault != nil:
		e.detail = crashed + " in the checked build. Without the checks it may crash, print anything, or pass by luck."
		e.finding, e.line = answer.Fault.finding(), max(0, answer.Fault.Line)
	case find(`bad_alloc|bad_array_new_length`, answer.Stderr) != nil:
		e.outcome = judge.MemoryLimit
	case thrown != nil:
		e.detail = fmt.Sprintf("%s: it threw %.200s.", crashed, thrown[1])
	case strings.Contains(answer.Stderr, "Assertion failed: "):
		e.detail = crashed + ": an assertion failed."
	case find(`undefined_weak:main|signature_mismatch:`, answer.Trace) != nil:
		e.caveat = "In the page, a function must be called just as it is declared, and main must take no parameters or the usual two."
	case strings.Contains(trap, "by zero"):
		e.detail = crashed + ": it divided by zero."
	case strings.Contains(trap, "out of bounds"):
		e.detail = crashed + ": it used memory that is not its own, as in a segmentation fault."
	}
	// What the library itself throws, as in stoi, aborts with this phrase.
	if (thrown != nil || strings.Contains(answer.Stderr, "-fno-exceptions")) && usesCPP(code, `\bcatch\s*\(`) {
		e.caveat = fmt.Sprintf("In the page, an exception cannot be caught. If your catch would have handled this one, the %s may be right.", role)
	}
	return e
}

// describe adds to a result what the source and the compiler's warnings tell.
func (b *cppBuild) describe(r *Result, role Role) {
	r.Warnings = readWarnings(b.log)
	if r.Verdict == judge.Accepted {
		return
	}
	subject := "The " + string(role)
	const longBits = "In the page's compiler a long has 32 bits, and on most judges 64"
	switch {
	case b.widened:
		r.note(longBits + ", so it was compiled as long long.")
	case widenLong(b.code) != b.code:
		r.Caveat = longBits + ". Write long long, and %lld, to rule that out."
	}
	if strings.Contains(b.log, "warning: length modifier 'I64'") {
		r.Caveat = subject + " uses %I64d, which only compilers on Windows know. Write %lld, which all do."
	}
	if find(`warning: format specifies type '(unsigned )?long long' but the argument has type .*'(unsigned )?long'`, b.log) != nil {
		r.Caveat = subject + " prints a size with %lld. In the page a size has 32 bits, and on most judges 64. Cast it to long long to rule that out."
	}
	if strings.TrimSpace(r.Output) == "" && !strings.Contains(b.code, `"/dev/std`) && usesCPP(b.code, `\b(freopen|fopen|[io]?fstream)\b`) {
		r.note(subject + " opens a file, and here, as on a judge, there is none. " +
			"Read stdin and write stdout, or put freopen under #ifndef ONLINE_JUDGE.")
	}
}
