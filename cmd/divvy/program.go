package main

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// A failure is a way in which a run of the user's program can go wrong.
type failure int

const (
	passed failure = iota
	wrongAnswer
	crashed
	timedOut
	flooded
)

// An outcome is what one run did.
type outcome struct {
	failure        failure
	detail         string // what went wrong, where a verdict cannot say
	stdout, stderr string
}

// maxOutput is a hundred times the longest right output within the contests' limits.
const maxOutput = 1 << 20

// runProgram runs argv on an input, and leaves none of its processes behind.
// The error is for a program that cannot be started, or a context that ended.
func runProgram(ctx context.Context, argv []string, input string, timeout time.Duration) (outcome, error) {
	limited, stop := context.WithTimeout(ctx, timeout)
	defer stop()
	stdout, stderr := &capture{full: stop}, &capture{} // debug prints are no fault

	cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	cmd.WaitDelay = 100 * time.Millisecond // a child that it left may hold the pipes open
	killAll := isolate(cmd)
	cmd.Cancel = killAll
	if err := cmd.Start(); err != nil {
		return outcome{}, fmt.Errorf("%w\n(give the whole command, as in: -- ./a.out, or -- python3 solution.py)", err)
	}
	err := cmd.Wait()
	_ = killAll() // usually nothing is left

	o := outcome{stdout: stdout.text.String(), stderr: stderr.text.String()}
	switch {
	case ctx.Err() != nil:
		return outcome{}, ctx.Err()
	case stdout.overflowed:
		o.failure, o.detail = flooded, "Output limit exceeded: the program printed more than 1 MB, and was stopped."
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
	case limited.Err() != nil:
		o.failure, o.detail = timedOut, fmt.Sprintf("Time limit exceeded: the program was stopped after %v.", timeout)
	default:
		o.failure, o.detail = crashed, fmt.Sprintf("The program crashed: %v.", err)
	}
	return o, nil
}

// A capture keeps the first maxOutput bytes of a stream.
type capture struct {
	text       strings.Builder
	overflowed bool
	full       func() // if set, is called on overflow
}

func (c *capture) Write(data []byte) (int, error) {
	room := maxOutput - c.text.Len()
	c.text.Write(data[:min(room, len(data))])
	if len(data) > room {
		if c.overflowed = true; c.full != nil {
			c.full()
		}
	}
	return len(data), nil
}
