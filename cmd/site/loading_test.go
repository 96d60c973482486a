//go:build browser

package main

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const answersShown = `$("#results")?.checkVisibility({visibilityProperty: true}) ?? false`

func TestNothingMovesWhenTheAppTakesOver(t *testing.T) {
	const layout = `JSON.stringify([...document.querySelectorAll(".page :is(button, textarea, tr, pre, h2, p)")]
		.map((e) => e.getBoundingClientRect()).filter((r) => r.width > 1 && r.top < innerHeight)
		.map((r) => [r.x, r.y, r.width, r.height].map(Math.round)))`
	for _, width := range []int64{1280, 375} {
		h := newHost(t)
		release := h.holdWasm()
		b := newTab(t)
		b.do(chromedp.EmulateViewport(width, 900))
		b.visit(h.url).wantAnswers(sampleAnswers)
		b.want(answersShown, true)
		b.want(`$("#loader").checkVisibility()`, true)
		before := b.eval(layout)
		release()
		b.live().want(layout, before)
	}
}

func TestALinkNeverShowsTheSample(t *testing.T) {
	h := newHost(t)
	release := h.holdWasm()
	b := newTab(t).visit(h.url + "#p=war&a=7")
	b.want(answersShown, false)
	b.want(`$("#input").value`, "")
	release()
	b.wantAnswers("7")
}

func TestTextTypedEarlyIsKept(t *testing.T) {
	h := newHost(t)
	release := h.holdWasm()
	b := newTab(t).visit(h.url)
	b.fill("#input", "3\n1 2")
	b.want(answersShown, false)
	release()
	b.live().press(" 5")
	b.wantAnswers("1 3 6")
}

func TestFailedDownloadCanBeRetried(t *testing.T) {
	h := newHost(t)
	h.onWasm(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
	b := newTab(t)
	b.faulty.Store(true)
	b.visit(h.url).wantText("[role=alert]", "could not be downloaded")
	b.fill("#input", thirdSample)
	h.change(func() { h.intercept = nil })
	b.click("Try again")
	b.wantAnswers(thirdAnswers)
}

func TestHostThatInflatesTheDownload(t *testing.T) {
	h := newHost(t)
	h.onWasm(func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Content-Encoding", "gzip")
		return false
	})
	newTab(t).open(h.url + "#p=war&a=7").wantAnswers("7")
}

func TestLimitedBrowsers(t *testing.T) {
	h := newHost(t)
	b := newTab(t)
	b.inject(`for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {configurable: true, get() { throw new Error("blocked"); }})`)
	b.open(h.url).fill("#input", thirdSample)
	b.wantAnswers(thirdAnswers)
	b.wantText("[role=status]", "not saving drafts")

	b.inject(`delete window.WebAssembly`)
	b.visit(h.url).wantText("[role=alert]", "needs WebAssembly")
}

func (t *tab) awaitOfflineCopy() {
	t.Helper()
	t.want(`navigator.serviceWorker.controller?.state`, "activated")
}

func TestOfflineAndInstallable(t *testing.T) {
	h := newHost(t)
	b := newTabIn(t) // a private profile cannot install anything
	b.open(h.url).awaitOfflineCopy()
	for _, fault := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("cannot be installed: %s", fault.ErrorID)
	}
	b.faulty.Store(true)
	h.goOffline()
	b.open(h.url + "#p=cokolade&a=1,1e18").wantAnswers("1 1000000000000000001")
}

// secondBuild builds the site again with other code and other styles.
func secondBuild(t *testing.T) string {
	source, out := t.TempDir(), t.TempDir()
	for _, dir := range []string{"app", "solver", "web", "cmd"} {
		if err := os.CopyFS(filepath.Join(source, dir), os.DirFS(filepath.Join(root, dir))); err != nil {
			t.Fatal(err)
		}
	}
	for name, edit := range map[string]*strings.Replacer{
		"go.mod": strings.NewReplacer(), "go.sum": strings.NewReplacer(), "Makefile": strings.NewReplacer("build -url '$(SITE_URL)'", "build "+out),
		"app/region_masthead.go": strings.NewReplacer(`"Divvy"`, `"Second"`), "web/style.css": strings.NewReplacer(":root {", ":root { --build: Second;"),
	} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(source, name), []byte(edit.Replace(string(text))), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	cache, err := filepath.Abs(root + "/.cache") // so that it installs nothing
	if err := errors.Join(err, os.Symlink(cache, filepath.Join(source, ".cache"))); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("make", "-C", source, "site").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return out
}

func TestDeployNeverMixesBuilds(t *testing.T) {
	const builds = `[text("h1"), getComputedStyle(document.body).getPropertyValue("--build") || "Divvy"]`
	second, h := secondBuild(t), newHost(t)
	old := newTab(t).open(h.url)
	old.awaitOfflineCopy()
	old.eval(`caches.open("another site's")`)
	h.change(func() { h.dir = second })

	// A visit to the new build that fails half-way leaves the old one whole.
	h.onWasm(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
	b := old.sibling()
	b.faulty.Store(true)
	b.visit(h.url).wantText("[role=alert]", "could not be downloaded")
	h.goOffline()
	b.open(h.url).want(builds, "Divvy,Divvy")

	h.change(func() { h.intercept = nil })
	b.open(h.url).want(builds, "Second,Second")
	b.want(`navigator.serviceWorker.getRegistration().then((r) => r.waiting?.state)`, "installed")

	// A tab of the old build can still start its worker, though the host has lost the files.
	old.fill("#input", "2\n1 1e18")
	old.wantAnswers("1 1000000000000000001")
	old.visit("about:blank")
	b.visit("about:blank")
	eventually(t, func() error {
		b.open(h.url)
		defer b.visit("about:blank")
		if names := b.eval(`caches.keys()`); strings.Count(names, "divvy") != 1 || !strings.Contains(names, "another") {
			return errors.New("the caches are " + names)
		}
		return nil
	})
	h.goOffline()
	b.open(h.url).want(builds, "Second,Second")
}

func TestNetlifyBuildsWithOurGo(t *testing.T) {
	config := readNetlifyConfig(t)
	module, err := os.ReadFile(root + "/go.mod")
	if version := config.Build.Environment["GO_VERSION"]; err != nil || !strings.Contains(string(module), "\ngo "+version[:len("1.26")]) {
		t.Errorf("netlify.toml has Go %s, and go.mod another (%v)", version, err)
	}
}
