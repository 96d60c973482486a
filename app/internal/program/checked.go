package program

import (
	"context"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"divvy/solver/judge"
)

// check runs a failing input on a build that traps at an index out of range,
// an overflow and their kin. If it does, the result gets the cause and the line.
func (t *test) check(ctx context.Context, b *built, call Message, r *Result) error {
	if _, err := t.compiler.compile(ctx, b.cpp.unit, checkedBuild); err != nil {
		return err
	}
	module, err := t.compiler.link(ctx)
	if err != nil {
		return err
	}
	limit := b.limit
	if r.Verdict == judge.TimeLimit {
		limit = time.Second // it will not finish, so only an early trap is worth the wait
	}
	answer, err := executable{t.wasi, "checked", module}.run(ctx, call, limit)
	addresses := trapAddresses(answer.Trace, module)
	if err != nil || answer.Limit != "" || len(addresses) == 0 {
		return err
	}
	if err := t.compiler.write(ctx, "main.wasm", module); err != nil {
		return err
	}
	frames, err := t.compiler.tool(ctx, "symbolizer --obj=main.wasm "+strings.Join(addresses, " "), "")
	if err != nil {
		return err
	}
	cause, line := readFrames(frames.Stdout)
	if cause == "" && r.Verdict != judge.Crash {
		return nil
	}
	r.Finding, r.Line = cause, line
	if r.Verdict == judge.TimeLimit {
		r.Patterns = nil // they would blame the method
	}
	return nil
}

// trapAddresses returns the frames of a browser's stack trace as LLVM's
// symbolizer wants them. A browser counts from the start of the module, and LLVM from its code.
func trapAddresses(trace, module string) (addresses []string) {
	start := codeStart(module)
	for _, frame := range regexp.MustCompile(`wasm-function\[\d+\]:0x([0-9a-f]+)`).FindAllStringSubmatch(trace, -1) {
		offset, _ := strconv.ParseInt(frame[1], 16, 64)
		addresses = append(addresses, fmt.Sprintf("%#x", offset-int64(start)))
	}
	return addresses
}

// codeStart returns where the contents of a WebAssembly module's code section begin.
func codeStart(module string) int {
	const headerSize, codeSection = 8, 10
	for at := headerSize; at+1 < len(module); {
		size, width := binary.Uvarint([]byte(module[at+1 : min(len(module), at+1+binary.MaxVarintLen32)]))
		if module[at] == codeSection {
			return at + 1 + width
		}
		at += 1 + width + int(size)
	}
	return 0
}

// readFrames reads the symbolizer's output, innermost frame first. Clang gives
// the cause of a trap as the name of a function that was inlined there.
func readFrames(frames string) (cause string, line int) {
	if place := find(`(?m)^(?:.*/)?`+cppFile+`:([1-9]\d*):`, frames); place != nil {
		line = number(place[1])
	}
	trap := find(`__clang_trap_msg\$[^$]*\$(.*)`, frames)
	if trap == nil {
		return "", line
	}
	if _, message, ok := strings.Cut(trap[1], " failed: "); ok { // the library's, after its own source
		return message, line
	}
	if strings.Contains(trap[1], "divide or remainder") { // Clang calls both an overflow
		return "Division by zero, or of the least integer by -1", line
	}
	return trap[1], line
}
