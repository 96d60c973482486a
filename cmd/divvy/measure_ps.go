//go:build unix && !linux

package main

import (
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// inheritedPeak is 0, as only Linux is known to carry a peak over an exec.
func inheritedPeak() byteSize { return 0 }

// measure asks ps for the usage of the group's live processes. That is slow, so
// a short run is left to [group.total].
func (g *group) measure() (used usage) {
	if time.Since(g.measured) < 200*time.Millisecond {
		return used
	}
	table, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	g.measured = time.Now()
	for line := range strings.Lines(string(table)) {
		var id, kilobytes, minutes int
		var seconds float64
		if _, err := fmt.Sscanf(line, "%d %d %d:%f", &id, &kilobytes, &minutes, &seconds); err == nil && id == g.id {
			used.cpu += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
			used.memory = max(used.memory, kilobyte*byteSize(kilobytes))
		}
	}
	return used
}
