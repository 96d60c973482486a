//go:build unix

package main

import (
	"os/exec"
	"os/signal"
	"syscall"
	"testing"
)

func TestSignalsLeaveNothingRunning(t *testing.T) {
	// Handling SIGHUP here keeps a child from ignoring it, should the tests run under nohup.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		call, accept := lifeline(t)
		argv := append(acting("divvy", "stress", "war", "--timeout=1m", "--"), acting("child="+call+",sleep=2m", "sleep=2m")...)
		cmd := exec.Command(argv[0], argv[1:]...)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		child := accept()
		cmd.Process.Signal(sent)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("%v: %v", sent, err)
		}
		wantGone(t, child)
	}
}
