//go:build !js

package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestFolderURL(t *testing.T) {
	for given, want := range map[string]string{
		"":                         "",
		"https://example.org":      "https://example.org/",
		"http://example.org/a b/":  "http://example.org/a%20b/",
		`https://example.org/"><b`: "https://example.org/%22%3E%3Cb/",
	} {
		if got, err := folderURL(given); got != want || err != nil {
			t.Errorf("%q: got %q, %v", given, got, err)
		}
	}
	for _, bad := range []string{"example.org/divvy", "https://", "ftp://example.org", "https://example.org/?a", "https://example.org/#p=war"} {
		if got, err := folderURL(bad); err == nil {
			t.Errorf("%q: got %q", bad, got)
		}
	}
}

func TestTrimRefusesAnotherGoApp(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"go.mod":               {Data: []byte("module divvy\ngo 1.26\nrequire " + goApp + " v9.8.1\nreplace " + goApp + " => ./newer")},
		"newer/go.mod":         {Data: []byte("module " + goApp)},
		"newer/pkg/app/app.go": {Data: []byte("package app")},
	}); err != nil {
		t.Fatal(err)
	}
	if err := trim(); err == nil || !strings.Contains(err.Error(), "v9.8.1") {
		t.Errorf("got %v", err)
	}
}
