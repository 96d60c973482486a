//go:build browser

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// A firefox is one tab of a headless Firefox, driven over WebDriver BiDi.
type firefox struct {
	*testing.T
	process *exec.Cmd
	socket  *websocket.Conn
	tab     string
}

func startFirefox(t *testing.T) *firefox {
	ctx, cancel := context.WithTimeout(t.Context(), 3*patience)
	cmd := exec.CommandContext(ctx, findBrowser("DIVVY_FIREFOX", "firefox-esr", "firefox"),
		"--headless", "--no-remote", "--profile", t.TempDir(), "--remote-debugging-port", "0")
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		cancel()
		t.Fatal(err)
	}
	t.Cleanup(func() { cancel(); _ = cmd.Wait() })

	var address string
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "listening on ")
	}
	go io.Copy(io.Discard, log)
	f := &firefox{T: t, process: cmd}
	if f.socket, _, err = websocket.Dial(ctx, address+"/session", nil); err != nil {
		t.Fatal(err)
	}
	f.call("session.new", object{"capabilities": object{}}, new(any))
	var created struct{ Context string }
	f.call("browsingContext.create", object{"type": "tab"}, &created)
	f.tab = created.Context
	return f
}

func (f *firefox) call(method string, params object, result any) {
	f.Helper()
	var reply struct {
		Message string
		Result  json.RawMessage
	}
	err := wsjson.Write(f.Context(), f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(f.Context(), f.socket, &reply)
	}
	if err != nil || json.Unmarshal(reply.Result, result) != nil {
		f.Fatal(method, err, reply.Message)
	}
}

func (f *firefox) eval(expression string) string {
	var reply struct{ Result struct{ Value string } }
	f.call("script.evaluate", object{"expression": "String(" + expression + ")", "target": object{"context": f.tab}, "awaitPromise": false}, &reply)
	return reply.Result.Value
}

func (f *firefox) open(url string) {
	for _, url := range []string{"about:blank", url} {
		f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"}, new(any))
	}
}

func (f *firefox) wantAnswers(want string) {
	f.Helper()
	eventually(f, func() error {
		got := f.eval(`document.documentElement.className + document.querySelector("#answer")?.textContent`)
		if strings.Join(strings.Fields(got), " ") != want {
			return fmt.Errorf("got %q, want %q", got, want)
		}
		return nil
	})
}

func TestMainJobInFirefox(t *testing.T) {
	h, f := newHost(t), startFirefox(t)
	f.open(h.url)
	f.wantAnswers(sampleAnswers)

	var keys []object
	for _, key := range strings.ReplaceAll(thirdSample, "\n", "\ue007") {
		keys = append(keys, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.eval(`(document.querySelector("#input").focus(), document.querySelector("#input").select())`)
	f.call("input.performActions", object{"context": f.tab, "actions": []object{{"type": "key", "id": "keyboard", "actions": keys}}}, new(any))
	f.wantAnswers(thirdAnswers)

	var link string
	eventually(t, func() error {
		if link = f.eval(`location.href`); !strings.HasSuffix(link, "205,84") {
			return fmt.Errorf("the address is %s", link)
		}
		return nil
	})
	f.open(h.url + "#p=war&a=1e17,3e17") // this one needs the worker
	f.wantAnswers("100000000000000000 400000000000000000")
	f.open(link)
	f.wantAnswers(thirdAnswers)
	f.call("browser.close", object{}, new(any))
	_ = f.process.Wait() // until then it writes to the profile that the test removes
}
