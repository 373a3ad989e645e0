package browsertest

import (
	"context"
	_ "embed" // for helpers.js
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// A wait first pauses for longer than a frame, so that what moves is seen to, and then
// for ever longer, so that it leaves the CPU to what it waits for.
const firstPause, longestPause = 20 * time.Millisecond, 100 * time.Millisecond

//go:embed helpers.js
var helpers string

// helper returns the expression that calls a function of helpers.js.
func helper(name string, args ...string) string {
	encoded, _ := json.Marshal(append([]string{}, args...)) // strings always encode
	return fmt.Sprintf("%s.%s(...%s)", strings.TrimRight(helpers, ";\n"), name, encoded)
}

// Eval runs JavaScript once, awaits its value, and decodes that as JSON into
// result, which may be nil. It works with the page's JavaScript off.
func (p *Page) Eval(expression string, result any) {
	p.t.Helper()
	p.check("evaluating "+expression, p.eval(expression, result))
}

// WaitJS waits until a JavaScript expression is truthy.
func (p *Page) WaitJS(expression string) {
	p.t.Helper()
	p.waitEval("waiting for "+expression, fmt.Sprintf(`(async () => { if (!await (%s)) throw "it is false" })()`, expression), nil)
}

func (p *Page) eval(expression string, result any) error {
	_, object, err := p.evaluate(expression, result != nil)
	if err != nil || result == nil {
		return err
	}
	if len(object.Value) == 0 {
		return errors.New("the value is undefined")
	}
	return json.Unmarshal(object.Value, result)
}

// element returns a handle to the match of a selector, visible or not.
func (p *Page) element(selector string) (realm, runtime.RemoteObjectID, error) {
	where, object, err := p.evaluate(helper("any", selector), false)
	if err != nil {
		return realm{}, "", err
	}
	return where, object.ObjectID, nil
}

func (p *Page) evaluate(expression string, byValue bool) (realm, *runtime.RemoteObject, error) {
	where, err := p.realm()
	if err != nil {
		return realm{}, nil, err
	}
	reply, err := call(where.ctx, runtime.Evaluate, runtime.EvaluateParams{
		Expression: expression, ContextID: where.id, ReturnByValue: &byValue, AwaitPromise: new(true),
	})
	// A frame that goes to another site gets a new target, under the same id.
	if errors.Is(err, chromedp.ErrTargetDetached) {
		maps.DeleteFunc(p.tab.crossSite, func(_ cdp.FrameID, ctx context.Context) bool { return ctx == where.ctx })
	}
	if err == nil && reply.ExceptionDetails != nil {
		message, _, _ := strings.Cut(describe(reply.ExceptionDetails.Exception), "\n    at ")
		err = errors.New(message)
	}
	return where, reply.Result, err
}

func (p *Page) waitEval(what, expression string, result any) {
	p.t.Helper()
	p.wait(what, func() error { return p.eval(expression, result) })
}

// wait repeats try until it succeeds, which carries it across a navigation.
func (p *Page) wait(what string, try func() error) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	err := try()
	for pause := firstPause; err != nil && time.Now().Before(deadline); pause = min(pause*3/2, longestPause) {
		time.Sleep(pause)
		err = try()
	}
	p.check(what, err)
}

// describe prints a JavaScript value.
func describe(object *runtime.RemoteObject) string {
	switch {
	case object == nil:
		return "an unknown error"
	case object.Description != "":
		return object.Description
	default:
		return string(object.Value)
	}
}
