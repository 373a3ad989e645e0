package browsertest

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// Page is a tab's document, or a frame's. Navigation, keys, screenshots,
// settings and recorded events always belong to the whole tab.
type Page struct {
	t   testing.TB
	tab *tab
	// parent and selector locate a frame; a tab's own page has neither.
	parent   *Page
	selector string
}

// Go loads url in the tab.
func (p *Page) Go(url string) {
	p.t.Helper()
	p.do("loading "+url, chromedp.Navigate(url))
}

// Reload loads the tab's page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.do("reloading", chromedp.Reload())
}

// Back goes to the tab's previous address.
func (p *Page) Back() {
	p.t.Helper()
	p.Eval("setTimeout(() => history.back())", nil) // the reply must leave before the page does
}

// URL returns the page's address.
func (p *Page) URL() (url string) {
	p.t.Helper()
	p.waitEval("reading the address", "location.href", &url)
	return url
}

// WaitFor waits until a match of selector is visible.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.waitEval("waiting for "+selector, helper("visible", selector), nil)
}

// WaitGone waits until no match of selector is visible.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	p.waitEval("waiting for the end of "+selector, helper("gone", selector), nil)
}

// WaitText waits until some visible match of selector contains text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.waitEval(fmt.Sprintf("waiting for %q in %s", text, selector), helper("hasText", selector, text), nil)
}

// Text returns what the first visible match of selector reads, with each run of
// white space as one space.
func (p *Page) Text(selector string) (text string) {
	p.t.Helper()
	p.waitEval("reading "+selector, helper("text", selector), &text)
	return text
}

// Screenshot saves the tab's whole page as a PNG file.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	const lossless = 100
	p.do("taking a screenshot", chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		png, err := chromedp.FullScreenshot(lossless)(ctx, target)
		if err != nil {
			return err
		}
		return os.WriteFile(path, png, 0o600)
	}))
}

func (p *Page) waitLoaded() {
	p.t.Helper()
	p.WaitJS(`location.href !== "about:blank" && document.readyState === "complete"`)
}

// do runs an action on the tab.
func (p *Page) do(what string, action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.tab.ctx, patience)
	defer cancel()
	p.check(what, chromedp.Do(ctx, action))
}

// check ends the test on an error, and prints what the page showed.
func (p *Page) check(what string, err error) {
	p.t.Helper()
	if err == nil {
		return
	}
	var shown string
	if err := p.eval("`${location.href}\n${document.body?.innerText.slice(0, 6000)}`", &shown); err != nil {
		shown = "unreadable: " + err.Error()
	}
	problems := append(p.ConsoleErrors(), p.CSPViolations()...)
	for _, request := range p.Requests() {
		if request.Status == 0 || request.Status >= 400 {
			problems = append(problems, fmt.Sprintf("status %d: %s %s", request.Status, request.Method, request.URL))
		}
	}
	p.t.Fatalf("%s: %v\n--- page\n%s\n--- problems\n%s", what, err, shown, strings.Join(problems, "\n"))
}
