package browser

import (
	"time"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/job"
)

// A Worker is this same program in a Web Worker, started on first use.
type Worker struct {
	OnReply func(job.Reply)
	OnDeath func()

	js       ui.Value
	handlers []ui.Func
	watchdog *time.Timer
}

// silence is how long a busy worker may say nothing. One that the browser has
// killed raises no event, so this is the only sign.
const (
	silence = 20 * time.Second
	perByte = 2 * time.Microsecond
)

// Post sends an encoded request.
func (w *Worker) Post(request []byte) {
	if w.js == nil && !attempt(w.start) {
		w.OnDeath()
		return
	}
	// Reading reports no progress, so a long text is allowed longer.
	w.watchdog.Reset(silence + time.Duration(len(request))*perByte)
	send(w.js, request)
}

func (w *Worker) start() {
	w.js = ui.Window().Call("divvyStartWorker")
	w.watchdog = time.AfterFunc(silence, w.OnDeath)
	w.handlers = []ui.Func{
		ui.FuncOf(func(_ ui.Value, args []ui.Value) any {
			reply, err := job.DecodeReply(stringFromJS(args[0].Get("data")))
			if err != nil {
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
	w.js = nil
}

// Serve is the worker's side: it answers requests, and never returns.
func Serve() {
	var engine job.Engine
	Listen(ui.Window(), "message", func(event ui.Event) {
		if err := engine.Serve(stringFromJS(event.Get("data")), func(reply []byte) { send(ui.Window(), reply) }); err != nil {
			panic(err) // the page sees the worker die
		}
	})
	select {}
}

func send(port ui.Value, message []byte) {
	wire := bytesToJS(message)
	port.Call("postMessage", wire, ui.Window().Get("Array").Call("of", wire.Get("buffer")))
}
