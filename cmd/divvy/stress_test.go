//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"divvy/app/link"
)

func TestStressFindsAndShrinksFaults(t *testing.T) {
	program := filepath.Join(t.TempDir(), "contestant")
	if out, err := exec.Command("go", "build", "-o", program, "./testdata/contestant").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	thousandOnes := "1000\n" + strings.Repeat("1 ", 999) + "1\n"
	for fault, want := range map[string]result{
		"none":        {0, "", "No failure"},
		"skips-root":  {1, "2\n2 2\n", "The mistake: it stops its divisor loop short"},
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
