//go:build !js

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing/fstest"
)

const goApp, goAppVersion = "github.com/maxence-charriere/go-app/v9", "v9.8.0"

// unused is the part of go-app that the page never calls: its server, its routing by patterns and its store of state.
// The linker cannot tell, so net/http, TLS and regexp would be over a quarter of the download.
var unused = []string{"http.go", "resource.go", "static.go", "wasm.go", "crypto.go", "route.go", "state.go"}

// standIns are what the rest of go-app needs in place of that, and of uuid with its hashes.
var standIns = fstest.MapFS{
	"go-app/go.mod": {Data: []byte("module " + goApp + "\ngo 1.18")},
	"go-app/pkg/app/trimmed.go": {Data: []byte(`package app
		func isRemoteLocation(string) bool { return false }
		func isStaticResourcePath(string) bool { return false }
		func encrypt(string, []byte) ([]byte, error) { panic("left out by site trim") }
		func decrypt(string, []byte) ([]byte, error) { panic("left out by site trim") }

		type router map[string]func() Composer
		var routes = router{}
		func RouteFunc(path string, create func() Composer) { routes[path] = create }
		func (r router) createComponent(path string) (Composer, bool) {
			if r[path] == nil { return nil, false }
			return r[path](), true
		}

		type (StateOption any; Observer any; store struct{})
		func newStore(Dispatcher) *store { return nil }
		func (*store) Cleanup() {}
		func (*store) Close() {}
		func (*store) Set(string, any, ...StateOption) { panic("left out by site trim") }
		func (*store) Get(string, any) { panic("left out by site trim") }
		func (*store) Del(string) { panic("left out by site trim") }
		func (*store) Observe(string, UI) Observer { panic("left out by site trim") }`)},
	"uuid/go.mod": {Data: []byte("module github.com/google/uuid\ngo 1.22")},
	"uuid/uuid.go": {Data: []byte(`package uuid
		import ("fmt"; "math/rand/v2")
		func NewString() string { return fmt.Sprint(rand.Uint64()) }`)},
}

// trimmed holds the copy. Go takes a replacement's path from the project's root.
const trimmed = "./bin/trimmed"

// trim copies go-app without its unused part, and writes a go.mod that uses the copy, for go build -modfile.
func trim() error {
	found, err := goTool(nil, "list", "-f", "{{.Module.Version}} {{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return err
	}
	version, original, _ := strings.Cut(found, " ")
	if version != goAppVersion {
		return fmt.Errorf("go.mod has go-app %s, and cmd/site/trim.go fits only %s", version, goAppVersion)
	}
	copied := filepath.Join(trimmed, "go-app/pkg")
	err = errors.Join(os.RemoveAll(trimmed), os.CopyFS(copied, os.DirFS(original+"/pkg")), os.CopyFS(trimmed, standIns))
	for _, name := range unused {
		err = errors.Join(err, os.Remove(filepath.Join(copied, "app", name)))
	}
	replacements := fmt.Sprintf("\nreplace %s => %s/go-app\nreplace github.com/google/uuid => %[2]s/uuid\n", goApp, trimmed)
	for name, addition := range map[string]string{"go.mod": replacements, "go.sum": ""} {
		text, readErr := os.ReadFile(name)
		err = errors.Join(err, readErr, os.WriteFile(filepath.Join(trimmed, name), append(text, addition...), 0o644))
	}
	return err
}

// goTool runs the go command with more environment variables, and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
