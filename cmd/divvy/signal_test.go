//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// TestMain lets the tests' own binary stand in for the command.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "divvy" {
		os.Args = os.Args[1:]
		main()
	}
	os.Exit(m.Run())
}

func TestSignalsLeaveNothingBehind(t *testing.T) {
	// Handling SIGHUP here keeps a child from ignoring it, should the tests run under nohup.
	_, stop := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer stop()
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		// The program's child holds this pipe open for as long as it lives.
		pipe, temporary := filepath.Join(t.TempDir(), "pipe"), t.TempDir()
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := exec.Command(os.Args[0], "divvy", "stress", "war", "--timeout=1m", "sleep 120 > '"+pipe+"' & sleep 120")
		cmd.Env = append(os.Environ(), "TMPDIR="+temporary)
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		child, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		defer child.Close()
		cmd.Process.Signal(sent)
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
			t.Errorf("%v: %v", sent, err)
		}
		child.SetDeadline(time.Now().Add(time.Minute))
		if _, err := io.ReadAll(child); err != nil {
			t.Errorf("%v: a child is still running: %v", sent, err)
		}
		if left, _ := os.ReadDir(temporary); len(left) > 0 {
			t.Errorf("%v leaves %v", sent, left)
		}
	}
}
