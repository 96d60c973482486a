package job

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"divvy/solver/problem"
)

// On the wire, a request is a header, a Subject and the request itself, and a
// reply is a Reply and then the result. Each value is its JSON and then its
// bulk fields, every part after its length as a uvarint. It is bytes at both
// ends, so no int64 ever becomes a JS number.

type header struct {
	Number int
	Kind   string
}

// A bulky value has fields that are too large to escape, or are not text.
type bulky interface{ bulk() []*string }

// A Reply answers a request, or reports its progress.
type Reply struct {
	Number  int
	Working bool // only Done is set, and another reply will follow
	Done    float64
	Error   string

	result string
}

// A handler decodes one kind of request and answers it.
type handler func(e *Engine, in Subject, request string, m *problem.Meter) (result any, err error)

var handlers = map[string]handler{}

func kindOf(request any) string { return fmt.Sprintf("%T", request) }

func register[Q Request[R], R any]() {
	handlers[kindOf(*new(Q))] = func(e *Engine, in Subject, wire string, m *problem.Meter) (any, error) {
		var request Q
		if _, err := unmarshal(wire, &request); err != nil {
			return nil, err
		}
		result, err := Do(e, in, request, m)
		return &result, err
	}
}

// Encode returns a request as it goes to a worker. Replies carry its number back.
func Encode[Q Request[R], R any](number int, in Subject, request Q) []byte {
	return marshal(&header{number, kindOf(request)}, &in, &request)
}

// Serve is the worker's side. It answers an encoded request, and sends its
// progress meanwhile. It fails only if the request makes no sense.
func (e *Engine) Serve(wire string, send func(reply []byte)) error {
	const reportEvery = 100 * time.Millisecond
	var h header
	var in Subject
	request, err := unmarshal(wire, &h, &in)
	if err != nil {
		return err
	}
	handle, ok := handlers[h.Kind]
	if !ok {
		return fmt.Errorf("%s is not registered", h.Kind)
	}
	reported := time.Now()
	result, err := handle(e, in, request, &problem.Meter{Poll: func(done float64) error {
		if time.Since(reported) >= reportEvery {
			reported = time.Now()
			send(marshal(&Reply{Number: h.Number, Working: true, Done: done}))
		}
		return nil
	}})
	send(marshal(&Reply{Number: h.Number, Error: message(err)}, result))
	return nil
}

// DecodeReply reads what Serve sent.
func DecodeReply(wire string) (reply Reply, err error) {
	reply.result, err = unmarshal(wire, &reply)
	return reply, err
}

// Result returns what a final reply holds.
func Result[R any](reply Reply) (result R, err error) {
	if reply.Error != "" {
		return result, errors.New(reply.Error)
	}
	_, err = unmarshal(reply.result, &result)
	return result, err
}

func marshal(values ...any) []byte {
	var parts []string
	for _, v := range values {
		text, err := json.Marshal(v)
		if err != nil {
			panic(err) // messages hold only plain data
		}
		parts = append(parts, string(text))
		for _, field := range bulkOf(v) {
			parts = append(parts, *field)
		}
	}
	size := 0
	for _, part := range parts {
		size += binary.MaxVarintLen64 + len(part)
	}
	wire := make([]byte, 0, size)
	for _, part := range parts {
		wire = append(binary.AppendUvarint(wire, uint64(len(part))), part...)
	}
	return wire
}

// unmarshal fills values and returns what follows them. Bulk fields share wire's memory.
func unmarshal(wire string, values ...any) (rest string, err error) {
	next := func() (part string) {
		size, n := binary.Uvarint([]byte(wire[:min(len(wire), binary.MaxVarintLen64)]))
		if n <= 0 || size > uint64(len(wire)-n) {
			err = errors.New("a message was cut short")
			return ""
		}
		part, wire = wire[n:n+int(size)], wire[n+int(size):]
		return part
	}
	for _, v := range values {
		if err := json.Unmarshal([]byte(next()), v); err != nil {
			return "", err
		}
		for _, field := range bulkOf(v) {
			*field = next()
		}
	}
	return wire, err
}

func bulkOf(v any) []*string {
	if b, ok := v.(bulky); ok {
		return b.bulk()
	}
	return nil
}
