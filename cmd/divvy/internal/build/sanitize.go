package build

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Finding is an error that a sanitizer saw.
type Finding struct {
	File  string
	Line  int // from 1, or 0 if it is not known
	Cause string
}

func (f Finding) String() string {
	if f.Line == 0 {
		return f.File + ": " + f.Cause
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause)
}

// Sanitize runs a C or C++ program on an input under the address and undefined
// behaviour sanitizers, and returns what they found, in order. Another program has no findings.
func (p *Program) Sanitize(ctx context.Context, input string, timeout time.Duration) ([]Finding, error) {
	if p.language == nil || p.language.compilers == nil {
		return nil, nil
	}
	argv := []string{p.executable("checked")}
	if !isFile(argv[0]) {
		_, err := p.compileC(ctx, "checked", "-g", "-fsanitize=address,undefined", "-D_GLIBCXX_ASSERTIONS",
			"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST")
		if err != nil {
			return nil, err
		}
	}
	checked := p.Program
	checked.Argv, checked.Memory, checked.Timeout = append(argv, p.Argv[1:]...), 0, timeout
	checked.Env = []string{"ASAN_OPTIONS=handle_abort=1:detect_leaks=0:print_legend=0:hard_rss_limit_mb=2048", "UBSAN_OPTIONS=print_stacktrace=1"}
	run, err := checked.Run(ctx, input)
	return readFindings(run.Stderr, p.file), err
}

// causes put the sanitizers' and the library's names in plain words.
var causes = []struct{ pattern, cause string }{
	{`Assertion '__(n|pos) <=? (this->)?size\(\)' failed|index out of bounds`, "an index is out of range"},
	{`Assertion '!(this->)?empty\(\)' failed|called on an empty`, "an empty container is used"},
	{`AddressSanitizer: [a-z-]*buffer-(over|under)flow`, "memory outside an array is used"},
	{`AddressSanitizer: [a-z-]*use-after`, "memory is used after it was freed"},
	{`AddressSanitizer: stack-overflow`, "the recursion is endless, or too deep"},
	{`AddressSanitizer: SEGV`, "a bad address is used"},
	{`AddressSanitizer: FPE`, "division by zero"},
	{`AddressSanitizer: (requested allocation|allocator is out)`, "more memory is asked for than there is"},
	{`(Assertion .* failed)`, "$1"},
	{`terminate called after throwing an instance of '(.*)'`, "$1 is thrown"},
	{`ERROR: AddressSanitizer: ([a-z][a-z-]+)`, "$1"},
}

// readFindings reads the sanitizers' reports: any of undefined behaviour, which
// do not stop the program, and then the one that did. A report's line is that of
// its innermost frame in file. Of those on one line, the first is the cause.
func readFindings(stderr, file string) (findings []Finding) {
	place := regexp.MustCompile(`(?m)(?:^|[ /\\])` + regexp.QuoteMeta(filepath.Base(file)) + `:(\d+)`)
	add := func(cause, report string) {
		f := Finding{File: file, Cause: cause}
		if match := place.FindStringSubmatch(report); match != nil {
			f.Line, _ = strconv.Atoi(match[1]) // the pattern admits only numbers
		}
		if !slices.ContainsFunc(findings, func(earlier Finding) bool { return earlier.Line == f.Line || f.Line == 0 }) {
			findings = append(findings, f)
		}
	}
	for _, report := range regexp.MustCompile(`.*: runtime error: (.*)(?:\n.*?#\d+ 0x.*)*`).FindAllStringSubmatch(stderr, -1) {
		add(report[1], report[0])
	}
	if _, fatal, stopped := strings.Cut(stderr, "ERROR: AddressSanitizer"); stopped {
		for _, c := range causes {
			pattern := regexp.MustCompile(c.pattern)
			if match := pattern.FindStringSubmatchIndex(stderr); match != nil {
				add(string(pattern.ExpandString(nil, c.cause, stderr, match)), fatal)
				break
			}
		}
	}
	return findings
}
