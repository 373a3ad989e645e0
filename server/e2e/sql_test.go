package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

const sqlBox, sqlRun = `textarea[name="sql"]`, "[data-sql] .run"

// assertSoundAfterRefusal allows for the browser's own log of a 422.
func assertSoundAfterRefusal(t *testing.T, page *browsertest.Page) {
	t.Helper()
	for _, logged := range page.ConsoleErrors() {
		if !strings.Contains(logged, "422") {
			t.Error(logged)
		}
	}
	page.ForgetErrors()
	assertSound(page)
}

func TestSQLIsTypedInTheLab(t *testing.T) {
	t.Parallel()
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL + "/lab")
	page.Click(`label[for="tab-sql"]`)
	page.WaitText(".prism-code-editor .token.keyword", "SELECT")

	page.Type(sqlBox, "insert into dim")
	page.WaitText("#lab-sql-offered", "kiosko.dim_store")
	page.Press(kb.Tab)
	page.Press(" values ('S04', 'Este', 'Quito')")
	page.TapRepeatedly(sqlRun, "[data-verdict]", 80*time.Millisecond)
	page.WaitText("[data-verdict]", "de 3 a 4 filas")
	page.WaitJS(`document.querySelectorAll(".timeline .typed-sql").length === 1 && document.querySelectorAll("[data-insert-id]").length === 2`)

	page.Type(sqlBox, "select cty\nfrom kiosko.dim_store version as of")
	page.Click(".sql-names summary")
	page.Click("[data-insert-id]")
	page.Click(sqlRun)
	page.WaitText(`output[data-state="error"] mark`, "cty")
	page.WaitText(".pce-line.failed", "select cty")
	page.WaitInView("[data-failure] .what")
	assertSoundAfterRefusal(t, page)

	// The cursor is at the mistake, and the text outlives a reload.
	page.Eval(`document.querySelector('`+sqlBox+`').focus()`, nil)
	page.Press(kb.ArrowRight + "i")
	page.Reload()
	page.WaitText(".prism-code-editor", "select city")
	page.Click(sqlRun)
	page.WaitText(`output[data-state="done"]`, "Santiago")
	page.WaitText("[data-verdict]", "3 filas")
	assertSound(page)
}

func TestAChangedValueDoesNotPushItsRowUnderTheSigns(t *testing.T) {
	t.Parallel()
	page := browsertest.New(t, phone).Open(apptest.Start(t).URL + "/lab/sql")
	page.WaitText(".prism-code-editor .token.keyword", "SELECT")
	page.Type(sqlBox, "update kiosko.dim_store set city = 'Cartagena' where store_id = 'S01'")
	page.Click(sqlRun)
	page.WaitText("[data-row=changed]", "Bogota → Cartagena")
	page.WaitJS(`(box => box.scrollWidth <= box.clientWidth)(document.querySelector("[data-rows] .scroll"))`)
}

func TestALessonInSQLIsLightAndWorksWithoutScripts(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	const exercise = "/lessons/merge/exercises/only-new"
	page := browsertest.New(t, phone).Open(app.URL + exercise)
	page.WaitFor(".prism-code-editor")
	// The editor comes after the page, once it is on the screen.
	if bytes := page.BytesOnWire(); bytes > firstLoadBytes+25_000 {
		t.Errorf("with its editor, the exercise takes %d bytes", bytes)
	}

	page.Go(app.URL + addColumn + "/steps/evolve")
	page.Click(`[data-show-code="sql"]`)
	page.WaitText("code.language-sql", "ADD COLUMN country")
	page.WaitGone("code.language-python")
	page.WaitJS(`performance.getEntriesByType("resource").some((request) => request.name.endsWith("code=sql"))`)
	page.Reload()
	page.Click("[data-edit-sql]")
	page.Click(sqlRun)
	page.WaitText("[data-verdict]", "country")
	assertSound(page)

	plain := phone
	plain.NoJavaScript = true
	page = browsertest.New(t, plain).Open(app.URL + exercise)
	page.Type(sqlBox, "INSERT INTO kiosko.dim_product SELECT * FROM kiosko.staging WHERE product_id = 'P004'")
	page.Click(sqlRun)
	page.WaitFor(".goals.solved")
	page.AssertNoSidewaysScroll()
}

func TestAGuidesSQLRuns(t *testing.T) {
	t.Parallel()
	site := guideTo(t, apptest.Start(t), embedScript+
		codeBlock("a", `language="sql"`, "CREATE NAMESPACE shop;\nUSE shop;\nCREATE TABLE t USING iceberg AS SELECT 7 AS n;")+
		codeBlock("b", `language="sql"`, "SELECT n * 111 AS answer FROM t"))
	host := browsertest.New(t, browsertest.Options{Width: 360, Height: 740, BlockThirdPartyCookies: true}).Open(site)
	a, b := shownFrame(host, "#a"), shownFrame(host, "#b")
	assertUndisturbed(t, host)
	askToRun(b)
	b.Click("#block-run-all")
	b.WaitText(`output[data-state="done"]`, "777")
	a.WaitText("[data-verdict]", "shop.t")
	assertSound(b)
	for _, request := range host.Requests() {
		if strings.Contains(request.URL, "pyodide") {
			t.Errorf("SQL downloaded %s", request.URL)
		}
	}
}
