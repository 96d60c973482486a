//go:build !unix && !windows

package main

import (
	"errors"
	"os"
	"os/exec"
)

// Other systems, such as WebAssembly, have every command but cannot run a program.

func stopSignals() []os.Signal { return []os.Signal{os.Interrupt} }

func takesEscapes(*os.File) bool { return false }

type group struct{}

func startGroup(*exec.Cmd) (*group, error)  { return nil, errors.ErrUnsupported }
func (*group) measure() usage               { return usage{} }
func (*group) total(*os.ProcessState) usage { return usage{} }
func (*group) kill()                        {}
func (*group) close()                       {}
