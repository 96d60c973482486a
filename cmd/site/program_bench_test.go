//go:build browser

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkFindBug times the way from a wrong program to its final verdict: in the page with its
// toolchain loaded, in a page that has just been loaded again, and on the command line with g++ -O2.
func BenchmarkFindBug(b *testing.B) {
	// The python3 on PATH may be a script that takes longer to start than Python.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		b.Fatal(err)
	}
	for _, language := range []struct{ name, code, comment, file, build, run string }{
		{"cpp", wrongCPP, "//", "main.cpp", "g++ -O2 -o main main.cpp", "./main"},
		{"python", wrongPython, "#", "main.py", "true", strings.TrimSpace(string(python)) + " main.py"},
	} {
		timePage := func(b *testing.B, beforeClick func(*tab)) {
			var times []float64
			t := newTabIn(b, chromium()).open(newHost(b).url + runTab) // a private profile would keep its cache in memory
			t.start(language.code, "Run on this input")
			t.wantVerdict("wrong-answer")
			for b.Loop() {
				t.fill("#code", fmt.Sprint(language.code, language.comment, len(times))) // so that it is compiled again
				t.want(`"verdict" in $("#run-verdict").dataset`, false)
				beforeClick(t)
				began := time.Now()
				t.click("Find my bug")
				t.wantVerdict("wrong-answer")
				times = append(times, float64(time.Since(began).Milliseconds()))
			}
			b.ReportMetric(median(times), "ms")
		}
		b.Run(language.name+"/page", func(b *testing.B) { timePage(b, func(*tab) {}) })
		if language.name == "cpp" {
			b.Run("cpp/later-visit", func(b *testing.B) { timePage(b, (*tab).reload) })
		}
		b.Run(language.name+"/native", func(b *testing.B) {
			dir := b.TempDir()
			divvy, err := filepath.Abs(root + "/bin/divvy")
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, language.file), []byte(language.code), 0o644)
			}
			if err != nil {
				b.Fatal(err)
			}
			var times []float64
			for b.Loop() {
				cmd := exec.Command("sh", "-c", language.build+` && "$0" stress war --json -- `+language.run, divvy)
				cmd.Dir = dir
				began := time.Now()
				if report, _ := cmd.CombinedOutput(); !strings.Contains(string(report), `"wrong-answer"`) {
					b.Fatalf("%s", report)
				}
				times = append(times, float64(time.Since(began).Milliseconds()))
			}
			b.ReportMetric(median(times), "ms")
		})
	}
}
