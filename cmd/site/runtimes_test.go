//go:build browser

package main

import (
	_ "embed"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
)

// rightC is accepted on runTab.
const rightC = "#include <stdio.h>\nint main() { puts(\"2 2 6 36\"); }"

//go:embed testdata/escape.py
var escapeProgram string

// escape returns a program that is accepted on runTab only if it cannot reach the site at url.
func escape(url string) string { return strings.ReplaceAll(escapeProgram, "URL", url+"escaped.js") }

// servePlainly has the host send no policy, and no type but those of a page's own three.
// It shows each request to see first, which may answer it.
func (h *host) servePlainly(see func(http.ResponseWriter, *http.Request) (handled bool)) {
	h.change(func() {
		dir := h.dir
		h.intercept = func(w http.ResponseWriter, r *http.Request) bool {
			if see(w, r) {
				return true
			}
			if !strings.Contains("/ .html .css .js .svg", filepath.Ext(r.URL.Path)) {
				w.Header().Set("Content-Type", "application/octet-stream")
			}
			w.Header().Set("Cache-Control", "no-store")
			http.StripPrefix(subPath, http.FileServer(http.Dir(dir))).ServeHTTP(w, r)
			return true
		}
	})
}

func TestAProgramReachesNothingWithoutAPolicy(t *testing.T) {
	h := newHost(t)
	h.servePlainly(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, "escaped") {
			t.Error("the program reached the server")
		}
		return false
	})
	b := newTab(t).open(h.url + runTab)
	b.start(escape(h.url), "Run on this input")
	b.wantVerdict("accepted")
	b.want(`Promise.all([caches.has("escaped"), indexedDB.databases()])`, "false,")
}

// An edited is the project's files with a line added to one.
type edited struct {
	fs.FS
	name, line string
}

func (e edited) Open(name string) (fs.File, error) {
	if name != e.name {
		return e.FS.Open(name)
	}
	text, err := fs.ReadFile(e.FS, name)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{name: {Data: append(text, e.line...)}}.Open(name)
}

func buildWith(t *testing.T, source fs.FS, wasm, modules string) string {
	dir := t.TempDir()
	if err := build(source, options{wasm: wasm, tester: root + "/bin/tester.wasm", modules: modules}, dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestRuntimesAreFetchedOnce(t *testing.T) {
	h, b := newHost(t), newTab(t)
	runBoth := func() {
		t.Helper()
		for _, code := range []string{rightC, rightPython} {
			b.start(code, "Run on this input")
			b.wantVerdict("accepted")
		}
	}
	tryAgain := func() {
		t.Helper()
		b.click("Try again")
		b.want(`$("#run-verdict [role=alert]")`, "null")
		b.wantVerdict("accepted")
	}
	forbid := func(when, allowed string) {
		h.servePlainly(func(_ http.ResponseWriter, r *http.Request) bool {
			if strings.Contains(r.URL.Path, "/runtimes/") && !strings.Contains(r.URL.Path, allowed) {
				t.Errorf("%s fetches %s", when, r.URL.Path)
			}
			return false
		})
	}
	forbid("a first visit", "nothing")
	b.open(h.url + runTab).awaitOfflineCopy()
	leftOpen := newTab(t).open(h.url + runTab)
	leftOpen.awaitOfflineCopy()

	// A damaged file is not kept, though it has the right size. Then the host inflates the files on the way, as some do.
	var mended atomic.Bool
	h.servePlainly(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, "python_stdlib") && !mended.Load() {
			content, _ := os.ReadFile(dist + "/" + strings.TrimPrefix(r.URL.Path, subPath))
			content[len(content)/2]++
			w.Write(content)
			return true
		}
		if strings.Contains(r.URL.Path, "/pyodide-") && strings.HasSuffix(r.URL.Path, ".gz") {
			w.Header().Set("Content-Encoding", "gzip")
		}
		return false
	})
	b.start(rightPython, "Run on this input")
	b.wantText("#run-verdict [role=alert]", "arrived damaged")
	mended.Store(true)
	tryAgain()

	// An interrupted download goes on from the part that failed.
	var fetched sync.Map
	mended.Store(false)
	b.faulty.Store(true)
	h.servePlainly(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "llvm.core.wasm.5.gz") && !mended.Load() {
			panic(http.ErrAbortHandler)
		}
		if _, twice := fetched.LoadOrStore(r.URL.Path, true); twice && strings.Contains(r.URL.Path, "/clang-") {
			t.Errorf("%s is fetched twice", r.URL.Path)
		}
		return false
	})
	b.start(rightC+"\n", "Run on this input")
	b.wantText("#run-verdict [role=alert]", "could not be loaded")
	mended.Store(true)
	tryAgain()

	// A deploy changes our own scripts. They are ready for offline use without a run.
	second := buildWith(t, edited{os.DirFS(root), "web/runtimes/run.js", "// edited"}, builtWasm, root+"/.cache/runtimes/node_modules")
	h.change(func() { h.dir = second })
	forbid("a deploy", "/host-")
	b.open(h.url+runTab).want(`navigator.serviceWorker.getRegistration().then((r) => r.waiting?.state)`, "installed")

	// A page from before it has lost its files.
	h.onRequest(nil)
	leftOpen.faulty.Store(true)
	leftOpen.start(rightPython, "Run on this input")
	leftOpen.wantText("#run-verdict [role=alert]", "has been updated")
	leftOpen.eval(`window.leaving = true`)
	leftOpen.click("Reload")
	leftOpen.live().want(`$("#code").value`, rightPython)

	h.goOffline()
	b.open(h.url + runTab)
	runBoth()
}

