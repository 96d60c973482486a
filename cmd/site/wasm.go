//go:build !js

package main

import (
	"encoding/binary"
	"errors"
)

var errWasmFormat = errors.New("the wasm is not laid out as Go's linker writes it")

// shrink returns a module that packs smaller: its memory is one data segment.
//
// To leave out runs of zeros, Go's linker cuts the data into up to 100,000
// segments. Zeros compress to almost nothing and segment headers do not, so
// putting the zeros back makes the download about 7% smaller.
func shrink(module []byte) ([]byte, error) {
	const headerSize, dataSection = 8, 11
	r := wasmReader{rest: module}
	merged := append([]byte(nil), r.take(headerSize)...)
	for len(r.rest) > 0 {
		id, body := r.number(), r.take(r.number())
		if id == dataSection {
			var err error
			if body, err = oneSegment(body); err != nil {
				return nil, err
			}
		}
		merged = append(binary.AppendUvarint(append(merged, byte(id)), uint64(len(body))), body...)
	}
	return merged, r.err
}

func oneSegment(section []byte) ([]byte, error) {
	// Each segment is: memory 0, i32.const OFFSET, end, LENGTH, bytes.
	const before, after = "\x00\x41", "\x0b"
	r := wasmReader{rest: section}
	var memory []byte
	for range r.number() {
		opening, offset, closing, data := r.take(len(before)), r.number(), r.take(len(after)), r.take(r.number())
		if r.err != nil || string(opening) != before || string(closing) != after {
			return nil, errWasmFormat
		}
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return append(binary.AppendUvarint([]byte("\x01"+before+"\x00"+after), uint64(len(memory))), memory...), nil
}

// A wasmReader reads LEB128 numbers and runs of bytes, and stops at its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > 1<<30 {
		r.rest, r.err = nil, errWasmFormat
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *wasmReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.rest, r.err = nil, errWasmFormat
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}
