package job

import (
	"encoding/binary"
	"encoding/json"
	"errors"
)

// A Message is a [*Request] or a [*Reply].
//
// On the wire it is a list of parts, each after its length as a uvarint: the
// message as JSON, and then its bulk fields, which are too large to escape.
// It is bytes at both ends, so no int64 ever becomes a JS number.
type Message interface{ bulk() []*string }

func (r *Request) bulk() []*string { return withFiles(r.Files, &r.Text, &r.Output) }
func (r *Reply) bulk() []*string   { return withFiles(r.Files, &r.Text) }

func withFiles(files []File, fields ...*string) []*string {
	for i := range files {
		fields = append(fields, &files[i].Data)
	}
	return fields
}

// Marshal returns m as it goes on the wire.
func Marshal(m Message) []byte {
	head, err := json.Marshal(m)
	if err != nil {
		panic(err) // messages hold only plain data
	}
	size := binary.MaxVarintLen64 + len(head)
	for _, field := range m.bulk() {
		size += binary.MaxVarintLen64 + len(*field)
	}
	wire := append(binary.AppendUvarint(make([]byte, 0, size), uint64(len(head))), head...)
	for _, field := range m.bulk() {
		wire = append(binary.AppendUvarint(wire, uint64(len(*field))), *field...)
	}
	return wire
}

// Unmarshal fills m from what Marshal wrote. Its bulk fields share wire's memory.
func Unmarshal(wire string, m Message) (err error) {
	next := func() (part string) {
		size, n := binary.Uvarint([]byte(wire[:min(len(wire), binary.MaxVarintLen64)]))
		if n <= 0 || size > uint64(len(wire)-n) {
			err = errors.New("a message was cut short")
			return ""
		}
		part, wire = wire[n:n+int(size)], wire[n+int(size):]
		return part
	}
	if err := json.Unmarshal([]byte(next()), m); err != nil {
		return err
	}
	for _, field := range m.bulk() {
		*field = next()
	}
	return err
}
