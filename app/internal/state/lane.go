package state

import (
	"errors"

	"divvy/app/internal/job"
	"divvy/solver/problem"
)

// A Worker runs requests away from the page, one at a time, and passes what
// happens to its lane's Receive or Fail.
type Worker interface {
	Post(job.Request)
	// Stop ends the work at once. The next Post starts afresh.
	Stop()
}

// A Lane runs one task at a time on one worker.
type Lane struct {
	Slow     bool // the task has reported progress, so it is worth showing
	Progress float64
	Halted   string // why the lane stopped; it waits for Resume or a new input
	Broken   bool   // it was not the user who halted it

	worker  Worker
	number  int // of the last request; replies to earlier ones are dropped
	running *task
	queue   []task // what the user asked for, ahead of what the screen needs
}

type task struct {
	job.Request
	done func(job.Reply)
}

// Busy reports whether the worker has a task.
func (l *Lane) Busy() bool { return l.running != nil }

// Receive takes a reply from the worker.
func (l *Lane) Receive(reply job.Reply) {
	switch {
	case l.running == nil || reply.Number != l.number:
	case reply.Working:
		l.Slow, l.Progress = true, reply.Progress
	default:
		done := l.running.done
		l.running, l.Slow = nil, false
		done(reply)
	}
}

// Cancel stops the lane at the user's wish.
func (l *Lane) Cancel() {
	l.reset()
	l.Halted, l.Broken = "Cancelled.", false
}

// Fail records that the worker died.
func (l *Lane) Fail() {
	if !l.Busy() {
		l.worker.Stop() // nothing is lost, and the next task starts another
		return
	}
	l.reset()
	l.Halted, l.Broken = "The background solver stopped unexpectedly, perhaps for lack of memory. Your input is safe.", true
}

// Resume lets a halted lane work again.
func (l *Lane) Resume() { l.Halted = "" }

func (l *Lane) reset() {
	l.stop()
	l.queue, l.Halted = nil, ""
}

func (l *Lane) stop() {
	if l.running != nil {
		l.worker.Stop()
	}
	l.running, l.Slow = nil, false
}

func (l *Lane) post(t task) {
	l.number++
	t.Number = l.number
	l.running, l.Progress = &t, 0
	l.worker.Post(t.Request)
}

var errFrameSpent = errors.New("more than a frame of work")

// tryInline answers a request on the spot, unless that would take more than
// about a frame. A small input then needs no worker, and shows without a flicker.
func tryInline(e *job.Engine, r job.Request) (job.Reply, bool) {
	polls := 0
	m := &problem.Meter{Poll: func(float64) error {
		if polls++; polls > 8 {
			return errFrameSpent
		}
		return nil
	}}
	reply := e.Do(r, m)
	return reply, m.Err() == nil
}
