package browsertest

import (
	"errors"
	"fmt"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

type point struct{ X, Y float64 }

// ScrollTo brings the first visible match of selector to the middle of the view.
func (p *Page) ScrollTo(selector string) {
	p.t.Helper()
	p.waitEval("scrolling to "+selector, helper("scrollTo", selector), nil)
}

// Click scrolls to the first visible match of selector and clicks it with the
// mouse, once it is enabled, uncovered and still.
func (p *Page) Click(selector string) {
	p.t.Helper()
	at := p.reach(selector)
	p.do("clicking "+selector, chromedp.MouseClickXY(at.X, at.Y))
}

// reach moves the mouse to an element, and returns where.
func (p *Page) reach(selector string) point {
	p.t.Helper()
	// A tab behind another is not painted, so the mouse would miss.
	p.check("raising the tab", send(p.tab.ctx, page.BringToFront, cdp.Empty{}))
	var last point
	p.wait("clicking "+selector, func() error {
		before := last
		var err error
		if last, err = p.aim(selector); err != nil {
			return err
		}
		if last != before {
			return errors.New("it keeps moving")
		}
		return p.hover(selector, last)
	})
	return last
}

// aim returns where to click an element, in the tab's coordinates.
func (p *Page) aim(selector string) (point, error) {
	var at point
	err := p.eval(helper("aim", selector), &at)
	for frame := p; err == nil && frame.parent != nil; frame = frame.parent {
		var origin point
		err = frame.parent.eval(helper("origin", frame.selector), &origin)
		at = point{at.X + origin.X, at.Y + origin.Y}
	}
	return at, err
}

// hover moves the mouse. Chromium routes it between frames by what it last
// painted, which lags behind a scroll, so a frame must confirm its arrival.
func (p *Page) hover(selector string, at point) error {
	move := input.DispatchMouseEventParams{Type: chromedp.MouseMoved, X: at.X, Y: at.Y}
	if p.parent == nil || p.tab.browser.options.NoJavaScript {
		return send(p.tab.ctx, input.DispatchMouseEvent, move)
	}
	return errors.Join(
		p.eval(helper("watchMouse"), nil),
		send(p.tab.ctx, input.DispatchMouseEvent, move),
		p.eval(helper("mouseArrived", selector), nil),
	)
}

// Type clicks a text field and replaces its value with text.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Click(selector)
	p.check("selecting the text of "+selector, p.eval(helper("selectText", selector), nil))
	p.Press(kb.Backspace)
	p.check("typing in "+selector, send(p.tab.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// Select picks the option of a <select> that has the given value.
func (p *Page) Select(selector, value string) {
	p.t.Helper()
	p.waitEval(fmt.Sprintf("choosing %q in %s", value, selector), helper("choose", selector, value), nil)
}

// Press sends keys to whatever has the focus: characters, or constants of
// chromedp's package kb, such as kb.Tab + kb.Enter.
func (p *Page) Press(keys string, modifiers ...kb.Modifier) {
	p.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		// chromedp sends a key's text as an event of its own, which is typed even when
		// the page prevents the key. A real key carries its text on the way down.
		if len(events) == 3 && len(modifiers) == 0 {
			events[0].Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{events[0], events[len(events)-1]} {
			chromedp.KeyModifiers(modifiers...)(event)
			p.check(fmt.Sprintf("pressing %q", key), send(p.tab.ctx, input.DispatchKeyEvent, *event))
		}
	}
}

// Upload picks the file at an absolute path in a file input.
func (p *Page) Upload(selector, path string) {
	p.t.Helper()
	p.wait("uploading to "+selector, func() error {
		where, element, err := p.element(selector)
		if err != nil {
			return err
		}
		return send(where.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: element})
	})
}
