//go:build unix

package main

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives cmd a process group of its own, and returns a function that kills the whole group.
func isolate(cmd *exec.Cmd) (killAll func() error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error {
		if syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) != nil {
			return os.ErrProcessDone
		}
		return nil
	}
}
