//go:build !js

package main

import (
	"fmt"
	"path"
	"path/filepath"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// minified adds a script or a stylesheet as an asset. A host may compress nothing, so every byte counts.
func (s *site) minified(name string, content []byte) string {
	loader := esbuild.LoaderJS
	if path.Ext(name) == ".css" {
		loader = esbuild.LoaderCSS
	}
	result := esbuild.Transform(string(content), esbuild.TransformOptions{
		Sourcefile: name, Loader: loader, Target: esbuild.ES2022, MinifyWhitespace: true, MinifyIdentifiers: true,
	})
	s.checkScript(name, result.Errors)
	return s.asset(name, result.Code)
}

// addEditor adds web/editor.js, with what it imports from the npm packages in modules, and returns its URL.
func (s *site) addEditor(modules string) string {
	const name = "editor.js"
	dir, err := filepath.Abs(modules)
	s.check(err)
	result := esbuild.Build(esbuild.BuildOptions{
		Stdin:  &esbuild.StdinOptions{Contents: string(s.read("web/" + name)), Sourcefile: name, ResolveDir: dir},
		Bundle: true, NodePaths: []string{dir}, Loader: map[string]esbuild.Loader{".css": esbuild.LoaderText},
		Format: esbuild.FormatESModule, Target: esbuild.ES2022, MinifyWhitespace: true, MinifyIdentifiers: true,
	})
	s.checkScript(name, result.Errors)
	if s.err != nil {
		return ""
	}
	return s.asset(name, result.OutputFiles[0].Contents)
}

func (s *site) checkScript(name string, faults []esbuild.Message) {
	if len(faults) > 0 {
		s.check(fmt.Errorf("%s: %s", name, faults[0].Text))
	}
}
