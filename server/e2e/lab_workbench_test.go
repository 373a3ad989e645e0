package e2e_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tempano/server/testkit"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

const undoButton = `#lab-undo form[action$="/undo"] button`

// openTab opens one of the lab's tabs.
func openTab(page *browsertest.Page, name string) {
	page.Click(`label[for="tab-` + name + `"]`)
	page.WaitFor(`[data-panel="` + name + `"]`)
}

func openMenu(page *browsertest.Page, id string) {
	page.Click(`#lab-toolbar > [popovertarget="` + id + `"]`)
	page.WaitFor("#" + id)
}

// assertOneScreen checks that the window does not scroll, and that it shows these.
func assertOneScreen(t *testing.T, page *browsertest.Page, selectors ...string) {
	t.Helper()
	for _, selector := range selectors {
		page.WaitInView(selector)
	}
	if screens := page.Screens(); screens > 1 {
		t.Errorf("the lab takes %.2f screens", screens)
	}
	assertSound(page)
}

func TestTheLabIsOneScreenOnALaptop(t *testing.T) {
	testkit.Long(t)
	t.Parallel()
	app, scripts := apptest.Start(t), threeScripts(t)
	page := browsertest.New(t, browsertest.Options{Width: 1280, Height: 800}).Open(app.URL + "/lab")
	assertOneScreen(t, page, "#lab-bench .run", "[data-picture]", "#panel .rows", ".timeline",
		`[popovertarget="lab-share"]`, `[popovertarget="lab-downloads"]`, `#lab-toolbar [href$="/saved"]`)

	submit(page, "#lab-bench [name=name]", "mía")
	page.WaitText("#panel .rows", "mía")
	assertOneScreen(t, page, "[data-verdict]:focus", "[data-picture]", "#lab-bench .run", undoButton, ".timeline")

	// The guide's first script cannot run in a lab that has work in it, which is kept.
	openTab(page, "python")
	runCode(page, scripts[0], "error")
	page.WaitText("#code-traceback", "NamespaceAlreadyExistsError")
	page.WaitText("#panel .rows", "mía")
	page.Click(`[data-note="exists"] button`)
	page.WaitText("#lab-notice", "Tu propio laboratorio quedó guardado")
	for _, script := range scripts {
		runCode(page, script, "done")
	}
	page.WaitText("output", "Historial: 1 -> 1")
	page.WaitText("[data-verdict]", "country")
	page.WaitText("#panel .rows", "country")
	assertOneScreen(t, page, "#code-run", "output", "[data-verdict]", "[data-picture]", undoButton)

	page.Click(undoButton)
	page.WaitText("[data-verdict]", "de 0 a 3 filas")
	page.WaitGone("output")
	page.Reload()
	page.WaitText(".prism-code-editor", "files_before")

	openMenu(page, "lab-share")
	page.Click("#lab-share .primary")
	link := page.Text("#lab-share code")
	page.SetDark(true)
	assertSound(page)
	page.Press(kb.Escape)
	openTab(page, "form")
	submit(page, "#lab-bench [name=name]", "después")
	page.WaitText("#panel .rows", "después")

	page.Go(link)
	page.Click("main .primary")
	page.WaitText("#lab-notice", "Tu propio laboratorio quedó guardado")
	assertOneScreen(t, page, "#lab-notice button", "#lab-bench .run")
	page.Click("#lab-notice button")
	page.WaitText("#panel .rows", "después")
	page.WaitGone("#lab-notice button")
}

func TestTheLabsTabsWithoutScripts(t *testing.T) {
	t.Parallel()
	options := phone
	options.NoJavaScript = true
	page := browsertest.New(t, options).Open(apptest.Start(t).URL + "/lab")
	page.Select("#lab-kind", "delete")
	page.Click(".kind-list button")
	submit(page, "#lab-bench [name=where]", "city = 'Lima'")
	page.WaitText("[data-verdict]", "de 3 a 2 filas")
	page.WaitInView("[data-verdict]")
	page.WaitInView(undoButton)
	openTab(page, "tables")
	page.WaitText("#panel", "2 filas")
	openTab(page, "history")
	page.Click(".timeline li:last-child a")
	page.WaitText("[data-verdict]", "Se creó")

	openTab(page, "act")
	openTab(page, "file")
	page.Type("#lab-import textarea", "titulo\nRayuela")
	page.Click("#lab-import .run")
	page.WaitText("[data-preview]", "Rayuela")
	openMenu(page, "lab-start")
	page.Click(`#lab-start form[action$="/reset"] button`)
	page.WaitText("#lab-notice", "Tu propio laboratorio quedó guardado")
	page.AssertNoSidewaysScroll()
}

func TestARestoredDraftIsShownWhole(t *testing.T) {
	t.Parallel()
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL + "/lab")
	const commit = "#lab-bench [name=commit]"
	page.Type("#lab-bench [name=name]", "a_medias")
	opFiller{page, "#lab-bench"}.set("commit", "false")
	page.Reload()
	page.WaitFor(commit)
	page.WaitJS(fmt.Sprintf(`document.querySelector(%q).value === "false"`, commit))
}
