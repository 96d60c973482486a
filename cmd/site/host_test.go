//go:build browser

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
)

const (
	root      = "../.."
	dist      = root + "/dist"
	builtWasm = root + "/bin/app.wasm"
	subPath   = "/some/sub path/"
)

type netlifyConfig struct {
	Build struct {
		Command, Publish string
		Environment      map[string]string
	}
	Context map[string]struct{ Command string }
	Headers []struct {
		For    string
		Values map[string]string
	}
}

func readNetlifyConfig(tb testing.TB) (config netlifyConfig) {
	meta, err := toml.DecodeFile(root+"/netlify.toml", &config)
	if err != nil || len(meta.Undecoded()) > 0 {
		tb.Fatal(err, meta.Undecoded())
	}
	return config
}

// A host serves a build from a sub-path, under the policy that netlify.toml
// sets. Like the plainest file server, it compresses nothing and sets no cache headers.
type host struct {
	url string

	sync.Mutex
	dir       string
	intercept func(http.ResponseWriter, *http.Request) (handled bool)
	pace      time.Duration // for each byte, shared by all requests
	free      time.Time     // when the bytes so far will have been sent
	sent      int
}

func newHost(tb testing.TB) *host {
	inParallel(tb)
	if _, err := os.Stat(dist + "/index.html"); err != nil {
		tb.Fatal("run make build first: ", err)
	}
	h := &host{dir: dist}
	headers := readNetlifyConfig(tb).Headers[0].Values
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.Lock()
		dir, intercept := h.dir, h.intercept
		h.Unlock()
		if intercept != nil && intercept(w, r) {
			return
		}
		for name, value := range headers {
			w.Header().Set(name, value)
		}
		// Two builds can be made within the second that a modification time resolves.
		r.Header.Del("If-Modified-Since")
		r.URL.Path = strings.TrimSuffix(r.URL.Path, "index.html") // or the file server would redirect
		http.StripPrefix(subPath, http.FileServer(http.Dir(dir))).ServeHTTP(meteredWriter{w, h}, r)
	}))
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.url = server.URL + strings.ReplaceAll(subPath, " ", "%20")
	return h
}

// change alters the host between requests.
func (h *host) change(f func()) {
	h.Lock()
	defer h.Unlock()
	f()
}

// onRequest has handle see every request first, unless it is nil.
func (h *host) onRequest(handle func(http.ResponseWriter, *http.Request) (handled bool)) {
	h.change(func() { h.intercept = handle })
}

// onWasm has handle see the request for the program first.
func (h *host) onWasm(handle func(http.ResponseWriter, *http.Request) (handled bool)) {
	h.onRequest(func(w http.ResponseWriter, r *http.Request) bool {
		return strings.HasSuffix(r.URL.Path, ".wasm.gz") && handle(w, r)
	})
}

// hold delays the files with a text in their names until the returned function is called.
func (h *host) hold(name string) (release func()) {
	released := make(chan struct{})
	h.onRequest(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, name) {
			select {
			case <-released:
			case <-r.Context().Done():
			}
		}
		return false
	})
	return func() { close(released) }
}

func (h *host) holdWasm() (release func()) { return h.hold(".wasm.gz") }

// goOffline drops every connection, for the page and its workers alike.
func (h *host) goOffline() {
	h.onRequest(func(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) })
}

type meteredWriter struct {
	http.ResponseWriter
	host *host
}

func (w meteredWriter) Write(data []byte) (int, error) {
	var due time.Time
	w.host.change(func() {
		if time.Since(w.host.free) > 20*time.Millisecond { // the line has been idle
			w.host.free = time.Now()
		}
		w.host.sent += len(data)
		w.host.free = w.host.free.Add(w.host.pace * time.Duration(len(data)))
		due = w.host.free
	})
	time.Sleep(time.Until(due))
	return w.ResponseWriter.Write(data)
}
