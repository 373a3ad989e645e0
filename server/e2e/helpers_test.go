// Package e2e_test uses the playground in Chromium, as a student would.
package e2e_test

import (
	"github.com/chromedp/chromedp/kb"

	"tempano/server/testkit/browsertest"
)

const (
	addColumn = "/lessons/add-column"
	next      = `a[rel="next"]`
)

var phone = browsertest.Options{Width: 360, Height: 740}

func stepButton(step string) string { return `form[action$="/steps/` + step + `"] button` }

// turnTo goes to an item's page through the outline, unless the item is shown.
func turnTo(page *browsertest.Page, item string) {
	section := "section#item-" + item
	page.WaitFor(section + ", .outline")
	var shown bool
	page.Eval(`document.querySelector("`+section+`") !== null`, &shown)
	if !shown {
		page.Click(".outline summary")
		page.Click(".outline a:has(#item-" + item + ")")
		page.WaitFor(section)
		page.WaitJS(`document.readyState === "complete"`)
	}
}

// turnPage presses Next, and waits for that item's page.
func turnPage(page *browsertest.Page, item string) {
	page.Click(next)
	page.WaitFor("section#item-" + item)
	page.WaitJS(`document.readyState === "complete"`)
}

func runSteps(page *browsertest.Page, steps ...string) {
	for _, step := range steps {
		turnTo(page, step)
		page.Click(stepButton(step))
		page.WaitFor("#item-" + step + " .verdict")
	}
}

// unfold opens one of a result's lines, unless its content is shown without one.
func unfold(page *browsertest.Page, within, part string) {
	line := within + ` [data-part="` + part + `"]`
	var closed bool
	if page.Eval(`document.querySelector('`+line+`:not([open])') !== null`, &closed); closed {
		page.Click(line + " > summary")
		page.WaitGone(line + " > [data-folded] > a[hx-trigger]")
	}
}

func waitForDiagram(page *browsertest.Page, within, text string) {
	page.ScrollTo(within + " [data-diagram]")
	page.WaitText(within+` [data-diagram][data-state="drawn"] svg`, text)
}

// chooseOp opens the form of a kind of op.
func chooseOp(page *browsertest.Page, within, kind string) {
	link, list := within+` .kinds a[id$="-kind-`+kind+`"]`, within+" .kind-list select"
	page.WaitFor(link + ", " + list)
	if (opFiller{page, within}).is(list, "*") {
		page.Select(list, kind)
	} else {
		page.Click(link)
	}
	page.WaitFor(within + ` form:has([name=op][value=` + kind + `])`)
}

// submit types into a box and presses Enter.
func submit(page *browsertest.Page, box, text string) {
	page.Type(box, text)
	page.Press(kb.Enter)
}

func assertSound(page *browsertest.Page) {
	page.AssertNoSidewaysScroll()
	page.AssertAccessible()
	page.AssertNoErrors()
}