func TestTheCompilerIsKeptWholeWithItsCode(t *testing.T) {
	const cache = `(await caches.open("divvy-runtimes " + new URL(".", location)))`
	const kept = `(await ` + cache + `.keys()).filter(({url}) => url.includes("llvm.core.wasm"))`
	const names = kept + `.map(({url}) => url.split("/").pop()).sort()`
	h, b := newHost(t), newTab(t)
	visit := func() {
		t.Helper()
		b.open(h.url + runTab).awaitOfflineCopy()
		b.start(rightC, "Run on this input")
		b.wantVerdict("accepted")
		b.fill("#code", "#")
	}
	visit()
	b.want(names, "llvm.core.wasm,llvm.core.wasm.saved-by")
	h.onRequest(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, "llvm.core.wasm") {
			t.Error("a later visit fetches ", r.URL.Path)
		}
		return false
	})

	// After the browser is updated, the code is saved again.
	const savedBy = kept + `.find(({url}) => url.endsWith("saved-by"))`
	const version = `(await ` + cache + `.match(` + savedBy + `)).text()`
	current := b.eval(version)
	b.eval(cache + `.put(` + savedBy + `, new Response("an older version"))`)
	visit()
	b.want(version, current)

	// Without the service worker, the host is not asked for what only the cache has.
	b.inject(`if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {}`)
	b.eval(`(await navigator.serviceWorker.ready).unregister()`)
	b.open(h.url+runTab).want(`navigator.serviceWorker.controller`, "null")
	b.start(rightC, "Run on this input")
	b.wantVerdict("accepted")
}

func TestASiteBuiltWithoutNpmSaysSo(t *testing.T) {
	h := newHost(t)
	h.dir = buildWith(t, os.DirFS(root), builtWasm, "no such folder")
	b := newTab(t).open(h.url + runTab)
	b.wantText("#run-verdict", "built without")
	b.fill("#code", "int main() {}")
	b.want(`[$("#code").value, $(".pce-line")]`, "int main() {},")
	b.awaitOfflineCopy()
}

func TestNoFileIsTooLargeForAHost(t *testing.T) {
	files, _ := filepath.Glob(dist + "/runtimes/*/*")
	if len(files) == 0 {
		t.Fatal("dist has no runtimes: run make runtimes site")
	}
	assets, _ := filepath.Glob(dist + "/assets/*")
	for _, name := range append(files, assets...) {
		if info, err := os.Stat(name); err != nil || info.Size() > 10e6 {
			t.Errorf("%s is over 10 MB (%v)", name, err)
		}
	}
}
