package browsertest

import (
	"os"
	"path/filepath"
	"strings"

	"tempano/server/testkit"
)

const axePath = ".ci/node_modules/axe-core/axe.min.js"

// AssertNoErrors fails the test if there are ConsoleErrors or CSPViolations.
func (p *Page) AssertNoErrors() {
	p.t.Helper()
	// The reply comes after the events that the page has already sent.
	p.waitEval("reading the console", "0", nil)
	if problems := append(p.ConsoleErrors(), p.CSPViolations()...); len(problems) > 0 {
		p.t.Errorf("%s has console errors:\n%s", p.URL(), strings.Join(problems, "\n"))
	}
}

// AssertNoSidewaysScroll fails the test if the page is wider than its viewport.
func (p *Page) AssertNoSidewaysScroll() {
	p.t.Helper()
	var cause string
	p.check("measuring the page", p.eval(helper("sidewaysScroll"), &cause))
	if cause != "" {
		p.t.Errorf("%s scrolls sideways: %s", p.URL(), cause)
	}
}

// AssertAccessible fails the test if axe-core finds a WCAG 2.2 AA violation in
// the page, frames aside. Without axe-core it only logs, unless CI=true.
func (p *Page) AssertAccessible() {
	p.t.Helper()
	if p.tab.browser.options.NoJavaScript {
		p.t.Fatal("axe-core needs JavaScript")
	}
	axe, err := readAxe()
	if err != nil {
		testkit.Size(p.t.Logf, p.t.Errorf)("accessibility not checked: run `npm ci` in .ci/ to install axe-core: %v", err)
		return
	}
	var violations []string
	var loaded bool
	if p.Eval(`"axe" in globalThis`, &loaded); !loaded {
		p.check("loading axe-core", p.eval(string(axe), nil))
	}
	p.check("running axe-core", p.eval(helper("violations"), &violations))
	if len(violations) > 0 {
		p.t.Errorf("%s is not accessible:\n%s", p.URL(), strings.Join(violations, "\n\n"))
	}
}

// readAxe looks for axe-core from the test's folder up to the module's root.
func readAxe() ([]byte, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return os.ReadFile(filepath.Join(dir, axePath))
}

// WaitInView waits until a match of selector is wholly in the window and uncovered.
func (p *Page) WaitInView(selector string) {
	p.t.Helper()
	p.waitEval("waiting for "+selector+" to be in view", helper("inView", selector), nil)
}

// Screens returns the page's height, in windows.
func (p *Page) Screens() (screens float64) {
	p.t.Helper()
	p.Eval("document.documentElement.scrollHeight / innerHeight", &screens)
	return screens
}
