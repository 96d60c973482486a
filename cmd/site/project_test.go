//go:build browser

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o755)); err != nil {
		t.Fatal(err)
	}
}

// runIn runs a command that must succeed, and returns what it prints.
func runIn(t *testing.T, dir string, command ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(cmd.Environ(), "MAKEFLAGS=") // the options of the make that runs the tests
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", command, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

// copyProject returns a copy to edit and build, which shares the installed npm packages.
func copyProject(t *testing.T) string {
	project := t.TempDir()
	cache, err := filepath.Abs(root + "/.cache")
	err = errors.Join(err, os.Symlink(cache, filepath.Join(project, ".cache")))
	for _, dir := range []string{"app", "solver", "web", "cmd"} {
		err = errors.Join(err, os.CopyFS(filepath.Join(project, dir), os.DirFS(filepath.Join(root, dir))))
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"go.mod", "go.sum", "Makefile"} {
		writeFile(t, filepath.Join(project, name), readFile(t, filepath.Join(root, name)))
	}
	return project
}

// standIn returns a setting for env that puts a shell script first on PATH.
func standIn(t *testing.T, name, script string) string {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, name), "#!/bin/sh\n"+script)
	return "PATH=" + dir + ":" + os.Getenv("PATH")
}

func TestBothMakesInstallToolsInTheProject(t *testing.T) {
	project, err := filepath.EvalSymlinks(copyProject(t))
	if err != nil {
		t.Fatal(err)
	}
	path := standIn(t, "go", `echo "$GOBIN"`)
	for _, program := range []string{"make", "bmake"} {
		if got := runIn(t, project, "env", path, program, "-s", "bin/staticcheck"); got != project+"/bin" {
			t.Errorf("%s installs in %q", program, got)
		}
	}
}

func TestNetlifyBuildsWithOurGo(t *testing.T) {
	version := readNetlifyConfig(t).Build.Environment["GO_VERSION"]
	if !strings.Contains(readFile(t, root+"/go.mod"), "\ngo "+version[:len("1.26")]) {
		t.Errorf("netlify.toml has Go %s, and go.mod another", version)
	}
}

func TestEachNetlifyDeployLinksToItself(t *testing.T) {
	config := readNetlifyConfig(t)
	path := standIn(t, "make", `echo "$@"`)
	t.Setenv("URL", "https://example.org")
	t.Setenv("DEPLOY_PRIME_URL", "https://other.example.org")
	for context, want := range map[string]string{
		"production":     "release SITE_URL=https://example.org",
		"deploy-preview": "release SITE_URL=https://other.example.org",
		"branch-deploy":  "release SITE_URL=https://other.example.org",
	} {
		command := config.Build.Command
		if own, ok := config.Context[context]; ok {
			command = own.Command
		}
		if got := runIn(t, root, "env", path, "sh", "-c", command); got != want {
			t.Errorf("%s runs make %s", context, got)
		}
	}
}

func TestAnotherModuleUsesTheSolvers(t *testing.T) {
	inParallel(t)
	project, dir := copyProject(t), t.TempDir()
	writeFile(t, dir+"/main.go", `package main
		import ("fmt"; "divvy/solver/war")
		func main() { fmt.Println(war.Solve([]int64{6, 2, 14, 14})) }`)
	runIn(t, dir, "go", "mod", "init", "example.org/mine")
	runIn(t, dir, "go", "mod", "edit", "-replace", "divvy="+project)
	runIn(t, dir, "go", "mod", "tidy")
	if got := runIn(t, dir, "go", "run", "."); got != "[2 2 6 36] <nil>" {
		t.Errorf("got %s", got)
	}
}
