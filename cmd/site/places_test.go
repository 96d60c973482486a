//go:build browser

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"
)

// npx serve answers a folder without its slash, and some hosts even redirect to that.
func TestAddressWithoutItsFinalSlash(t *testing.T) {
	for _, redirects := range []bool{false, true} {
		h, b := newHost(t), newTab(t)
		bare := strings.TrimSuffix(h.url, "/")
		h.onRequest(func(w http.ResponseWriter, r *http.Request) bool {
			if redirects && r.URL.Path == subPath {
				http.Redirect(w, r, bare, http.StatusFound)
				return true
			}
			if r.URL.Path+"/" == subPath {
				r.URL.Path = subPath
			}
			return false
		})
		b.faulty.Store(true) // the first try at each asset fails
		b.open(bare + "#p=war&a=1e17,3e17").wantAnswers("100000000000000000 400000000000000000")
		b.want(`location.href.split("#")[0]`, h.url)
		b.want(`getComputedStyle($("#loader")).display`, "none")
		b.want(`navigator.serviceWorker.getRegistration("./").then((r) => r.active.state)`, "activated")
		h.goOffline()
		b.open(h.url + "#p=war&a=7").wantAnswers("7")
	}
}

func TestAPageWithAnotherNameKeepsIt(t *testing.T) {
	h := newHost(t)
	h.onRequest(func(_ http.ResponseWriter, r *http.Request) bool {
		r.URL.Path = strings.TrimSuffix(r.URL.Path, "index")
		return false
	})
	b := newTab(t).open(h.url + "index#p=war&a=7")
	b.wantAnswers("7")
	b.want(`location.href.split("#")[0]`, h.url+"index")
}

func TestProgressEndsAtOne(t *testing.T) {
	for _, encoding := range []string{"identity", "gzip"} {
		h := newHost(t)
		parsed := make(chan struct{})
		h.onWasm(func(w http.ResponseWriter, _ *http.Request) bool {
			<-parsed
			w.Header().Set("Content-Encoding", encoding)
			return false
		})
		b := newTab(t).visit(h.url + "#p=war&a=7")
		close(parsed)
		b.wantAnswers("7")
		b.want(`$("#loader-bar").getAttribute("value")`, 1)
	}
}

func TestASandboxedEmbedNamesTheSandbox(t *testing.T) {
	// Nothing reaches into a sandboxed frame, so its page gets a script that reports.
	page := readFile(t, dist+"/index.html") + `<script>
		setInterval(() => parent.postMessage(document.querySelector("[role=alert], .embedded")?.textContent, "*"), 20)</script>`
	h := newHost(t)
	h.onRequest(func(w http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == subPath {
			fmt.Fprint(w, page)
		}
		return r.URL.Path == subPath
	})
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<!doctype html><p></p><script>onmessage = ({data}) => { document.querySelector("p").textContent = data; }</script>
			<iframe sandbox="%s" src="%s#p=war&a=1e17,3e17&embed=1"></iframe>`, r.FormValue("sandbox"), h.url)
	}))
	defer blog.Close()
	b := newTab(t)
	b.faulty.Store(true)
	b.visit(blog.URL+"?sandbox=allow-scripts").wantText("p", "must add allow-same-origin")
	b.visit(blog.URL+"?sandbox=allow-scripts+allow-same-origin").wantText("p", "Why k =")
}

func TestAFileSaysThatItNeedsAServer(t *testing.T) {
	file, err := filepath.Abs(dist + "/index.html")
	b := newTab(t)
	b.must(err)
	b.faulty.Store(true)
	b.visit((&url.URL{Scheme: "file", Path: file}).String()).wantText("[role=alert]", "cannot run from a file")
}

func TestAPolicyThatForbidsWasmIsNamed(t *testing.T) {
	h, b := newHost(t), newTab(t)
	h.servePlainly(func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		return false
	})
	b.faulty.Store(true)
	b.visit(h.url).wantText("[role=alert]", "Content Security")
}
