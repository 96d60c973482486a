package browser

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"divvy/app/internal/program"
)

// A Tester is the page's end of the worker that tests programs, which starts on first use.
type Tester struct {
	OnUpdate func(program.Update)
	OnDeath  func()

	port   *port
	number int // of the last request
}

// Post sends an order.
func (t *Tester) Post(o program.Order) {
	if t.port == nil && !attempt(t.start) {
		t.OnDeath()
		return
	}
	if o.Request != nil {
		t.number = o.Number
	}
	t.port.js.Call("postMessage", toJSON(o))
}

func (t *Tester) start() {
	t.port = newPort(ui.Window().Call("divvyStartWorker", "tester"), t.receive, func() {
		t.stop()
		t.OnDeath()
	})
}

func (t *Tester) stop() {
	t.port.close()
	t.port = nil
}

// receive takes an Update as text. Until the tester runs, web/worker.js sends objects.
func (t *Tester) receive(data ui.Value) {
	var update program.Update
	switch {
	case data.Type() == ui.TypeString:
		update = fromJSON[program.Update](data)
	case data.Get("error").Truthy():
		t.stop()
		update = program.LoadFailure(t.number, errors.New(data.Get("error").String()))
	default:
		return // the progress of a short download
	}
	if update.LoadFailed {
		SiteChanged(func(bool) {}) // its files may be gone, which OnSiteChanged then reports
	}
	t.OnUpdate(update)
}

// Runtimes returns the runtimes that the site was built with.
func Runtimes() program.Runtimes { return program.ReadRuntimes(metaContent("#runtimes")) }

// Downloads returns the URLs of the command line's archives, if the site has them.
func Downloads() []string { return strings.Fields(metaContent("#downloads")) }

func metaContent(selector string) string {
	if meta, ok := Find(selector); ok {
		return meta.Get("content").String()
	}
	return ""
}

// UserAgent returns how the browser describes itself and its system.
func UserAgent() string { return ui.Window().Get("navigator").Get("userAgent").String() }

// ServeTester is the worker's end. It never returns.
func ServeTester() {
	server := program.Server{Start: startRuntime, Send: func(u program.Update) { ui.Window().Call("postMessage", toJSON(u)) }}
	Listen(ui.Window(), "message", func(event ui.Event) { server.Take(fromJSON[program.Order](event.Get("data"))) })
	select {}
}

// A runtime is a [program.Worker], inside the tester.
type runtime struct {
	*port
	progress func(done float64)
	answers  chan ui.Value // nil stands for the worker's death
}

func startRuntime(url string) program.Worker {
	r := &runtime{answers: make(chan ui.Value, 1)}
	deliver := func(data ui.Value) {
		select {
		case r.answers <- data:
		default: // nobody asked
		}
	}
	// This worker's own script is in assets/.
	js := ui.Window().Get("Worker").New("../"+url, map[string]any{"type": "module"})
	r.port = newPort(js, func(data ui.Value) {
		if done := data.Get("progress"); done.IsUndefined() {
			deliver(data)
		} else if r.progress != nil {
			r.progress(done.Float())
		}
	}, func() { deliver(nil) })
	return r
}

func (r *runtime) Stop() { r.close() }

func (r *runtime) Call(ctx context.Context, m program.Message, progress func(float64)) (program.Answer, error) {
	r.progress = progress
	message := ui.Window().Get("JSON").Call("parse", toJSON(m))
	message.Set("data", bytesToJS([]byte(m.Data)))
	folder := ui.Window().Get("Object").New()
	for name, data := range m.Folder {
		folder.Set(name, bytesToJS([]byte(data)))
	}
	message.Set("folder", folder)
	r.js.Call("postMessage", message)
	var data ui.Value
	select {
	case <-ctx.Done():
		return program.Answer{}, ctx.Err()
	case data = <-r.answers:
	}
	if data == nil {
		return program.Answer{}, errors.New("its worker failed")
	}
	if failure := data.Get("error"); failure.Truthy() {
		return program.Answer{}, errors.New(failure.String())
	}
	answer := fromJSON[program.Answer](data.Get("facts"))
	answer.Stdout, answer.Stderr = stringFromJS(data.Get("stdout")), stringFromJS(data.Get("stderr"))
	return answer, nil
}

// toJSON writes a message as text, in which an int64 keeps its digits.
func toJSON(message any) string {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // messages hold only plain data
	}
	return string(text)
}

func fromJSON[T any](text ui.Value) (message T) {
	if err := json.Unmarshal([]byte(text.String()), &message); err != nil {
		panic(err) // both ends are ours
	}
	return message
}
