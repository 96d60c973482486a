//go:build browser

package main

import (
	"math/rand/v2"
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

func TestThePageUndoesDeltaInAnyPieces(t *testing.T) {
	// The marks overlap one another here, as they seldom do in a program.
	pieces := []string{"\x00\x20\x01\x42", "\x21\x00\x0c", "\x21\x01\x0d", "\x21", "\x00", "\xff", "\x80\x07"}
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	var original []byte
	for range 3000 {
		original = append(original, pieces[random.IntN(len(pieces))]...)
	}
	filtered := string(delta(original))
	writeFile(t, dir+"/filtered", filtered)
	runIn(t, dir, "node", "-e", readFile(t, root+"/web/delta.js")+`
		const fs = require("fs"), bytes = new Uint8Array(fs.readFileSync("filtered"));
		new ReadableStream({start(queue) {
			for (let at = 0, size; at < bytes.length; at += size) queue.enqueue(bytes.subarray(at, at + (size = 1 + at % 11)));
			queue.close();
		}}).pipeThrough(undoDelta()).pipeTo(new WritableStream({write: (piece) => fs.appendFileSync("restored", piece)}));`)
	if filtered == string(original) || readFile(t, dir+"/restored") != string(original) {
		t.Error("the bytes were not filtered, or not restored")
	}
}
