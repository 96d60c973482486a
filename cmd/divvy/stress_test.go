//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"divvy/app/link"
)

func TestStressFindsAndShrinksUnlistedFaults(t *testing.T) {
	program := filepath.Join(t.TempDir(), "contestant")
	if out, err := exec.Command("go", "build", "-o", program, "./testdata/contestant").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	thousandOnes := "1000\n" + strings.Repeat("1 ", 999) + "1\n"
	for fault, want := range map[string]result{
		"none":        {0, "", "No failure"},
		"skips-root":  {1, "2\n2 2\n", "Width 1 works, but so does width 2"},
		"16-bit":      {1, "1\n65536\n", "got 0, want 65536"},
		"float":       {1, "1\n1000000\n", `"1e+06" is not a plain integer`},
		"short-array": {1, thousandOnes, "index out of range"},
		"last-border": {1, thousandOnes, "Wrong answer"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			// The time is ample, so that the result does not depend on the machine.
			got := divvy(t.Context(), "", "stress", "war", "--time=10m", "--timeout=1m", "--", program, fault)
			if got.code != want.code || got.stdout != want.stdout || !strings.Contains(got.stderr, want.stderr) {
				t.Fatalf("exit %d\n%.200s\n%.2000s", got.code, got.stdout, got.stderr)
			}
			_, fragment, _ := strings.Cut(strings.TrimSpace(got.stderr), "/#")
			if data, _, err := link.Decode(fragment); want.code == exitWrong && data.Text != want.stdout {
				t.Errorf("the link opens %.40q, %v", data.Text, err)
			}
		})
	}
}

func TestStressStopsAProgramWithItsChildren(t *testing.T) {
	for script, want := range map[string]string{"sleep 600": "Time limit", "yes": "Output limit", "exit 3": "exit status 3"} {
		// A child holds a pipe open, so reading it to the end proves that the child is gone.
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		held, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		defer held.Close()
		got := divvy(t.Context(), "", "stress", "war", "--timeout=1s", "--", "sh", "-c", `exec 3>"$0"; echo up >&3; sleep 600 & `+script, pipe)
		if got.code != exitWrong || got.stdout != "1\n1\n" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v", script, got)
		}
		if said, err := io.ReadAll(held); !strings.HasPrefix(string(said), "up") {
			t.Errorf("%s: the program said %q, %v", script, said, err)
		}
	}
}
