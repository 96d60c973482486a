//go:build browser

package main

import (
	"errors"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
)

func (t *tab) awaitOfflineCopy() {
	t.Helper()
	t.want(`navigator.serviceWorker.controller?.state`, "activated")
}

func TestOfflineAndInstallable(t *testing.T) {
	h := newHost(t)
	b := newTabIn(t, chromium()) // neither the shell nor a private profile can install anything
	b.open(h.url).awaitOfflineCopy()
	for _, fault := range call(b, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("cannot be installed: %s", fault.ErrorID)
	}
	b.faulty.Store(true)
	h.goOffline()
	b.open(h.url + "#p=cokolade&a=1,1e18").wantAnswers("1 1000000000000000001")
}

func TestOfflineCopyOpensWhenTheHostIsSilent(t *testing.T) {
	for name, sent := range map[string]string{"at once": "", "half-way": "<!doctype html><title>"} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			b := newTab(t).open(h.url)
			b.awaitOfflineCopy()
			h.onRequest(func(w http.ResponseWriter, r *http.Request) bool {
				if sent != "" {
					w.Write([]byte(sent))
					w.(http.Flusher).Flush()
				}
				<-r.Context().Done()
				return true
			})
			b.open(h.url + "#p=war&a=7").wantAnswers("7")
		})
	}
}

// secondBuild builds the site again with other code and other styles.
func secondBuild(t *testing.T) string {
	wasm := t.TempDir() + "/app.wasm"
	writeFile(t, wasm, strings.ReplaceAll(readFile(t, builtWasm), "Divvy", "Other"))
	return buildWith(t, edited{os.DirFS(root), "web/style.css", ":root { --build: Other; }"}, wasm, "no such folder")
}

func TestDeployNeverMixesBuilds(t *testing.T) {
	const builds = `[text("h1"), getComputedStyle(document.body).getPropertyValue("--build") || "Divvy"]`
	h, second := newHost(t), secondBuild(t)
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

	h.onRequest(nil)
	b.open(h.url).want(builds, "Other,Other")
	b.want(`navigator.serviceWorker.getRegistration().then((r) => r.waiting?.state)`, "installed")

	// A tab of the old build can still start its worker, though the host has lost the files.
	old.fill("#input", "2\n1 1e18")
	old.wantAnswers("1 1000000000000000001")
	old.leave()
	b.leave()
	eventually(t, func() error {
		b.open(h.url)
		defer b.leave()
		if names := b.eval(`caches.keys()`); strings.Count(names, "divvy") != 1 || !strings.Contains(names, "another") {
			return errors.New("the caches are " + names)
		}
		return nil
	})
	h.goOffline()
	b.open(h.url).want(builds, "Other,Other")
}
