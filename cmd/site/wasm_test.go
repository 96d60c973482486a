//go:build !js

package main

import "testing"

func TestShrinkMergesData(t *testing.T) {
	const header, other = "\x00asm\x01\x00\x00\x00", "\x03\x02hi"
	const split = "\x0b\x0e\x02" + "\x00\x41\x04\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const merged = "\x0b\x0b\x01" + "\x00\x41\x00\x0b\x05\x00ab\x00c"
	if got, err := shrink([]byte(header + other + split + other)); string(got) != header+other+merged+other {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"", header + split[:9], header + "\x0b\x04\x01\x01\x01a"} {
		if _, err := shrink([]byte(bad)); err == nil {
			t.Errorf("merged %q", bad)
		}
	}
}
