package state

import (
	"strings"
	"testing"

	"divvy/app/internal/job"
)

// A fakeWorker gets the same bytes as a real one, and holds them until the test lets it work.
type fakeWorker struct {
	engine  job.Engine
	waiting []string
	late    []string // what it was working on when it was stopped
}

func (w *fakeWorker) Post(request []byte) { w.waiting = append(w.waiting, string(request)) }

func (w *fakeWorker) Stop() { *w = fakeWorker{late: append(w.late, w.waiting...)} }

// A session is a page in a tab, with the effects that it has asked for.
type session struct {
	*State
	t       *testing.T
	workers [laneCount]fakeWorker
	done    []Effect
}

func open(t *testing.T, fragment, tabDraft, lastDraft string) *session {
	return openAt(t, Address{Fragment: fragment}, tabDraft, lastDraft)
}

func openAt(t *testing.T, at Address, tabDraft, lastDraft string) *session {
	s := &session{t: t}
	s.State = New(func(lane Lane) Worker { return &s.workers[lane] })
	s.Start(at, tabDraft, lastDraft)
	s.settle()
	return s
}

func (s *session) settle() { s.done = append(s.done, s.Settle()...) }

func (s *session) serve(lane Lane, engine *job.Engine, request string) {
	err := engine.Serve(request, func(wire []byte) {
		reply, err := job.DecodeReply(string(wire))
		if err != nil {
			s.t.Fatal(err)
		}
		s.Receive(lane, reply)
		s.settle()
	})
	if err != nil {
		s.t.Fatal(err)
	}
}

// answerOne lets a lane's worker answer one request, and reports whether it had one.
func (s *session) answerOne(lane Lane) bool {
	s.settle()
	w := &s.workers[lane]
	if len(w.waiting) == 0 {
		return false
	}
	request := w.waiting[0]
	w.waiting = w.waiting[1:]
	s.serve(lane, &w.engine, request)
	return true
}

// finish lets the workers go on until nothing is left to do.
func (s *session) finish() {
	for s.answerOne(Actions) || s.answerOne(Solving) || s.answerOne(Background) {
	}
}

func (s *session) wantAnswers(want string) {
	s.t.Helper()
	s.finish()
	got := ""
	if s.Answers() != nil {
		got = strings.Join(strings.Fields(s.Answers().Output), " ")
	}
	if got != want || s.Stale() {
		s.t.Fatalf("answers %.60q, stale %v; want %q", got, s.Stale(), want)
	}
}

func (s *session) wantText(want string) {
	s.t.Helper()
	if got := s.Input().Text; got != want {
		s.t.Fatalf("the input is %.60q, want %.60q", got, want)
	}
}

func (s *session) draft() string {
	s.t.Helper()
	s.finish()
	draft, ok := s.Draft()
	if !ok {
		s.t.Fatal("there is no draft")
	}
	return draft
}

// reloaded returns the page after a reload.
func (s *session) reloaded() *session {
	draft := s.draft()
	return openAt(s.t, s.history.address, draft, draft)
}

// last returns the latest effect of a kind.
func last[E Effect](s *session) (found E) {
	s.settle()
	for _, effect := range s.done {
		if e, ok := effect.(E); ok {
			found = e
		}
	}
	return found
}

// restoreText brings back the earlier input with that text.
func (s *session) restoreText(text string) {
	s.t.Helper()
	for _, in := range s.Restorable() {
		if in.Text == text {
			s.Restore(in)
			s.wantText(text)
			return
		}
	}
	s.t.Fatalf("%.60q is not among %d restorable inputs", text, len(s.Restorable()))
}
