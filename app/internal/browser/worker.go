package browser

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
	"divvy/solver/problem"
)

// A Worker is this same program in a Web Worker, started on first use.
type Worker struct {
	OnReply func(job.Reply)
	OnDeath func()

	js       ui.Value
	handlers []ui.Func
	revision int // of the input that it holds
	watchdog *time.Timer
}

// silence is how long a busy worker may say nothing. One that the browser has
// killed raises no event, so this is the only sign.
const (
	silence = 20 * time.Second
	perByte = 2 * time.Microsecond
)

// Post sends a request.
func (w *Worker) Post(r job.Request) {
	if w.js == nil && !attempt(w.start) {
		w.OnDeath()
		return
	}
	if r.Kind.NeedsInput() {
		if r.Revision == w.revision {
			r.Text = ""
		}
		w.revision = r.Revision
	}
	// Reading reports no progress, so a long text is allowed longer.
	w.watchdog.Reset(silence + time.Duration(len(r.Text)+len(r.Output))*perByte)
	send(w.js, &r)
}

func (w *Worker) start() {
	w.js = ui.Window().Call("divvyStartWorker")
	w.watchdog = time.AfterFunc(silence, w.OnDeath)
	w.handlers = []ui.Func{
		ui.FuncOf(func(_ ui.Value, args []ui.Value) any {
			var reply job.Reply
			if receive(args[0], &reply) != nil {
				w.OnDeath()
				return nil
			}
			if w.watchdog.Stop(); reply.Working {
				w.watchdog.Reset(silence)
			}
			w.OnReply(reply)
			return nil
		}),
		ui.FuncOf(func(_ ui.Value, args []ui.Value) any {
			args[0].Call("preventDefault") // the page reports it
			w.OnDeath()
			return nil
		}),
	}
	w.js.Set("onmessage", w.handlers[0])
	w.js.Set("onerror", w.handlers[1])
}

// Stop ends the worker. A busy one cannot receive, so there is no gentler way.
func (w *Worker) Stop() {
	if w.js == nil {
		return
	}
	w.js.Call("terminate")
	w.js.Set("onmessage", nil)
	w.js.Set("onerror", nil)
	w.watchdog.Stop()
	for _, handler := range w.handlers {
		handler.Release()
	}
	w.js, w.revision = nil, 0
}

// Serve is the worker's side: it answers requests, and never returns.
func Serve() {
	const reportEvery = 100 * time.Millisecond
	var engine job.Engine
	Listen(ui.Window(), "message", func(event ui.Event) {
		var r job.Request
		if err := receive(event.Value, &r); err != nil {
			panic(err) // the page sees the worker die
		}
		reported := time.Now()
		reply := engine.Do(r, &problem.Meter{Poll: func(done float64) error {
			if time.Since(reported) >= reportEvery {
				reported = time.Now()
				send(ui.Window(), &job.Reply{Number: r.Number, Working: true, Progress: done})
			}
			return nil
		}})
		send(ui.Window(), &reply)
	})
	select {}
}

func send(port ui.Value, m job.Message) {
	wire := bytesToJS(job.Marshal(m))
	port.Call("postMessage", wire, ui.Window().Get("Array").Call("of", wire.Get("buffer")))
}

func receive(event ui.Value, m job.Message) error {
	return job.Unmarshal(stringFromJS(event.Get("data")), m)
}
