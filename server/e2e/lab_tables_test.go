package e2e_test

import (
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/browsertest"
)

func TestALabOfTwoTablesOnAPhone(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 360}).Open(app.URL + "/lab")
	const editor = "#lab-bench"

	openTab(page, "file")
	page.Type("#lab-import textarea", "titulo,paginas\nRayuela,635")
	page.Click("#lab-import .run")
	page.Click("#lab-import [data-confirm]")
	page.WaitText("#lab-result .verdict", "de 0 a 1 fila")
	openTab(page, "tables")
	page.WaitText("#panel", "Rayuela")

	page.Click(`[data-table="kiosko.dim_store"]`)
	page.WaitText("#panel", "Lima")
	openTab(page, "act")
	openTab(page, "form")
	page.WaitText(editor+` [aria-current="true"]`, "kiosko.dim_store")
	submit(page, editor+" [name=name]", "country")
	page.WaitText("#lab-result .verdict", "En kiosko.dim_store, se agregó country")

	openTab(page, "act")
	chooseOp(page, editor, "drop_table")
	page.Click(editor + " [name=sure]")
	page.AssertNoSidewaysScroll()
	page.AssertAccessible()
	page.Click(editor + " .run")
	page.WaitText("#lab-result .verdict", "kiosko.dim_store salió del catálogo")
	openTab(page, "tables")
	page.WaitGone("[data-table]")
	page.WaitText("#panel", "Rayuela")
	page.AssertNoErrors()
}

func TestAReloadKeepsTheLabsTable(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	page := browsertest.New(t, browsertest.Options{Width: 1280}).Open(app.URL + "/lab?op=rename_table&table=kiosko.dim_store")
	const editor = "#lab-bench"

	submit(page, editor+" [name=to]", "a.t")
	page.WaitText("#lab-result .verdict", "ahora se llama a.t")
	page.Reload()
	page.WaitText("#panel", "Lima")
	page.WaitGone(editor + " [role=alert]")

	openTab(page, "file")
	page.Type("#lab-import textarea", "titulo,paginas\nRayuela,635")
	page.Click("#lab-import .run")
	page.Click("#lab-import [data-confirm]")
	page.WaitText("#panel", "Rayuela")
	page.Click(`#panel [data-table="a.t"]`)
	page.WaitText("#panel", "Lima")
	page.Reload()
	page.WaitText("#panel", "Lima")
	page.AssertAccessible()
	page.AssertNoErrors()
}
