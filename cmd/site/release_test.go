//go:build browser

package main

import (
	"archive/zip"
	"crypto/sha256"
	"debug/pe"
	"fmt"
	"io/fs"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func wantParts(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q", what, part)
		}
	}
}

// One release serves all these checks, as it takes a while. BSD make runs it, since every other test uses GNU make.
func TestRelease(t *testing.T) {
	inParallel(t)
	const given, address = `https://example.org/R&amp;D's "best"`, `https://example.org/R&amp;D%27s%20%22best%22/`
	project, own := copyProject(t), fmt.Sprintf("divvy-%s-%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	runIn(t, project, "env", standIn(t, "git", "echo c0ffee"), "bmake", "release", "SITE_URL="+given, fmt.Sprintf("PLATFORMS=%s/%s windows/amd64", runtime.GOOS, runtime.GOARCH))
	downloads := project + "/dist/download/"

	t.Run("page", func(t *testing.T) {
		h := newHost(t)
		h.change(func() { h.dir = project + "/dist" })
		b := newTab(t).open(h.url)
		b.want(`$("[property='og:url']").content`, address)
		b.want(`$("[property='og:image']").content.split("assets/")[0]`, address)
		b.want(`$("#downloads").content`, "download/"+own+" download/divvy-windows-amd64.zip")
	})
	t.Run("checksums", func(t *testing.T) {
		var want string
		for _, name := range []string{own, "divvy-windows-amd64.zip"} {
			want += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(readFile(t, downloads+name))), name)
		}
		if got := readFile(t, downloads+"SHA256SUMS"); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	})
	t.Run("this system", func(t *testing.T) {
		dir := t.TempDir()
		runIn(t, dir, "tar", "-xzf", downloads+own)
		wantParts(t, "--version", runIn(t, dir, "./divvy", "--version"), "c0ffee")
		wantParts(t, "the link", runIn(t, dir, "sh", "-c", "echo 1 7 | ./divvy link war"), address+"#")
		wantParts(t, "the notice", readFile(t, dir+"/NOTICE.txt"), "The Go Authors", "spf13/cobra", "Apache License", "spf13/pflag")
	})
	t.Run("windows", func(t *testing.T) {
		archive, err := zip.OpenReader(downloads + "divvy-windows-amd64.zip")
		if err != nil {
			t.Fatal(err)
		}
		defer archive.Close()
		program, _ := fs.ReadFile(archive, "divvy.exe")
		if _, err := pe.NewFile(strings.NewReader(string(program))); err != nil {
			t.Error("divvy.exe: ", err)
		}
		notice, _ := fs.ReadFile(archive, "NOTICE.txt")
		wantParts(t, "the notice", string(notice), "mousetrap") // which only Windows needs
	})
}

func TestTheSiteHasItsNotices(t *testing.T) {
	notice := readFile(t, dist+"/NOTICE.txt")
	wantParts(t, "the notice", notice, "The Go Authors", "go-app/v9 v9.8.0", "Maxence Charriere",
		"Rich Felker", "Nuxi", "Emscripten authors", "whitequark", "Stefan Krah", "HACL* Contributors", "Lea Verou")
	for _, list := range regexp.MustCompile(`\[(.+?)\]`).FindAllStringSubmatch(readFile(t, root+"/web/runtimes/NOTICE.txt"), -1) {
		for name := range strings.SplitSeq(list[1], ", ") {
			wantParts(t, "the notice", notice, "==== "+name+" ====")
		}
	}
}
