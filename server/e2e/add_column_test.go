// Package e2e_test uses the playground in Chromium, as a student would.
package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tempano/server/internal/apptest"
	"tempano/server/internal/browsertest"
)

const addColumn = "/lessons/add-column"

func stepButton(step string) string { return `form[action$="/steps/` + step + `"] button` }

func runSteps(page *browsertest.Page, steps ...string) {
	for _, step := range steps {
		page.Click(stepButton(step))
		page.WaitFor("#item-" + step + " .verdict")
	}
}

func waitForDiagram(page *browsertest.Page, within, text string) {
	page.ScrollTo(within + " [data-diagram]")
	page.WaitText(within+` [data-diagram][data-state="drawn"] svg`, text)
}

// chooseOp opens the form of a kind of op.
func chooseOp(page *browsertest.Page, within, kind string) {
	page.Click(within + ` .kinds a[id$="-kind-` + kind + `"]`)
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

func TestTheWholeLessonOnAPhone(t *testing.T) {
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + addColumn)

	if bytes := page.BytesOnWire(); bytes > 60_000 {
		t.Errorf("the first load is %d bytes", bytes)
	} else {
		t.Logf("the first load is %d bytes", bytes)
	}
	for _, request := range page.Requests() {
		if strings.Contains(request.URL, "mermaid") {
			t.Errorf("%s was fetched with no diagram near", request.URL)
		}
	}

	runSteps(page, "create", "load")
	page.Click("#item-evolve button[value=rewritten]")
	page.WaitText("#item-evolve .reply", "todas las puertas")
	runSteps(page, "evolve")
	page.WaitText("#announcer", "quedó idéntico")
	waitForDiagram(page, "#item-evolve", "El mismo snapshot")
	page.Click("#item-evolve [data-copy]")
	page.WaitText("#item-evolve [data-copy]", "Copiado")

	for _, mistake := range []string{"#item-no-commit", "#item-expect-values"} {
		page.Click(mistake + " .run")
		page.WaitFor(mistake + " .verdict")
	}
	solveExercises(page)

	page.Reload()
	page.WaitText("#tally", "Lección completada")
	page.WaitJS(`document.querySelectorAll(".verdict").length === 8`)
	assertSound(page)
	page.SetDark(true)
	page.Resize(1280, 800)
	waitForDiagram(page, "#item-evolve", "add_column")
	assertSound(page)
}

func solveExercises(page *browsertest.Page) {
	const first, second, third = "#item-same-files", "#item-required", "#item-new-id"
	page.Type(first+" [name=name]", "country")
	page.WaitText(first+" .bench pre", `add_column("country"`)
	page.Click(first + " .bench .run")
	page.WaitFor(first + " .goals.solved")

	addRequired := func(defaultValue string) {
		page.Type(second+" [name=name]", "country")
		page.Click(second + " [name=required]")
		page.Type(second+" [name=default]", defaultValue)
		page.WaitText(second+" .bench pre", defaultValue)
		page.Press(kb.Enter)
	}
	addRequired("")
	page.WaitText(second+" .refusal", "Lo que respondió iceberg-go")
	chooseOp(page, second, "upgrade_format")
	page.Click(second + " .bench .run")
	page.WaitText(second+" .verdict", "formato v3")
	chooseOp(page, second, "add_column")
	addRequired("Desconocido")
	page.WaitFor(second + " .goals.solved")

	page.Type(third+" textarea", "Porque es el siguiente.")
	page.Click(third + " .written-answer button")
	page.WaitFor(third + " .model-answer")
	page.Click(third + ` form[action$="/solution"] button`)
	page.WaitText(third+" .solution", "delete_column")
	page.Select(third+" [name=name]", "city")
	page.WaitText(third+" .bench pre", `"city"`)
	page.Click(third + " .bench .run")
	page.WaitText(third+" .goals .unmet", "city")
	chooseOp(page, third, "add_column")
	submit(page, third+" [name=name]", "city")
	page.WaitFor(third + " .goals.solved")
}

func TestStepsWorkWithoutJavaScript(t *testing.T) {
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360, NoJavaScript: true}).Open(app.URL + addColumn)
	runSteps(page, "create", "load", "evolve")
	page.WaitText("#item-evolve figcaption", "mismo snapshot")

	chooseOp(page, "#item-new-id", "add_column")
	submit(page, "#item-new-id [name=name]", "city")
	page.WaitText("#item-new-id .refusal", "Ya hay una columna")
	page.AssertNoSidewaysScroll()
}

func TestStepsWorkByKeyboard(t *testing.T) {
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{}).Open(app.URL + addColumn)
	for _, step := range []string{"create", "load"} {
		var reached bool
		for tabs := 0; !reached; tabs++ {
			if tabs > 60 {
				t.Fatalf("Tab never reaches the button of %s", step)
			}
			page.Press(kb.Tab)
			page.Eval(`document.activeElement.matches('`+stepButton(step)+`')`, &reached)
		}
		page.Press(kb.Enter)
		page.WaitJS(`document.activeElement.matches("#item-` + step + ` .verdict")`)
	}
}

func TestFailuresShowAWayForward(t *testing.T) {
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + addColumn)

	page.SetOffline(true)
	page.Click(stepButton("create"))
	page.WaitText("#item-create .notice", "No hay conexión")
	page.SetOffline(false)
	page.Click("#item-create .notice button")
	page.WaitFor("#item-create .verdict")

	page.Click(stepButton("evolve"))
	page.WaitText("#item-evolve .notice", "Primero va el paso 2")
	page.AssertAccessible()
	page.Click("#item-evolve .notice button")
	page.WaitFor("#item-load .verdict")
	page.WaitFor("#item-evolve .verdict")
	page.WaitGone(".notice")
}
