//go:build !unix

package main

import "os/exec"

// isolate returns a function that kills cmd. Without process groups, its children are left.
func isolate(cmd *exec.Cmd) (killAll func() error) {
	return func() error { return cmd.Process.Kill() }
}
