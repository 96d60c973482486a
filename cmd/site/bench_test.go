//go:build browser

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"divvy/solver"
	"divvy/solver/problem"
)

func gzipped(b *testing.B, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

// emptyPage has a host serve an empty go-app page at its best: gzipped, typed
// for streaming, and with no other file than Go's shim. It returns the wasm's size.
func emptyPage(b *testing.B, h *host) int {
	dir := b.TempDir()
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, "empty.wasm"), "./testdata/empty")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	wasm := gzipped(b, filepath.Join(dir, "empty.wasm"))
	shim, err := os.ReadFile(root + "/wasm_exec.js")
	if err != nil {
		b.Fatal(err)
	}
	for name, content := range map[string]string{
		"empty.wasm.gz": string(wasm),
		"index.html":    `<!doctype html><script src="boot.js"></script><body><div></div>`,
		"boot.js": string(shim) + `window.goappGetenv = (key) => key === "GOAPP_ROOT_PREFIX" ? decodeURI(location.pathname.slice(0, -1)) : "";
			const go = new Go();
			WebAssembly.instantiateStreaming(fetch("empty.wasm.gz"), go.importObject).then((r) => go.run(r.instance));`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	h.change(func() { h.dir = dir })
	h.onWasm(func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Type", "application/wasm")
		return false
	})
	return len(wasm)
}

func median(samples []float64) float64 {
	slices.Sort(samples)
	return samples[len(samples)/2]
}

func (t *tab) number(expression string) float64 {
	n, err := strconv.ParseFloat(t.eval(expression), 64)
	t.must(err)
	return n
}

// close shuts the tab and lets its process end, so that it takes no time from the next round.
func (t *tab) close() {
	t.must(chromedp.Cancel(t.ctx))
	time.Sleep(time.Second)
}

// BenchmarkFirstVisit opens a link in a new profile, over a line of 10 Mbit/s.
func BenchmarkFirstVisit(b *testing.B) {
	for _, name := range []string{"empty", "divvy"} {
		b.Run(name, func(b *testing.B) {
			h, ready, size := newHost(b), `text("#answer") === "`+thirdAnswers+`"`, 0
			if name == "empty" {
				ready, size = `$("#ready")`, emptyPage(b, h)
			}
			var times []float64
			for b.Loop() {
				h.change(func() { h.sent, h.pace = 0, 800*time.Nanosecond })
				t := newTab(b)
				t.faulty.Store(name == "empty") // it has no icon
				t.inject(`window.ready = new Promise((done) => new MutationObserver(() => ` + ready + ` && done(performance.now()))
					.observe(document, {subtree: true, childList: true}))`)
				t.visit(h.url + "#p=cokolade&a=12,16,95,96,138,56,205,84")
				times = append(times, t.number(`ready`))
				if name == "divvy" {
					t.awaitOfflineCopy()
					h.change(func() { size = max(size, h.sent) })
				}
				t.close()
			}
			b.ReportMetric(median(times), "ms")
			b.ReportMetric(float64(size), "bytes")
		})
	}
}

// BenchmarkPrerender sums all that a first visit fetches but the wasm, which is more than the first paint needs.
func BenchmarkPrerender(b *testing.B) {
	h, fetched := newHost(b), map[string]bool{}
	h.onRequest(func(_ http.ResponseWriter, r *http.Request) bool {
		h.change(func() { fetched[cmp.Or(strings.TrimPrefix(r.URL.Path, subPath), "index.html")] = true })
		return false
	})
	for b.Loop() {
		newTab(b).open(h.url).awaitOfflineCopy()
	}
	size := 0
	h.change(func() {
		for name := range fetched {
			if !strings.HasSuffix(name, ".wasm.gz") {
				size += len(gzipped(b, filepath.Join(dist, name)))
			}
		}
	})
	b.ReportMetric(float64(size), "bytes")
}

// BenchmarkEdit times a new full-size input, from its event to the frame after its answers.
// Each round has a new profile, so its first edit is the first of a visit.
func BenchmarkEdit(b *testing.B) {
	const edit = `new Promise((done) => {
		const start = performance.now();
		new MutationObserver(() => $("#answer")?.textContent === %s &&
			requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))))
			.observe($("#panels"), {subtree: true, childList: true, characterData: true});
		$("#input").value = %s;
		$("#input").dispatchEvent(new Event("input"));
	})`
	for _, p := range solver.Problems() {
		b.Run(p.ID, func(b *testing.B) {
			h := newHost(b)
			var first, later []float64
			for seed := uint64(0); b.Loop(); seed++ {
				t := newTab(b).open(h.url + "#p=" + p.ID)
				t.awaitOfflineCopy()
				var times []float64
				for _, shape := range p.Shapes[:3] {
					values, _ := p.Generate(problem.Recipe{Shape: shape.Name, N: p.Contest.N, Max: p.Contest.Max, Seed: seed})
					answers, _ := p.Solve(values, "", nil)
					time.Sleep(200 * time.Millisecond)
					times = append(times, t.number(script(edit, p.FormatOutput(answers), problem.FormatInput(values))))
				}
				first, later = append(first, times[0]), append(later, times[1:]...)
				t.close()
			}
			b.ReportMetric(median(first), "first-ms")
			b.ReportMetric(median(later), "ms")
		})
	}
}
