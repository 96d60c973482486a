package program

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// lines returns the program's lines in a stack trace of its checked build, innermost
// first. It returns none if the trace has no offsets, as in WebKit, or the compiler fails.
func (t *test) lines(ctx context.Context, b *built, trace string) (lines []int) {
	// A browser counts from the start of the module, and LLVM from its code.
	start, addresses := codeStart(b.cpp.checked), ""
	for _, offset := range offsets(trace) {
		addresses += fmt.Sprintf(" %#x", offset-start)
	}
	if addresses == "" {
		return nil
	}
	var symbols Answer
	_ = t.compiler.use(ctx, func() (err error) {
		ctx := context.WithoutCancel(ctx) // it is quick, and stopping it would end the compiler
		if err = t.compiler.write(ctx, "main.wasm", b.cpp.checked); err == nil {
			symbols, err = t.compiler.tool(ctx, "tool", "symbolizer --obj=main.wasm"+addresses, "")
		}
		return err
	})
	for _, match := range regexp.MustCompile(`(?m)^(?:.*/)?`+cppFile+`:([1-9]\d*):`).FindAllStringSubmatch(symbols.Stdout, -1) {
		lines = append(lines, number(match[1]))
	}
	return lines
}

// offsets returns where each WebAssembly frame of a browser's stack trace is in its module.
func offsets(trace string) (offsets []int) {
	for _, match := range regexp.MustCompile(`wasm-function\[\d+\]:0x([0-9a-f]+)`).FindAllStringSubmatch(trace, -1) {
		offset, _ := strconv.ParseInt(match[1], 16, 64)
		offsets = append(offsets, int(offset))
	}
	return offsets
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

// outermost returns, of some traces from one loop, the one nearest to the loop's
// head: it has the fewest frames, and of those it is the earliest in the code.
func outermost(traces []string) string {
	if len(traces) == 0 {
		return ""
	}
	return slices.MinFunc(traces, func(a, b string) int {
		return cmp.Or(strings.Count(a, "\n")-strings.Count(b, "\n"), slices.Compare(offsets(a), offsets(b)))
	})
}

// mostRepeated returns the line that is on a stack most often, and how often.
func mostRepeated(lines []int) (most, times int) {
	counts := map[int]int{}
	for _, line := range lines {
		counts[line]++
		if counts[line] > times {
			most, times = line, counts[line]
		}
	}
	return most, times
}
