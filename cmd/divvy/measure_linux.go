package main

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// inheritedPeak bounds the peak that a program just started was born with: Linux
// carries the parent's over an exec. Below it, only [group.measure] can be trusted.
func inheritedPeak() byteSize {
	const slack = 2 * megabyte // the kernel's counts lag a little
	peak := peakOf("self")
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) // resets it, so that the next program inherits less
	return peak + slack
}

// measure returns the usage of the group's live processes, and of the children that they waited for.
func (g *group) measure() (used usage) {
	const tick = 10 * time.Millisecond // the unit of /proc, whatever the kernel's own
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid := entry.Name()
		if !g.has(pid) {
			continue
		}
		stat := readProc(pid, "stat")
		afterName := stat[strings.LastIndexByte(stat, ')')+1:]
		for i := 11; i <= 14; i++ { // utime, stime, cutime and cstime
			used.cpu += tick * time.Duration(numberAt(afterName, i))
		}
		used.queued = max(used.queued, time.Duration(numberAt(readProc(pid, "schedstat"), 1)))
		used.memory = max(used.memory, peakOf(pid))
	}
	return used
}

func (g *group) has(pid string) bool {
	n, err := strconv.Atoi(pid)
	if err != nil {
		return false
	}
	id, err := syscall.Getpgid(n)
	return err == nil && id == g.id
}

func peakOf(pid string) byteSize {
	_, rest, _ := strings.Cut(readProc(pid, "status"), "\nVmHWM:")
	return kilobyte * byteSize(numberAt(rest, 0))
}

// readProc returns one of a process's files, or "" if it has gone.
func readProc(pid, name string) string {
	data, _ := os.ReadFile("/proc/" + pid + "/" + name)
	return string(data)
}

// numberAt returns field i of text, counted from 0, or 0 if that is no number.
func numberAt(text string, i int) int64 {
	fields := strings.Fields(text)
	if i >= len(fields) {
		return 0
	}
	n, _ := strconv.ParseInt(fields[i], 10, 64)
	return n
}
