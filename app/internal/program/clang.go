package program

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// cppFile is the program's name in the compiler's messages.
const cppFile = "main.cpp"

const (
	common = "-DONLINE_JUDGE -Wno-everything -Wformat -fno-finite-loops -fno-color-diagnostics -ferror-limit=5 " +
		"-D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID "
	// What only Clang counts as errors is allowed.
	cppFlags = common + "-std=gnu++20 -Iinclude -Wno-narrowing -Wno-register -Wno-reserved-user-defined-literal -Wno-return-mismatch "
	cFlags   = common + "-xc -std=gnu17 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion " +
		"-Wno-incompatible-function-pointer-types -Wno-incompatible-pointer-types -Wno-return-mismatch "

	// With these, a header declares little more than the standard says.
	plainFlags = cppFlags + "-include prelude.h -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES "
	// Reading the library's headers is most of the work, so they are read once, for both builds.
	precompiledFlags = cppFlags + "-include prelude.h -include-pch library.pch -Xclang -fno-validate-pch "
	precompile       = "clang++ " + cppFlags + "-O2 -xc++-header include/bits/stdc++.h -fpch-instantiate-templates -o -"

	// An overflow wraps, as it mostly does on a judge. Otherwise Clang might optimize a bug away.
	ordinaryBuild = "-O2 -fwrapv -DDIVVY_CHECKED=false"
	checkedBuild  = "-O0 -DDIVVY_CHECKED=true -gline-tables-only -fsanitize-trap=all -fno-sanitize-merge " +
		"-fsanitize=array-bounds,signed-integer-overflow,integer-divide-by-zero,shift-exponent,float-cast-overflow,null,return"

	// An object file spells out every zero of a global array, so the code is generated in the linker.
	object = " -flto -c " + cppFile + " -o -"

	// The stack comes first, so that overflowing it traps and overwrites nothing.
	link = "clang++ main.o support.o -o - -lc-printscan-long-double " +
		"-lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman -lwasi-emulated-getpid " +
		"-Wl,--stack-first,-z,stack-size=67108864,--max-memory=2147483648,--wrap=sbrk,--export=__stack_pointer"

	toolPatience = 3 * time.Minute
)

// A compileError holds the messages of a compiler that refused a program.
type compileError struct{ log string }

func (e *compileError) Error() string { return e.log }

// A compiler builds C++ and C with Clang.
type compiler struct {
	*host
}

// A unit is a source as it compiled: perhaps rewritten, and under some flags.
type unit struct {
	source, flags string
	widened       bool   // its longs
	log           string // the warnings
}

// tool runs a command. Its output is kept as the named file, or else returned.
func (c *compiler) tool(ctx context.Context, command, name string) (Answer, error) {
	answer, err := c.call(ctx, Message{Method: "tool", Args: strings.Fields(command), Name: name}, toolPatience)
	if err == nil && answer.Code != 0 {
		err = &compileError{answer.Stderr}
	}
	return answer, err
}

// once makes a file that is the same for every program.
func (c *compiler) once(ctx context.Context, command, name string) error {
	if c.holds[name] == command {
		return nil
	}
	if _, err := c.tool(ctx, command, name); err != nil {
		return err
	}
	c.holds[name] = command
	return nil
}

func (c *compiler) write(ctx context.Context, name, data string) error {
	_, err := c.call(ctx, Message{Method: "write", Name: name, Data: data}, toolPatience)
	return err
}

// compile returns the compiler's warnings.
func (c *compiler) compile(ctx context.Context, u unit, build string) (log string, err error) {
	if u.flags == precompiledFlags {
		if err := c.once(ctx, precompile, "library.pch"); err != nil {
			return "", err
		}
	}
	if err := c.write(ctx, cppFile, u.source); err != nil {
		return "", err
	}
	answer, err := c.tool(ctx, "clang "+u.flags+build+object, "main.o")
	return answer.Stderr, err
}

// link returns the module of what was compiled last.
func (c *compiler) link(ctx context.Context) (string, error) {
	if err := c.once(ctx, "clang++ -O2 -c support.cpp -o -", "support.o"); err != nil {
		return "", err
	}
	answer, err := c.tool(ctx, link, "")
	if err != nil && refusal(err) == "" {
		err = fmt.Errorf("the linker failed, as it does on global arrays of over a gigabyte: %w", err)
	}
	return answer.Stdout, err
}

// build makes the ordinary build of some code.
func (c *compiler) build(ctx context.Context, code string) (*cppBuild, error) {
	u, err := c.compileAsJudge(ctx, code)
	if err != nil {
		return nil, err
	}
	if !usesCPP(code, `\bmain\b`) { // this linker does not mind
		return nil, &compileError{"error: there is no main function"}
	}
	module, err := c.link(ctx)
	return &cppBuild{code: code, unit: u, module: module}, err
}

// compileAsJudge compiles code to mean what it does to a judge's g++ or gcc.
// If it cannot, the messages are about the code as it was written.
func (c *compiler) compileAsJudge(ctx context.Context, code string) (unit, error) {
	if wide := widenLong(code); wide != code {
		u, err := c.compileWideSizes(ctx, wide)
		if refusal(err) == "" {
			u.widened = true
			return u, err
		}
	}
	return c.compileWideSizes(ctx, code)
}

// compileWideSizes gives sizes 64 bits, unless that upsets a printf or the choice of a function.
func (c *compiler) compileWideSizes(ctx context.Context, code string) (unit, error) {
	wide := widenSizes(code)
	u, err := c.compileAnyWay(ctx, wide)
	if wide != code && find(`__divvy_wide|unsigned long long`, u.log) != nil {
		return c.compileAnyWay(ctx, code)
	}
	return u, err
}

// compileAnyWay tries the likeliest way to read the code, and then the other.
func (c *compiler) compileAnyWay(ctx context.Context, code string) (unit, error) {
	first, second := precompiledFlags, plainFlags
	if !needsLibrary(code) {
		first, second = plainFlags, cFlags
	}
	u, err := c.compileRepaired(ctx, unit{source: code, flags: first})
	log := refusal(err)
	// The precompiled library declares names that the program may not have asked for.
	clash := find(`is ambiguous|redefinition|conflict`, log) != nil && !strings.Contains(code, "bits/stdc++")
	if log == "" || first == precompiledFlags && !clash {
		return u, err
	}
	other, otherErr := c.compileRepaired(ctx, unit{source: u.source, flags: second})
	if clash || strings.Count(refusal(otherErr), "error:") < strings.Count(log, "error:") {
		return other, otherErr
	}
	return u, err
}

func (c *compiler) compileRepaired(ctx context.Context, u unit) (unit, error) {
	for {
		log, err := c.compile(ctx, u, ordinaryBuild)
		u.log = log
		repaired := repair(u.source, refusal(err))
		if repaired == u.source {
			return u, err
		}
		u.source = repaired
	}
}

// refusal returns the compiler's messages if err is a compileError, and otherwise "".
func refusal(err error) string {
	if refused, ok := errors.AsType[*compileError](err); ok {
		return refused.log
	}
	return ""
}
