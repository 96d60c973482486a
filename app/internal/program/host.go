package program

import (
	"context"
	"encoding/json"
	"errors"
	"path"
	"time"
)

// A Worker is one of the scripts in web/runtimes, running in a thread of its own.
type Worker interface {
	// Call sends a message and waits for the answer, or for ctx to end. Meanwhile it
	// passes on the progress of a download. After an error, the worker is of no more use.
	Call(ctx context.Context, m Message, progress func(done float64)) (Answer, error)
	Stop()
}

// A Message asks a worker to do one of its methods, which uses only some fields.
type Message struct {
	Method string   `json:"method"`
	Files  []File   `json:"files"` // to load
	Args   []string `json:"args"`  // of a tool
	Name   string   `json:"name"`  // of a file to write, or to keep a tool's output in
	Data   string   `json:"-"`     // that file, a program, or its input

	Millis int64 `json:"millis"` // the limits of a run
	Memory int   `json:"memory"`
	Output int   `json:"output"`
}

// An Answer is what a tool or a program did.
type Answer struct {
	Code   int
	Millis float64
	Limit  string // the one that stopped the program: "time", "memory", "output" or "stack"
	Trace  string // the error that ended it, and where

	Stdout, Stderr string `json:"-"`
}

func (a Answer) failed() bool { return a.Limit != "" || a.Trace != "" || a.Code != 0 }

// A File is part of a runtime, as the site's build lists it.
type File struct {
	URL     string `json:"url"`
	Size    int    `json:"size"`
	Full    int    `json:"full"`
	Digests string `json:"digests"`
}

// Runtimes lists the files that each language needs. A site that was built without npm has none.
type Runtimes map[Language][]File

// ReadRuntimes reads the list that the page carries.
func ReadRuntimes(list string) (r Runtimes) {
	if json.Unmarshal([]byte(list), &r) != nil {
		return nil
	}
	return r
}

// Megabytes returns the size of a language's download, rounded up.
func (r Runtimes) Megabytes(l Language) int {
	size := 0
	for _, file := range r[l] {
		size += file.Size
	}
	return (size + 1e6 - 1) / 1e6
}

// A hosted is a worker that starts on first use, and again after it had to be stopped.
type hosted struct {
	script string
	files  []File
	start  func(url string) Worker
	worker Worker
}

// A loadError means that a runtime could not be downloaded or started.
type loadError struct{ cause error }

func (e *loadError) Error() string { return e.cause.Error() }

var errOverdue = errors.New("it gave no answer in time")

func (h *hosted) running() bool { return h.worker != nil }

// load starts the worker and has it get its files.
func (h *hosted) load(ctx context.Context, progress func(done float64)) error {
	for _, file := range h.files {
		if path.Base(file.URL) == h.script {
			h.worker = h.start(file.URL)
			break
		}
	}
	if !h.running() {
		return &loadError{errors.New("this site was built without it")}
	}
	if _, err := h.worker.Call(ctx, Message{Method: "load", Files: h.files}, progress); err != nil {
		h.stop()
		return &loadError{err}
	}
	return nil
}

// call fails with errOverdue after patience. A busy worker cannot be interrupted, so any failure ends it.
func (h *hosted) call(ctx context.Context, m Message, patience time.Duration) (Answer, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errOverdue)
	defer cancel()
	answer, err := h.worker.Call(ctx, m, nil)
	if err != nil {
		h.stop()
		if ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}
	return answer, err
}

func (h *hosted) stop() {
	if h.running() {
		h.worker.Stop()
		h.worker = nil
	}
}
