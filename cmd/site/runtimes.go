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

// A runtimeFile is listed in the page for web/runtimes/worker.js to download.
type runtimeFile struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
	Full int    `json:"full"` // once inflated

	content []byte
}

// addRuntimes adds what the Run tab needs from the npm packages in modules, and
// sets the template fields that name it. Without modules the fields are empty.
//
// Each package has a folder named by its content, apart from our own scripts,
// so that a deploy does not make anyone download a compiler again.
func (s *site) addRuntimes(modules string, data map[string]any) {
	data["Runtimes"], data["RuntimeFolders"], data["RuntimeScripts"] = "", "", ""
	if _, err := os.Stat(modules); errors.Is(err, fs.ErrNotExist) {
		return
	}
	own := s.folder("host", s.ownScripts())
	clang := s.folder("clang", s.npmFiles(modules, clangFiles))
	shim := s.folder("wasi", s.npmFiles(modules, shimFiles))
	pyodide := s.folder("pyodide", s.npmFiles(modules, pyodideFiles))
	if s.err != nil {
		return
	}
	s.files["runtimes/NOTICE.txt"] = s.runtimeNotice(modules)

	list, err := json.Marshal(map[string][]runtimeFile{"cpp": slices.Concat(own, clang, shim), "python": slices.Concat(own, pyodide)})
	s.check(err)
	var folders, scripts []string
	for _, files := range [][]runtimeFile{own, clang, shim, pyodide} {
		folders = append(folders, path.Dir(files[0].URL))
	}
	for _, file := range own {
		scripts = append(scripts, file.URL)
	}
	data["Runtimes"], data["RuntimeFolders"], data["RuntimeScripts"] = string(list), strings.Join(folders, " "), strings.Join(scripts, " ")
}

// folder adds files under one name, because a runtime finds its files beside its script.
func (s *site) folder(name string, files []runtimeFile) []runtimeFile {
	var digests []byte
	for _, file := range files {
		digests = append(digests, file.URL+digest(file.content)...)
	}
	for i := range files {
		file := &files[i]
		file.URL, file.Size = fmt.Sprintf("runtimes/%s-%s/%s", name, digest(digests), file.URL), len(file.content)
		s.files[file.URL] = file.content
	}
	return files
}

func (s *site) ownScripts() (files []runtimeFile) {
	for _, name := range s.glob(s.source, "web/runtimes/*.js", "web/runtimes/*.py", "web/runtimes/*.h", "web/runtimes/*.cpp") {
		content := s.read(name)
		files = append(files, runtimeFile{URL: path.Base(name), Full: len(content), content: content})
	}
	return files
}

func (s *site) npmFiles(modules string, patterns []string) (files []runtimeFile) {
	for _, name := range s.glob(os.DirFS(modules), patterns...) {
		files = append(files, s.npmFile(modules, name))
	}
	return files
}

// npmFile reads one file of a package. Scripts stay as they are, for the browser
// to import. The rest is gzipped, which takes a while and so is kept among the modules.
func (s *site) npmFile(modules, name string) runtimeFile {
	source := filepath.Join(modules, name)
	content, err := os.ReadFile(source)
	s.check(err)
	file := runtimeFile{URL: strings.Replace(path.Base(name), ".mjs", ".js", 1), Full: len(content), content: content}
	if strings.HasSuffix(file.URL, ".js") {
		return file
	}
	file.URL += ".gz"
	kept := filepath.Join(modules, ".gzipped", file.URL)
	if file.content, err = os.ReadFile(kept); err != nil {
		file.content = s.compress(content)
		partial := fmt.Sprint(kept, os.Getpid())
		s.check(errors.Join(os.MkdirAll(filepath.Dir(kept), 0o755), os.WriteFile(partial, file.content, 0o644), os.Rename(partial, kept)))
	}
	return file
}

func (s *site) runtimeNotice(modules string) []byte {
	notice := s.read("web/runtimes/NOTICE.txt")
	notice = s.appendLicences(notice, os.DirFS(modules), "@bjorn3/browser_wasi_shim/LICENSE-*", path.Base)
	return s.appendLicences(notice, s.source, "web/runtimes/licenses/*", path.Base)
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
