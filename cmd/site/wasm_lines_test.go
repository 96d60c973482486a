//go:build browser

package main

import (
	"strings"
	"testing"
)

func TestAProgramRunsWithoutItsLines(t *testing.T) {
	file := t.TempDir() + "/stacks.wasm"
	runIn(t, ".", "env", "GOOS=js", "GOARCH=wasm", "go", "build", "-o", file, "./testdata/stacks")
	node := runIn(t, ".", "go", "env", "GOROOT") + "/lib/wasm/go_js_wasm_exec"
	wantParts(t, "the original's output", runIn(t, ".", node, file), "main.go:")

	shrunk, err := shrink([]byte(readFile(t, file)))
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, file, string(shrunk))
	output := runIn(t, ".", node, file)
	wantParts(t, "the output", output, "the bottom, sum 500500", "main.descend")
	if strings.Contains(output, "main.go:") {
		t.Error("the lines are still there: has this Go another layout?")
	}
}
