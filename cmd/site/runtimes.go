//go:build !js

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// The files that the page uses of each npm package.
var (
	clangFiles   = []string{"@yowasp/clang/gen/*"}
	shimFiles    = []string{"@bjorn3/browser_wasi_shim/dist/*.js"}
	pyodideFiles = []string{"pyodide/*.mjs", "pyodide/*.wasm", "pyodide/*.zip", "pyodide/pyodide-lock.json"}
)

// partSize is the most that a file of the site holds, before gzip. Netlify may refuse a file over 10 MB.
const partSize = 8e6

// A runtimeFile is listed in the page for web/runtimes/download.js to download.
type runtimeFile struct {
	URL     string `json:"url"`
	Size    int    `json:"size"`
	Full    int    `json:"full"`    // once inflated
	Digests string `json:"digests"` // as it is stored and, since some hosts inflate it on the way, as that gives it

	content []byte
}

func plainFile(name string, content []byte) runtimeFile {
	return runtimeFile{URL: name, Size: len(content), Full: len(content), Digests: digest(content), content: content}
}

// addRuntimes adds what the Run tab needs from the npm packages, and
// sets the template fields that name it. Without the packages the fields are empty.
//
// Each package has a folder named by its content, apart from our own scripts and the tester,
// so that a deploy does not make anyone download a compiler again.
func (s *site) addRuntimes(o options, data map[string]any) {
	data["Runtimes"], data["RuntimeFolders"], data["OwnRuntimeFiles"], data["Editor"] = "", "", "", ""
	if _, err := os.Stat(o.modules); errors.Is(err, fs.ErrNotExist) {
		return
	}
	data["Editor"] = s.addEditor(o.modules)
	own := s.folder("host", s.ownScripts())
	tester := s.folder("tester", gzippedParts("tester.wasm", s.readWasm(o.tester), s.compress))
	clang := s.folder("clang", s.npmFiles(o.modules, clangFiles))
	shim := s.folder("wasi", s.npmFiles(o.modules, shimFiles))
	pyodide := s.folder("pyodide", s.npmFiles(o.modules, pyodideFiles))
	if s.err != nil {
		return
	}
	s.files["runtimes/NOTICE.txt"] = s.runtimeNotice(o.modules)

	list, err := json.Marshal(map[string][]runtimeFile{"cpp": slices.Concat(own, tester, clang, shim), "python": slices.Concat(own, tester, pyodide)})
	s.check(err)
	var folders, ours []string
	for _, files := range [][]runtimeFile{own, tester, clang, shim, pyodide} {
		folders = append(folders, path.Dir(files[0].URL))
	}
	for _, file := range slices.Concat(own, tester) {
		ours = append(ours, file.URL)
	}
	data["Runtimes"], data["RuntimeFolders"], data["OwnRuntimeFiles"] = string(list), strings.Join(folders, " "), strings.Join(ours, " ")
}

// folder adds files under one name, because a runtime finds its files beside its script.
func (s *site) folder(name string, files []runtimeFile) []runtimeFile {
	var digests []byte
	for _, file := range files {
		digests = append(digests, file.URL+file.Digests...)
	}
	for i := range files {
		file := &files[i]
		file.URL = fmt.Sprintf("runtimes/%s-%s/%s", name, digest(digests), file.URL)
		s.files[file.URL] = file.content
	}
	return files
}

func (s *site) ownScripts() (files []runtimeFile) {
	for _, name := range s.glob(s.source, "web/runtimes/*.js", "web/runtimes/*.py", "web/runtimes/*.h", "web/runtimes/*.cpp") {
		files = append(files, plainFile(path.Base(name), s.read(name)))
	}
	return files
}

// npmFiles reads the files of a package. Scripts stay as they are, for the browser to import. The rest is cut into gzipped parts.
func (s *site) npmFiles(modules string, patterns []string) (files []runtimeFile) {
	for _, source := range s.glob(os.DirFS(modules), patterns...) {
		content, err := os.ReadFile(filepath.Join(modules, source))
		s.check(err)
		name := strings.Replace(path.Base(source), ".mjs", ".js", 1)
		if strings.HasSuffix(name, ".js") {
			files = append(files, plainFile(name, content))
			continue
		}
		files = append(files, gzippedParts(name, content, func(part []byte) []byte { return s.compressOnce(modules, part) })...)
	}
	return files
}

func gzippedParts(name string, content []byte, compress func([]byte) []byte) (parts []runtimeFile) {
	for part := range slices.Chunk(content, partSize) {
		file := plainFile(fmt.Sprintf("%s.%d.gz", name, len(parts)+1), compress(part))
		file.Full, file.Digests = len(part), file.Digests+" "+digest(part)
		parts = append(parts, file)
	}
	return parts
}

// compressOnce keeps its result among the modules, as a compiler takes a while.
func (s *site) compressOnce(modules string, content []byte) []byte {
	kept := filepath.Join(modules, ".gzipped", digest(content))
	packed, err := os.ReadFile(kept)
	if err != nil {
		packed = s.compress(content)
		partial := fmt.Sprint(kept, os.Getpid())
		s.check(errors.Join(os.MkdirAll(filepath.Dir(kept), 0o755), os.WriteFile(partial, packed, 0o644), os.Rename(partial, kept)))
	}
	return packed
}

func (s *site) runtimeNotice(modules string) []byte {
	notice := s.read("web/runtimes/NOTICE.txt")
	notice = s.appendLicences(notice, os.DirFS(modules), "@bjorn3/browser_wasi_shim/LICENSE-*", path.Base)
	notice = s.appendLicences(notice, os.DirFS(modules), "prism-code-editor/LICENSE", path.Dir)
	// The other packages bring none.
	return s.appendLicences(notice, s.source, "web/runtimes/licenses/*", func(name string) string { return strings.TrimSuffix(path.Base(name), ".txt") })
}

// glob returns the names that match each pattern in turn. A pattern without a match is an error.
func (s *site) glob(in fs.FS, patterns ...string) (names []string) {
	for _, pattern := range patterns {
		matches, err := fs.Glob(in, pattern)
		if err == nil && len(matches) == 0 {
			err = fmt.Errorf("no file matches %s", pattern)
		}
		s.check(err)
		names = append(names, matches...)
	}
	return names
}
