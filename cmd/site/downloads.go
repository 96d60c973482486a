//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

// addDownloads adds the command line for each platform, with checksums, and returns the archives' URLs.
func (s *site) addDownloads(o options) (urls []string) {
	for _, platform := range strings.Fields(o.platforms) {
		system, processor, _ := strings.Cut(platform, "/")
		env := []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}
		program, extension, pack := "divvy", "tar.gz", s.tarball
		if system == "windows" {
			program, extension, pack = "divvy.exe", "zip", s.zip
		}
		// A fixed date gives one commit the same checksums in every build.
		date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		archive := pack(fstest.MapFS{
			program:      {Mode: 0o755, ModTime: date, Data: s.compile(env, o)},
			"NOTICE.txt": {Mode: 0o644, ModTime: date, Data: s.notice(env, "divvy/cmd/divvy")},
		})
		name := fmt.Sprintf("divvy-%s-%s.%s", system, processor, extension)
		s.files["download/"+name] = archive
		s.files["download/SHA256SUMS"] = fmt.Appendf(s.files["download/SHA256SUMS"], "%x  %s\n", sha256.Sum256(archive), name)
		urls = append(urls, "download/"+name)
	}
	return urls
}

func (s *site) compile(env []string, o options) []byte {
	dir, err := os.MkdirTemp("", "divvy")
	if s.check(err); s.err != nil {
		return nil
	}
	defer os.RemoveAll(dir)
	flags := fmt.Sprintf(`-s -w -X "main.commit=%s"`, o.commit)
	if o.url != "" {
		flags += fmt.Sprintf(` -X "main.siteURL=%s"`, o.url)
	}
	file := filepath.Join(dir, "divvy")
	_, err = goTool(env, "build", "-trimpath", "-ldflags", flags, "-o", file, "divvy/cmd/divvy")
	s.check(err)
	program, err := os.ReadFile(file)
	s.check(err)
	return program
}

// tarball is for Unix, where not every unzip keeps a program executable.
func (s *site) tarball(files fs.FS) []byte {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	s.check(errors.Join(w.AddFS(files), w.Close()))
	return s.compress(archive.Bytes())
}

func (s *site) zip(files fs.FS) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	s.check(errors.Join(w.AddFS(files), w.Close()))
	return archive.Bytes()
}
