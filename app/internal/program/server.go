package program

import (
	"context"
	"time"
)

// An Order goes from the page to the worker that tests programs. It ends the test
// before it, and starts another unless its Request is nil.
type Order struct {
	Number   int
	Request  *Request
	Runtimes Runtimes
}

// An Update comes back, with the order's number. The last has a Result or an Error.
type Update struct {
	Number int
	Status Status
	Result *Result
	Error  string
}

// A Server carries out orders. It is never ended to cancel one, as that would end the compiler too.
type Server struct {
	Start func(url string) Worker
	Send  func(Update)

	session  *Session
	cancel   context.CancelFunc
	finished chan struct{}
}

// Take starts on an order, and returns at once.
func (s *Server) Take(o Order) {
	if s.cancel != nil {
		s.cancel()
	}
	if o.Request == nil {
		return
	}
	if s.session == nil {
		s.session = NewSession(o.Runtimes, s.Start)
	}
	ctx, cancel := context.WithCancel(context.Background())
	before, finished := s.finished, make(chan struct{})
	s.cancel, s.finished = cancel, finished
	go func() {
		defer close(finished)
		if before != nil {
			<-before
		}
		s.test(ctx, o)
	}()
}

func (s *Server) test(ctx context.Context, o Order) {
	const reportEvery = 100 * time.Millisecond
	var reported time.Time
	result, err := s.session.Test(ctx, *o.Request, func(status Status) {
		// A search reports before each run. What comes with no share comes once, and may last.
		if status.Done == 0 || time.Since(reported) >= reportEvery {
			reported = time.Now()
			s.Send(Update{Number: o.Number, Status: status})
		}
	})
	switch {
	case ctx.Err() != nil:
	case err != nil:
		s.Send(Update{Number: o.Number, Error: err.Error()})
	default:
		s.Send(Update{Number: o.Number, Result: result})
	}
}
