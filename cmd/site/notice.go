//go:build !js

package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// notice returns the licences of Go and of every module that a program imports when built in env.
// Go's own is kept in web/, because some distributions leave it out of GOROOT.
func (s *site) notice(env []string, program string) []byte {
	const eachModule = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := goTool(env, "list", "-deps", "-f", eachModule, program)
	s.check(err)
	modules := strings.FieldsFunc(list, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	notice := s.read("web/NOTICE.txt")
	for _, module := range slices.Compact(modules) {
		title, dir, _ := strings.Cut(module, "\t")
		files := os.DirFS(dir)
		for _, name := range s.glob(files, "LICENSE*") {
			text, err := fs.ReadFile(files, name)
			s.check(err)
			notice = fmt.Appendf(notice, "\n\n======== %s ========\n\n%s", title, text)
		}
	}
	return notice
}

// siteNotice covers all that has been added to the site.
func (s *site) siteNotice() []byte {
	notice := s.notice([]string{"GOOS=js", "GOARCH=wasm"}, "divvy/cmd/site")
	if runtimes, ok := s.files["runtimes/NOTICE.txt"]; ok {
		notice = fmt.Appendf(notice, "\n\n======== C++ and Python in the page ========\n\n%s", runtimes)
	}
	if _, ok := s.files["download/SHA256SUMS"]; ok {
		notice = append(notice, "\n\n======== The command line ========\n\nEach archive in download/ holds its own NOTICE.txt.\n"...)
	}
	return notice
}
