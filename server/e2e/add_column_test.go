package e2e_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestTheWholeLessonOnAPhone(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, phone).Open(app.URL + addColumn)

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
	turnPage(page, "evolve")
	page.Click("button[value=rewritten]")
	page.WaitText(".prediction", "ANOTADO")
	page.WaitGone(".reply")
	runSteps(page, "evolve")
	page.WaitText(".reply", "todas las casas del censo")
	page.WaitText("#announcer", "quedó idéntico")
	waitForDiagram(page, "#item-evolve", "El mismo snapshot")
	page.Click("#item-evolve [data-copy]")
	page.WaitText("#item-evolve [data-copy]", "Copiado")
	page.Click(`[data-picture] .box.unchanged`)
	page.WaitText(".viewer > summary:focus", "dim_store S01–S03")
	assertSound(page)

	for _, mistake := range []string{"no-commit", "expect-values"} {
		turnPage(page, mistake)
		page.WaitText("[data-picture]", "store_name")
		page.Click(".run")
		page.WaitFor(".verdict")
	}
	solveExercises(page)

	page.Go(app.URL + addColumn + "?view=all")
	page.WaitJS(`document.querySelectorAll(".verdict").length === 8`)
	assertSound(page)
	page.SetDark(true)
	page.Resize(1280, 800)
	page.Go(app.URL + addColumn + "/steps/evolve")
	waitForDiagram(page, "#item-evolve", "add_column")
	page.WaitInView("[data-picture]")
	assertSound(page)
}

func TestSixTapsLeadFromTheHomePageToTheProof(t *testing.T) {
	t.Parallel()
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL)
	page.WaitText("[data-picture]", "country")
	assertSound(page)
	page.Click(`.way-in [href$="` + addColumn + `"]`)
	page.WaitJS(`location.pathname.endsWith("/steps/create")`)
	runSteps(page, "create")
	turnPage(page, "load")
	runSteps(page, "load")
	hash := page.Text(`[data-picture] [href*=".parquet"] code`)
	turnPage(page, "evolve")
	runSteps(page, "evolve")
	page.WaitInView("[data-verdict]")
	page.WaitInView("[data-rows]")
	page.WaitInView("[data-picture] .box.unchanged")
	page.WaitText("[data-picture] .box.unchanged", hash+" igual")
}

func TestBackReloadAndOldAnchorsKeepThePlace(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, phone).Open(app.URL + addColumn)
	runSteps(page, "create")
	page.Reload()
	page.WaitFor("#item-create .verdict")
	turnPage(page, "load")
	page.Back()
	page.WaitFor("#item-create .verdict")

	for anchor, shown := range map[string]string{"item-new-id": "section#item-new-id", "depth": "section#depth", "mistakes": "section#item-no-commit", "item-create--result": ".verdict"} {
		page.Go(app.URL + addColumn + "#" + anchor)
		page.WaitFor(shown)
	}
}

func solveExercises(page *browsertest.Page) {
	const first, second, third = "#item-same-files", "#item-required", "#item-new-id"
	turnTo(page, "same-files")
	page.Type(first+" [name=name]", "country")
	page.WaitText(first+" .bench pre", `add_column("country"`)
	page.Click(first + " .bench .run")
	page.WaitFor(first + " .goals.solved")

	addRequired := func(defaultValue string) {
		page.Type(second+" [name=name]", "country")
		opFiller{page, second}.set("required", "true")
		page.Type(second+" [name=default]", defaultValue)
		page.WaitText(second+" .bench pre", defaultValue)
		page.Press(kb.Enter)
	}
	turnTo(page, "required")
	addRequired("")
	page.WaitText(second+" .refusal", "Lo que respondió iceberg-go")
	chooseOp(page, second, "upgrade_format")
	page.Select(second+" [name=to]", "3")
	page.Click(second + " .bench .run")
	page.WaitText(second+" .verdict", "formato v3")
	chooseOp(page, second, "add_column")
	addRequired("Desconocido")
	page.WaitFor(second + " .goals.solved")

	turnTo(page, "new-id")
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
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360, Height: 740, NoJavaScript: true}).Open(app.URL + addColumn)
	for _, step := range []string{"create", "load", "evolve"} {
		runSteps(page, step)
		page.WaitInView("[data-verdict]")
	}
	page.WaitText("#item-evolve .diagram figcaption", "mismo snapshot")
	page.Click(`[data-picture] .box.unchanged`)
	page.WaitFor(".viewer .join")
	page.Click("main a")
	page.WaitInView("#item-evolve [data-verdict]")
	page.Click(`[data-part="files"] > summary`)
	page.Click(`[data-part="files"] [data-folded] a`)
	page.WaitText(".files .added", "Metadata 00002")
	page.Click("main a")

	turnTo(page, "new-id")
	chooseOp(page, "#item-new-id", "add_column")
	submit(page, "#item-new-id [name=name]", "city")
	page.WaitText("#item-new-id .refusal", "Ya hay una columna")
	page.WaitInView("[data-verdict]")
	page.AssertNoSidewaysScroll()
}

func TestStepsWorkByKeyboard(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{}).Open(app.URL + addColumn)
	for _, step := range []string{"create", "load"} {
		turnTo(page, step)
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
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, phone).Open(app.URL + addColumn)

	page.SetOffline(true)
	page.Click(stepButton("create"))
	page.WaitText("#item-create .notice", "No hay conexión")
	page.WaitInView(".notice:focus")
	page.SetOffline(false)
	page.Click("#item-create .notice button")
	page.WaitFor("#item-create .verdict")

	// Another tab undoes a step that this page counts on.
	runSteps(page, "load")
	turnPage(page, "evolve")
	page.Eval(`fetch("`+addColumn+`/undo", {method: "POST"}).then(() => 0)`, nil)
	page.Click(stepButton("evolve"))
	page.WaitText("#item-evolve .notice", "Primero va el paso 2")
	page.WaitInView(".notice:focus")
	page.AssertAccessible()
	page.Click("#item-evolve .notice button")
	page.WaitFor("#item-evolve .verdict")
	page.WaitGone(".notice")
	page.Click(`a[rel="prev"]`)
	page.WaitFor("#item-load .verdict")
}
