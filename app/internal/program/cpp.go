package program

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"divvy/solver/judge"
)

// A cppProgram is C++ or C code under test.
type cppProgram struct {
	*Session
	code string
}

// A cppBuild is the last program that compiled. Running it again needs no compiler.
type cppBuild struct {
	code string
	unit
	executable string
}

func (p *cppProgram) build(ctx context.Context, status func(Status)) (*runner, error) {
	if !p.compiler.running() {
		if err := p.compiler.load(ctx, loading("the C++ compiler", status)); err != nil {
			return nil, err
		}
	}
	if p.built == nil || p.built.code != p.code {
		if p.compiler.made["library.pch"] {
			status(Status{Doing: "Compiling"})
		} else {
			status(Status{Doing: "Compiling, which is slowest the first time"})
		}
		u, err := p.compiler.compileAsJudge(ctx, p.code)
		if err != nil {
			return nil, err
		}
		if !usesCPP(p.code, `\bmain\b`) { // this linker does not mind
			return nil, &compileError{"error: there is no main function"}
		}
		executable, err := p.compiler.link(ctx)
		if err != nil {
			return nil, err
		}
		p.built = &cppBuild{p.code, u, executable}
	}
	return &runner{hosted: &p.wasi, program: p.built.executable, read: p.readTrap}, nil
}

func (p *cppProgram) refused(log string) *Result {
	r := &Result{}
	if first := find(`error: (?:\S+\.o: )?(.*)`, log); first != nil {
		r.Finding = first[1]
	}
	// An error inside a template is followed by notes that lead back to the program.
	if place := find(`(?m)^`+cppFile+`:(\d+):\d+: `, log); place != nil {
		r.Line = number(place[1])
	}
	header := find(`'((?:ext/|bits/|tr1/|tr2/|atcoder/|boost/|\w+intrin|windows|conio)[^']*)' file not found`, log)
	switch {
	case header != nil:
		r.Excuse = fmt.Sprintf("The page's compiler does not have <%s>, though your judge's may.", header[1])
	case find(`'(_Find_\w+|__gnu_\w+|__\w+)'`, r.Finding) != nil:
		r.Excuse = "That name may belong to GCC's own library, which the page does not have, though your judge may."
	case find(`memory too (small|large)|array is too large`, log) != nil:
		r.Excuse = "In the page, the global arrays together must fit in 2 GB, whether or not they are used."
	default:
		r.Notes = []string{"The page compiles with Clang and libc++. If your judge's g++ accepts the program, test it with divvy stress."}
	}
	return r
}

// readTrap reads how a compiled program ended.
func (p *cppProgram) readTrap(answer Answer) ending {
	e := ending{outcome: judge.Crash, detail: "The program crashed."}
	thrown := find(`terminate called after throwing an instance of '(.*)'`, answer.Stderr)
	trap, _, _ := strings.Cut(answer.Trace, "\n")
	switch {
	case find(`bad_alloc|bad_array_new_length`, answer.Stderr) != nil:
		e.outcome = judge.MemoryLimit
	case thrown != nil:
		e.detail = fmt.Sprintf("The program crashed: it threw %.200s.", thrown[1])
	case strings.Contains(answer.Stderr, "Assertion failed: "):
		e.detail = "The program crashed: an assertion failed."
	case find(`undefined_weak:main|signature_mismatch:`, answer.Trace) != nil:
		e.excuse = "In the page, a function must be called just as it is declared, and main must take no parameters or the usual two."
	case strings.Contains(trap, "by zero"):
		e.detail = "The program crashed: it divided by zero."
	case strings.Contains(trap, "out of bounds"):
		e.detail = "The program crashed: it used memory that is not its own, as in a segmentation fault."
	}
	// What the library itself throws, as in stoi, aborts with this phrase.
	if (thrown != nil || strings.Contains(answer.Stderr, "-fno-exceptions")) && usesCPP(p.code, `\bcatch\s*\(`) {
		e.excuse = "In the page, an exception cannot be caught. If your catch would have handled this one, the program may be right."
	}
	return e
}

// adapt tries the failing input with 64-bit sizes. That rewrite can upset a
// printf, so it is kept only when it turns the failure into the right output.
func (p *cppProgram) adapt(ctx context.Context, r *Result, status func(Status)) bool {
	u := p.built.unit
	if u.source = widenSizes(u.source); u.wideSizes || u.source == p.built.source {
		return false
	}
	status(Status{Doing: "Checking that the page is not to blame"})
	if p.compiler.compile(ctx, u, ordinaryBuild) != nil {
		return false
	}
	executable, err := p.compiler.link(ctx)
	if err != nil {
		return false
	}
	wide := runner{hosted: &p.wasi, program: executable, limit: r.limit}
	answer, err := wide.answer(ctx, r.input)
	if err != nil || answer.failed() || !slices.Equal(strings.Fields(start(answer.Stdout)), strings.Fields(r.Right)) {
		return false
	}
	u.wideSizes = true
	p.built = &cppBuild{p.code, u, executable}
	return true
}

// examine adds to a failure what only the source or a checked build can tell.
func (p *cppProgram) examine(ctx context.Context, r *Result, status func(Status)) error {
	const longBits = "In the page's compiler a long has 32 bits, and on most judges 64"
	switch {
	case p.built.widened:
		r.Notes = append(r.Notes, longBits+", so it was compiled as long long.")
	case widenLong(p.code) != p.code:
		r.Excuse = longBits + ". Write long long, and %lld, to rule that out."
	}
	if strings.Contains(p.code, "%I64") {
		r.Excuse = "The program uses %I64d, which only compilers on Windows know. Write %lld, which all do."
	}
	if strings.TrimSpace(r.Output) == "" && usesCPP(p.code, `\b(freopen|fopen|[io]?fstream)\b`) {
		r.Notes = append(r.Notes, "The program opens a file, and here, as on a judge, there is none. "+
			"Read stdin and write stdout, or put freopen under #ifndef ONLINE_JUDGE.")
	}
	if r.Excuse != "" || r.Verdict == judge.MemoryLimit {
		return nil
	}
	status(Status{Doing: "Looking for the line, in a checked build", Found: r})
	return p.check(ctx, r)
}
