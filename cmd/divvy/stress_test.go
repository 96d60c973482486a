//go:build unix

package main

import (
	"encoding/json"
	"fmt"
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
		"skips-root":  {1, "2\n2 2\n", "like one that stops its divisor loop short"},
		"16-bit":      {1, "1\n65536\n", "got 0, want 65536"},
		"float":       {1, "1\n1000000\n", `"1e+06" is not a plain integer`},
		"short-array": {1, thousandOnes, "index out of range"},
		"last-border": {1, thousandOnes, "Wrong answer"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			budget := "--time=10m" // ample, so that the result does not depend on the machine
			if want.code == exitOK {
				budget = "--time=1s" // a pass finishes the ready suite regardless
			}
			got := divvy(t.Context(), "", "stress", "war", budget, "--timeout=1m", "--", program, fault)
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

func TestStressReportsAsJSON(t *testing.T) {
	for script, want := range map[string]string{
		"echo oops >&2; exit 3": `crash "1\n1\n" -fsanitize`,
		"true":                  `wrong-answer "1\n1\n" -DONLINE_JUDGE`,
	} {
		got := divvy(t.Context(), "", "stress", "war", "--json", "--memory=1GB", "--timeout=1m", "--", "sh", "-c", script)
		var report map[string]any
		if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || got.code != exitWrong {
			t.Fatalf("%s: %+v, %v", script, got, err)
		}
		for _, key := range []string{"verdict", "complete", "input", "mistakes", "patterns", "flaky", "max_cpu_ms", "max_memory_kb", "link"} {
			if report[key] == nil {
				t.Errorf("%s: no %s in %s", script, key, got.stdout)
			}
		}
		summary := fmt.Sprintf("%s %q %s", report["verdict"], report["input"], report["notes"])
		for part := range strings.FieldsSeq(want) {
			if !strings.Contains(summary, part) {
				t.Errorf("%s: no %s in %s", script, part, summary)
			}
		}
	}
}
