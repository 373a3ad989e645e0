package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// With no DNS, only the loopback and the names under .localhost can be reached.
const firefoxPreferences = `user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);`

// Firefox is a tab of Firefox, or a frame in it, driven over WebDriver BiDi. It does
// only what a short check of another engine needs.
type Firefox struct {
	t       testing.TB
	socket  *websocket.Conn
	context string
}

type object = map[string]any

// NewFirefox starts a browser that stops with the test. It skips the test when Firefox
// is not installed, or fails it when CI=true.
func NewFirefox(t testing.TB) Firefox {
	t.Helper()
	program := findBrowser(t, "firefox-esr", "firefox")
	profile := t.TempDir()
	process := exec.Command(program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0") //nolint:noctx // the cleanup ends it
	process.Env = append(os.Environ(), "HOME="+profile)
	log, err := process.StderrPipe()
	if err := errors.Join(err, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600), process.Start()); err != nil {
		t.Fatal(err)
	}
	kill := time.AfterFunc(2*patience, func() { _ = process.Process.Kill() })
	f := Firefox{t: t}
	t.Cleanup(func() {
		kill.Reset(patience)
		if f.socket != nil {
			_ = f.send("browser.close", object{}, nil)
			_ = f.socket.CloseNow()
		}
		_ = process.Wait()
		kill.Stop()
	})
	address, listening := "", false
	for lines := bufio.NewScanner(log); !listening && lines.Scan(); {
		_, address, listening = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	kill.Stop()
	go func() { _, _ = io.Copy(io.Discard, log) }()
	f.socket, _, err = websocket.Dial(t.Context(), address+"/session", nil) //nolint:bodyclose // Dial closes it
	f.check("starting Firefox", err)
	f.check("starting a session", f.send("session.new", object{"capabilities": object{}}, nil))
	var tab struct{ Context string }
	f.check("opening a tab", f.send("browsingContext.create", object{"type": "tab"}, &tab))
	f.context = tab.Context
	return f
}

// Go loads url.
func (f Firefox) Go(url string) {
	f.t.Helper()
	f.check("loading "+url, f.send("browsingContext.navigate", object{"context": f.context, "url": url, "wait": "complete"}, nil))
}

// WaitText waits until some visible match of selector contains text.
func (f Firefox) WaitText(selector, text string) {
	f.t.Helper()
	f.wait(fmt.Sprintf("waiting for %q in %s", text, selector), helper("hasText", selector, text), nil)
}

// Click scrolls to the first visible match of selector, and clicks it with the mouse.
func (f Firefox) Click(selector string) {
	f.t.Helper()
	var at string
	var xy point
	f.wait("clicking "+selector, "JSON.stringify("+helper("aim", selector)+")", &at)
	f.check("aiming at "+selector, json.Unmarshal([]byte(at), &xy))
	actions := []object{{"type": "pointerMove", "x": int(xy.X), "y": int(xy.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}
	f.perform(object{"type": "pointer", "id": "mouse", "actions": actions})
}

// Type clicks a text field and replaces its value with text.
func (f Firefox) Type(selector, text string) {
	f.t.Helper()
	f.Click(selector)
	f.wait("selecting the text of "+selector, helper("selectText", selector), nil)
	var actions []object
	for _, key := range text {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.perform(object{"type": "key", "id": "keyboard", "actions": actions})
}

// Frame scrolls to an element, waits for an iframe to be visible inside it, and returns its page.
func (f Firefox) Frame(selector string) Firefox {
	f.t.Helper()
	var window struct{ Context string }
	f.wait("finding the frame of "+selector, helper("scrollTo", selector)+", "+helper("visible", selector+" iframe")+".contentWindow", &window)
	f.context = window.Context
	return f
}

func (f Firefox) perform(source object) {
	f.t.Helper()
	f.check("sending input", f.send("input.performActions", object{"context": f.context, "actions": []object{source}}, nil))
}

// wait repeats an expression until it does not throw, and decodes its value.
func (f Firefox) wait(what, expression string, value any) {
	f.t.Helper()
	// Python starts within one wait, which on a busy machine takes long.
	for deadline := time.Now().Add(2 * patience); ; time.Sleep(200 * time.Millisecond) {
		var reply struct {
			Result           struct{ Value any }
			ExceptionDetails *struct{ Text string }
		}
		reply.Result.Value = value
		err := f.evaluate(expression, &reply)
		if err == nil && reply.ExceptionDetails != nil {
			err = errors.New(reply.ExceptionDetails.Text)
		}
		if err == nil || time.Now().After(deadline) {
			f.check(what, err)
			return
		}
	}
}

func (f Firefox) evaluate(expression string, reply any) error {
	return f.send("script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true}, reply)
}

// send runs one command. With no subscription there are no events, so the next message is its reply.
func (f Firefox) send(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*patience)
	defer cancel()
	reply := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": params}); err != nil {
		return err
	}
	if err := wsjson.Read(ctx, f.socket, &reply); err != nil || reply.Error == "" {
		return err
	}
	return fmt.Errorf("%s: %s", reply.Error, reply.Message)
}

func (f Firefox) check(what string, err error) {
	f.t.Helper()
	if err == nil {
		return
	}
	var shown struct{ Result struct{ Value string } }
	if f.context != "" {
		_ = f.evaluate("document.body.innerText.slice(0, 6000)", &shown)
	}
	f.t.Fatalf("%s: %v\n--- page\n%s", what, err, shown.Result.Value)
}
