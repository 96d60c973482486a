//go:build !js

package main

import (
	"bytes"
	"encoding/binary"
)

// The parts of the runtime's pcHeader and _func that dropLines needs, as they have been since Go 1.20.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	functionCountAt, pcTablesAt, functionsAt = 8, 56, 64

	stackSizesAt, filesAt, linesAt, pcDataCountAt, unitAt, firstLineAt, pcDataAt = 16, 20, 24, 28, 32, 36, 44
)

// dropLines removes files and line numbers from a Go program's memory. They are 7% of the
// download, and the linker has no flag for it. A panic still names its functions.
//
// Each function has offsets into one pool of tables, where 0 means none. The tables that the
// runtime needs move to the front of the pool, and the rest becomes zeros, so no address changes.
// Another layout has another magic number, and is left as it is.
func dropLines(memory []byte) {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return
	}
	header := memory[bytes.Index(memory, []byte(tableMagic)):]
	word := func(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }
	pool, functions := header[word(header, pcTablesAt):word(header, functionsAt)], header[word(header, functionsAt):]

	kept, moved := []byte{0}, map[int]int{0: 0}
	keep := func(field []byte) {
		offset := word(field, 0)
		if _, ok := moved[offset]; !ok {
			moved[offset] = len(kept)
			kept = append(kept, firstTable(pool[offset:])...)
		}
		binary.LittleEndian.PutUint32(field, uint32(moved[offset]))
	}
	for i := range word(header, functionCountAt) {
		function := functions[word(functions, 8*i+4):]
		keep(function[stackSizesAt:])
		for j := range word(function, pcDataCountAt) {
			keep(function[pcDataAt+4*j:])
		}
		for _, at := range []int{filesAt, linesAt, unitAt, firstLineAt} {
			clear(function[at : at+4])
		}
	}
	clear(pool)
	copy(pool, kept)
}

// firstTable returns pairs of varints up to a zero, which cannot be the first.
func firstTable(pool []byte) []byte {
	end := 0
	for end == 0 || pool[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(pool[end:])
			end += size
		}
	}
	return pool[:end+1]
}
