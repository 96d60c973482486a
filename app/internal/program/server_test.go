package program

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"divvy/solver/judge"
)

// A fakeHost stands in for web/runtimes, which cmd/site tests in real browsers.
// Its C++ program prints "1", unless its source has "loop".
type fakeHost struct {
	offline bool
	source  string
	started []string
	updates []Update
}

func (h *fakeHost) Stop() {}

func (h *fakeHost) Call(ctx context.Context, m Message, _ func(float64)) (Answer, error) {
	switch {
	case m.Method == "load" && h.offline:
		return Answer{}, errors.New("status 503")
	case m.Method == "write":
		h.source = m.Data
	case m.Method == "run" && strings.Contains(h.source, "loop"):
		<-ctx.Done()
		return Answer{}, ctx.Err()
	case m.Method == "run":
		return Answer{Stdout: "1"}, nil
	}
	return Answer{}, nil
}

func (h *fakeHost) server() *Server {
	return &Server{
		Start: func(url string) Worker { h.started = append(h.started, url); return h },
		Send:  func(u Update) { h.updates = append(h.updates, u) },
	}
}

// order runs code on an input whose answer is 1, and returns the last update after a while.
func (h *fakeHost) order(s *Server, number int, code string, wait time.Duration) Update {
	s.Take(Order{
		Number: number, Runtimes: Runtimes{CPP: {{URL: "r/clang.js"}, {URL: "r/cpp.js"}}},
		Request: &Request{Problem: "war", Language: CPP, Code: "int main() { " + code + " }", Limit: 5 * time.Second, Only: &Input{Text: "1\n1"}},
	})
	time.Sleep(wait)
	synctest.Wait()
	return h.updates[len(h.updates)-1]
}

func TestTheCompilerOutlivesProgramsThatHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := new(fakeHost)
		s := h.server()
		if u := h.order(s, 1, "loop", time.Minute); u.Result == nil || u.Result.Verdict != judge.TimeLimit {
			t.Errorf("an endless program gives %+v", u)
		}
		h.order(s, 2, "another loop", time.Second)
		if u := h.order(s, 3, "right", time.Second); u.Number != 3 || u.Result == nil || u.Result.Verdict != judge.Accepted {
			t.Errorf("the order after one that hangs gives %+v", u)
		}
		if slices.ContainsFunc(h.updates, func(u Update) bool { return u.Number == 2 && (u.Result != nil || u.Error != "") }) {
			t.Error("an order that was ended has an outcome")
		}
		if slices.Contains(h.started[1:], "r/clang.js") {
			t.Errorf("the workers started were %v", h.started)
		}
	})
}

func TestAFailedDownloadIsNoVerdict(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := &fakeHost{offline: true}
		s := h.server()
		if u := h.order(s, 1, "right", time.Second); u.Result != nil || !strings.Contains(u.Error, "could not be loaded (status 503)") {
			t.Errorf("got %+v", u)
		}
		h.offline = false
		if u := h.order(s, 2, "right", time.Second); u.Result == nil {
			t.Errorf("the retry gives %+v", u)
		}
	})
}
