//go:build browser

package main

import (
	"math/rand/v2"
	"testing"
)

func TestAShrunkProgramNamesTheLineOfItsPanic(t *testing.T) {
	inParallel(t)
	dir := t.TempDir()
	writeFile(t, dir+"/main.go", "package main\nimport \"runtime/debug\"\nfunc main() {\ndefer func() { recover(); println(string(debug.Stack())) }()\npanic(0)\n}")
	runIn(t, dir, "env", "GOOS=js", "GOARCH=wasm", "go", "build", "-o", "main.wasm", "main.go")
	shrunk, err := shrink([]byte(readFile(t, dir+"/main.wasm")))
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, dir+"/main.wasm", string(shrunk))
	wantParts(t, "the stack", runIn(t, dir, "sh", "-c", `"$(go env GOROOT)/lib/wasm/go_js_wasm_exec" main.wasm 2>&1`), "main.go:5")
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
