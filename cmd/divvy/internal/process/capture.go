package process

import (
	"bytes"
	"strings"
)

const maxErrors = int(16 * KB)

// A head keeps the start of a stream.
type head struct {
	limit      Size
	text       strings.Builder
	overflowed bool
	full       func() // is called on overflow
}

func (h *head) Write(data []byte) (int, error) {
	free := int(h.limit) - h.text.Len()
	h.text.Write(data[:min(free, len(data))])
	if len(data) > free {
		h.overflowed = true
		h.full()
	}
	return len(data), nil
}

// A tail keeps the last maxErrors bytes of a stream. Debug prints are no fault,
// and the reason for a crash comes after them.
type tail struct{ kept bytes.Buffer }

func (t *tail) Write(data []byte) (int, error) {
	t.kept.Write(data)
	t.kept.Next(max(0, t.kept.Len()-maxErrors))
	return len(data), nil
}

// String returns what was kept, less any character that was cut in two.
func (t *tail) String() string { return strings.ToValidUTF8(t.kept.String(), "") }
