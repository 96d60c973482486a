package main

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"divvy/solver/problem"
)

func TestCheckCases(t *testing.T) {
	var cases []struct {
		Name, Problem, Output string
		Base64                []byte
		Values                []int64
		Exit                  int
		StrictExit            int `json:"strict_exit"`
		Mentions, Never       []string
	}
	data, err := os.ReadFile("testdata/outputs.json")
	if err := errors.Join(err, json.Unmarshal(data, &cases)); err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	input := filepath.Join(t.TempDir(), "1.in")
	for _, c := range cases {
		if err := os.WriteFile(input, []byte(problem.FormatInput(c.Values)), 0o644); err != nil {
			t.Fatal(err)
		}
		output := c.Output + string(c.Base64)
		got := divvy(t.Context(), output, "check", c.Problem, input, "-")
		strict := divvy(t.Context(), output, "check", c.Problem, input, "-", "--strict")
		if got.code != c.Exit || strict.code != c.StrictExit {
			t.Errorf("%s: exit %d, and %d with --strict: %s", c.Name, got.code, strict.code, got.stdout)
		}
		said := strings.ToLower(got.stdout + got.stderr)
		for _, word := range c.Mentions {
			if !strings.Contains(said, word) {
				t.Errorf("%s: %q lacks %q", c.Name, said, word)
			}
		}
		for _, word := range c.Never {
			if strings.Contains(said, word) {
				t.Errorf("%s: %q has %q", c.Name, said, word)
			}
		}
	}
}
