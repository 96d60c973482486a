//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"divvy/app"
)

const description = "Paste an input for Čokolade (COCI) or Preparing for War (Baekjoon). " +
	"Get the answers, see why they are right, and find the bug in yours."

// A site is a build in the making. It keeps the first error, for build to check once.
type site struct {
	source fs.FS
	files  map[string][]byte
	err    error
}

// options are the flags of site build.
type options struct{ wasm, tester, modules, url, platforms, commit string }

// build writes the static site to dir, from the project's files in source.
// Every URL in it is relative, and every asset is named by its content.
func build(source fs.FS, o options, dir string) error {
	var err error
	if o.url, err = folderURL(o.url); err != nil {
		return err
	}
	s := site{source: source, files: map[string][]byte{}}
	wasm := s.readWasm(o.wasm)
	packed := s.compress(delta(wasm))
	data := map[string]any{
		"Description": description, "URL": o.url, "Page": app.Prerender(), "PackedSize": len(packed), "FullSize": len(wasm),

		"Wasm":    s.asset("app.delta.wasm.gz", packed),
		"Runtime": s.minified("wasm_exec.js", s.read("wasm_exec.js")),
		"Boot":    s.minified("boot.js", slices.Concat(s.read("web/delta.js"), s.read("web/early.js"), s.read("web/boot.js"))),
		"Worker":  s.minified("worker.js", s.read("web/worker.js")),
		"Style":   s.minified("style.css", s.styles()),
		"Favicon": s.asset("icon.svg", s.read("web/icon.svg")),
		"Icon":    s.asset("icon.png", s.read("web/icon.png")),
	}
	data["Assets"] = strings.Join(slices.Sorted(maps.Keys(s.files)), " ")
	s.addRuntimes(o, data)
	data["Downloads"] = strings.Join(s.addDownloads(o), " ")
	s.files["NOTICE.txt"] = s.siteNotice()
	data["Version"] = digest(fmt.Append(s.read("web/index.html"), data["Assets"], data["Editor"], o.url, data["RuntimeFolders"], data["Downloads"]))
	for _, name := range []string{"index.html", "sw.js", "manifest.webmanifest"} {
		s.render(name, data)
	}
	if s.err != nil {
		return s.err
	}
	return s.write(dir)
}

// folderURL checks the site's address, if there is one, and returns it escaped and with a final slash.
func folderURL(address string) (string, error) {
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || strings.ContainsAny(address, "?#") {
		return "", fmt.Errorf("the site's URL is %q, and should be like https://example.org/divvy/", address)
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

func (s *site) check(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *site) read(name string) []byte {
	content, err := fs.ReadFile(s.source, name)
	s.check(err)
	return content
}

func (s *site) readWasm(file string) []byte {
	module, err := os.ReadFile(file)
	s.check(err)
	module, err = shrink(module)
	s.check(err)
	return module
}

// styles joins the page's stylesheet, those of its tabs, and that of the pictures.
func (s *site) styles() []byte {
	const first = "web/style.css"
	sheet := s.read(first)
	for _, name := range s.glob(s.source, "web/*.css", "app/internal/svg/picture.css") {
		if name != first {
			sheet = append(sheet, s.read(name)...)
		}
	}
	return sheet
}

func (s *site) compress(content []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // fails only for a bad level
	_, err := w.Write(content)
	s.check(errors.Join(err, w.Close()))
	return packed.Bytes()
}

// asset adds a file that may be cached for ever, and returns its URL.
func (s *site) asset(name string, content []byte) string {
	stem, extension, _ := strings.Cut(name, ".")
	name = fmt.Sprintf("assets/%s-%s.%s", stem, digest(content), extension)
	s.files[name] = content
	return name
}

func digest(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

func (s *site) render(name string, data map[string]any) {
	var text bytes.Buffer
	t, err := template.ParseFS(s.source, "web/"+name)
	if err == nil {
		err = t.Option("missingkey=error").Execute(&text, data)
	}
	s.check(err)
	s.files[name] = text.Bytes()
}

// write replaces the folders of an earlier build, and leaves other files alone.
func (s *site) write(dir string) error {
	for _, folder := range []string{"assets", "runtimes", "download"} {
		if err := os.RemoveAll(filepath.Join(dir, folder)); err != nil {
			return err
		}
	}
	for name, content := range s.files {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
