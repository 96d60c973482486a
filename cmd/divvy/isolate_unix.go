//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

// stopSignals are those that would end Divvy and leave a group running.
func stopSignals() []os.Signal {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signals
}

// takesEscapes reports whether a terminal understands escape codes.
func takesEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }

// A group is a program and its children: here, a process group.
type group struct {
	id        int
	inherited byteSize  // a final peak up to this may be Divvy's own
	measured  time.Time // when ps last ran, where it is used
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{id: cmd.Process.Pid, inherited: inheritedPeak(), measured: time.Now()}, nil
}

func (g *group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) } // usually nothing is left

func (g *group) close() {}

// total returns the system's account of an ended program and the children that it waited for.
func (g *group) total(state *os.ProcessState) usage {
	used := usage{cpu: state.UserTime() + state.SystemTime()}
	peak := byteSize(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= kilobyte
	}
	if peak > g.inherited {
		used.memory = peak
	}
	return used
}
