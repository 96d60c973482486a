//go:build !js

package main

// The instructions that Go's compiler puts before a return address, and before the depth of a jump or an unwind.
const (
	beforeAddress            = 0x00_20_01_42 // global.set SP; local.get SP; i64.const
	beforeJump, beforeUnwind = 0x21_00_0c, 0x21_01_0d
	addressSize              = 5
)

// delta replaces each return address and branch depth by its difference from the last one. web/delta.js undoes it.
//
// They differ at each of some 45,000 calls, which breaks gzip's matches. Their differences
// repeat, so the download is 10% smaller. It is reversible for any bytes, so it needs no parser.
func delta(wasm []byte) []byte {
	filtered := make([]byte, len(wasm))
	var last [addressSize + 1]byte // an address, and then a depth
	var recent uint32
	next, end := 0, 0 // the part of last that the coming bytes stand against
	for i, b := range wasm {
		filtered[i] = b
		if next < end {
			filtered[i], last[next] = b-last[next], b
			next++
		}
		recent = recent<<8 | uint32(b)
		if recent == beforeAddress {
			next, end = 0, addressSize
		} else if three := recent & 0xffffff; three == beforeJump || three == beforeUnwind {
			next, end = addressSize, addressSize+1
		}
	}
	return filtered
}
