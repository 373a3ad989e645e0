package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
)

const (
	storesTable  = "kiosko.dim_store"
	salesTable   = "kiosko.sales"
	createTotals = `{"op":"create_table","table":"kiosko.sales","columns":[{"name":"total","type":"int"}]}`
	appendSale   = `{"op":"append","table":"kiosko.sales","rows":[{"total":77}]}`
)

func withSales(t *testing.T) *apptest.Client {
	student := apptest.Start(t).Student()
	ops(student, createTotals, appendSale)
	return student
}

func stateOf(student *apptest.Client, table string) (state sandbox.State) {
	student.Get("/lab/state.json?table=" + table).Want(http.StatusOK).Decode(&state)
	return state
}

func TestEveryViewDescribesTheTableThatItNames(t *testing.T) {
	student := withSales(t)
	if state := student.State("/lab"); state.Table != salesTable || !slices.Equal(state.Tables, []string{storesTable, salesTable}) {
		t.Errorf("without a name, the state is of %s among %v", state.Table, state.Tables)
	}
	for _, path := range []string{"/lab?", "/lab/rows?", "/lab/picture?", "/lab/diagram.mmd?kind=field-ids&", "/lab/state.json?"} {
		student.Get(path+"table="+storesTable).Want(http.StatusOK, "store_name")
		student.Get(path+"table="+salesTable).Want(http.StatusOK, "total")
	}
	student.Get("/lab/state.json?table=kiosko.none").Want(http.StatusUnprocessableEntity, salesTable)

	// The links of a page lead to its own table's files and rows.
	for _, path := range []string{"/lab?table=" + storesTable, "/lab?from=1&to=4&table=" + storesTable} {
		links := student.Get(path).Find(`a[href*="/file?"], a[href*="/tree?"]`)
		if links.Length() == 0 {
			t.Errorf("%s opens no file", path)
		}
		links.Each(func(_ int, link *goquery.Selection) {
			student.Get(link.AttrOr("href", "")).Want(http.StatusOK).Lacks("kiosko/sales")
		})
	}
}

func TestAFormChangesOnlyTheTableThatItsPageShowed(t *testing.T) {
	student := apptest.Start(t).Student()
	page := student.Get("/lab")
	if page.Find("[data-table]").Length() != 0 {
		t.Error("a lab of one table offers a choice of tables")
	}
	ops(student, createTotals)
	student.HTMX().Submit(page.Find(".op-form"), "name", "country", "type", "string").Want(http.StatusOK, "se agregó")
	student.HTMX().Submit(page.Find(`form[action$="/experiments/drop"]`)).Want(http.StatusOK)
	if stores, sales := stateOf(student, storesTable).Schema.Names(), stateOf(student, salesTable).Schema.Names(); strings.Join(stores, " ") != "store_id store_name country" || len(sales) != 1 {
		t.Errorf("the columns are %v and %v", stores, sales)
	}

	// Once its table is gone, the form is refused however often it is sent.
	ops(student, `{"op":"drop_table","table":"kiosko.dim_store"}`)
	form := page.Find(".op-form")
	for range 2 {
		form = student.HTMX().Submit(form, "name", "late", "type", "string").Want(http.StatusUnprocessableEntity, "No existe la tabla").Find(".op-form")
	}
	student.Upload("/lab/import", "total\n5\n", "preview", "true", "shown_table", storesTable).Want(http.StatusUnprocessableEntity, "No existe la tabla")
	if state := stateOf(student, salesTable); len(state.Schema) != 1 || state.RowCount != 0 {
		t.Errorf("the remaining table has %v and %d rows", state.Schema.Names(), state.RowCount)
	}
}

func TestAnOpThatNamesNoneOfSeveralTablesIsRefused(t *testing.T) {
	student := withSales(t)
	student.PostJSON("/lab/ops", addCountry).Want(http.StatusUnprocessableEntity, "which_table")
	student.HTMX().Post("/lab/ops", "op", "compact").Want(http.StatusUnprocessableEntity, "Hay varias tablas")
	student.PostBody("/lab/import", "text/csv", "total\n5\n").Want(http.StatusUnprocessableEntity, "which_table")
	student.PostBody("/lab/import?table="+salesTable, "text/csv", "total\n5\n").Want(http.StatusOK, `"row_count":2`)
}

func TestRenamingAndDroppingATableAreProvedAndUndone(t *testing.T) {
	student := withSales(t).HTMX()
	files := stateOf(student, salesTable).Files
	want := func(reply apptest.Reply, verdict string) {
		t.Helper()
		if got := reply.Want(http.StatusOK).Text("[data-verdict]"); got != verdict {
			t.Errorf("the verdict is %q", got)
		}
	}
	want(student.Post("/lab/ops", "op", "rename_table", "table", salesTable, "to", "otro.ventas"),
		"En el catálogo, kiosko.sales ahora se llama otro.ventas. No se escribió ni se movió ningún archivo.")
	const dropped = "otro.ventas salió del catálogo. Sus 5 archivos siguen en el disco."
	want(student.Post("/lab/ops", "op", "drop_table", "table", "otro.ventas"), dropped)
	student.Post("/lab/undo").Want(http.StatusOK)
	if !slices.Equal(stateOf(student, "otro.ventas").Files, files) {
		t.Error("the table came back with other files")
	}
	want(student.Post("/lab/redo"), dropped)
	student.Get("/lab/changes").Want(http.StatusOK, "parquet")
}

func TestAComparisonSaysWhatBecameOfEachTable(t *testing.T) {
	student := withSales(t)
	ops(student, `{"op":"drop_column","table":"kiosko.dim_store","name":"city"}`)
	reply := student.HTMX().Get("/lab/compare?from=2&to=5").Want(http.StatusOK)
	if got := reply.Text("[data-verdict]"); !strings.HasPrefix(got, "En kiosko.dim_store, city (id 3) salió") {
		t.Errorf("the verdict is %q", got)
	}
	if got := reply.Text("[data-other-table]"); !strings.HasPrefix(got, "Se creó kiosko.sales") {
		t.Errorf("of the other table it says %q", got)
	}
	student.Get(reply.Find("[data-other-table] a").AttrOr("href", "")).Want(http.StatusOK, salesTable)
	student.HTMX().Get("/lab/compare?from=2&to=5&table="+salesTable).Want(http.StatusOK, `data-other-table="kiosko.dim_store"`)
}

func TestALinkAndASavedLabKeepEveryTable(t *testing.T) {
	app := apptest.Start(t)
	ana, eva := app.Student(), app.Student()
	ops(ana, createTotals, appendSale)
	var link struct{ Code string }
	ana.PostJSON("/lab/share", "{}").Want(http.StatusOK).Decode(&link)
	eva.Get("/s/"+link.Code).Want(http.StatusOK, salesTable)
	eva.HTMX().Post("/s/" + link.Code).Want(http.StatusOK)
	ana.HTMX().Post("/lab/reset").Want(http.StatusOK)
	ana.Get("/lab/saved").Want(http.StatusOK, storesTable, salesTable)
	ana.HTMX().Post("/lab/start", "from", ":previous").Want(http.StatusOK)
	for _, student := range []*apptest.Client{ana, eva} {
		if stateOf(student, storesTable).RowCount != 3 || stateOf(student, salesTable).RowCount != 1 {
			t.Error("a table lost its rows")
		}
	}
}

func TestThePageAddsATableWhereAScriptReplacesTheLab(t *testing.T) {
	student := apptest.Start(t).Student()
	const csv = "title,year\nRayuela,1963\n"
	for range 2 {
		fields := []string{"preview", "true", "shown_table", storesTable}
		confirm := student.HTMX().Upload("/lab/import", csv, fields...).Want(http.StatusOK).Find("[data-confirm]").AttrOr("value", "")
		student.HTMX().Upload("/lab/import", csv, append(fields, "answers", confirm)...).Want(http.StatusOK)
	}
	if tables := student.State("/lab").Tables; len(tables) != 3 || tables[0] != storesTable || tables[2] != tables[1]+"_2" {
		t.Errorf("the page left %v", tables)
	}
	student.PostBody("/lab/import?into=beside&table=a.b", "text/csv", csv).Want(http.StatusOK, storesTable)
	student.PostBody("/lab/import?into=new&table=a.b", "text/csv", csv).Want(http.StatusOK, `"tables":["a.b"]`)
}

const dropStores = `{"op":"drop_table","table":"kiosko.dim_store"}`

func TestChoosingAnotherOpKeepsTheTableThatThePageShowed(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	page := student.Get("/lab/form")
	choose := func(from apptest.Reply, kind string) apptest.Reply {
		t.Helper()
		return student.Get("/lab/form?op=" + kind + "&table=" + from.Find(".kind-list [name=table]").AttrOr("value", "")).Want(http.StatusOK)
	}
	ops(student, createTotals)
	// The form for a new table remembers the page's, whatever is typed in it.
	create := student.Submit(choose(page, "create_table").Find(".op-form"), "table", "x.y", "do", "more")
	for _, from := range []apptest.Reply{page, create} {
		if table := choose(from, "drop_table").Find(".op-form [name=table]").AttrOr("value", ""); table != storesTable {
			t.Errorf("the form turned to %q", table)
		}
	}

	ops(student, dropStores)
	for range 2 {
		page = choose(page, "drop_table").Want(http.StatusOK, "No existe la tabla")
		student.Submit(page.Find(".op-form"), "sure", "on").Want(http.StatusUnprocessableEntity, "No existe la tabla")
	}
	choose(page, "create_table").Lacks("No existe la tabla")
	stateOf(student, salesTable)
}

func TestAPageWhoseTableIsGoneIsShownTheTablesThatThereAre(t *testing.T) {
	student := apptest.Start(t).Student()
	form := student.Get("/lab").Find(".op-form")
	ops(student, `{"op":"rename_table","to":"kiosko.sales"}`)
	for _, reply := range []apptest.Reply{
		student.HTMX().Submit(form, "name", "late", "type", "string"),
		student.HTMX().Upload("/lab/import", "store_id\nS09\n", "preview", "true", "shown_table", storesTable),
	} {
		reply.Want(http.StatusUnprocessableEntity, `id="lab-rows-table-0"`, `<option value="kiosko.dim_store" selected`, `<option value="kiosko.sales"`)
		reply.Lacks(`name="text"`, "panel-rows") // the student keeps their file, and sees no other table's rows
	}
}

func TestAnOpTakesItsTableFromTheAddress(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostJSON("/lab/ops?table=x.y", addCountry).Want(http.StatusUnprocessableEntity, "no_such_table")
	student.HTMX().Post("/lab/ops?table=x.y", "op", "compact").Want(http.StatusUnprocessableEntity, "No existe la tabla")
	ops(student, createTotals)
	student.PostJSON("/lab/ops?table="+storesTable, addCountry).Want(http.StatusOK, "store_name")
}

func TestANamespaceIsCreatedAndDroppedOnlyOnce(t *testing.T) {
	student := apptest.Start(t).Student()
	const create, drop = `{"op":"create_namespace","name":"otro"}`, `{"op":"drop_namespace","name":"otro"}`
	student.PostJSON("/lab/ops", drop).Want(http.StatusUnprocessableEntity, `"no_such_namespace"`)
	ops(student, create)
	student.PostJSON("/lab/ops", create).Want(http.StatusUnprocessableEntity, `"namespace_exists"`)
	ops(student, drop)
	student.PostJSON("/lab/ops", drop).Want(http.StatusUnprocessableEntity, `"no_such_namespace"`)
	ops(student, dropStores, `{"op":"drop_namespace","name":"kiosko"}`) // it outlives its last table
	student.Get("/lab/script.py").Want(http.StatusOK, "try:\n    catalog.drop_namespace(", "try:\n    catalog.create_namespace(")
}

func TestADropExpiresNothing(t *testing.T) {
	student := apptest.Start(t).Student()
	ops(student, `{"op":"create_tag","name":"cierre"}`, dropStores)
	for _, path := range []string{"/lab", "/lab/diagram.mmd", "/lab/diagram.mmd?kind=refs", "/lab/proof?part=snapshots"} {
		student.Get(path).Want(http.StatusOK).Lacks("expiró", "expirado")
	}
	student.Get("/lab/diagram.mmd").Lacks("cierre")
	student.Get("/lab/warehouse.zip").Want(http.StatusUnprocessableEntity, "No hay ninguna tabla")
}

func TestAVerdictNamesOnlyWhatItsOpsWereAbout(t *testing.T) {
	const dropSales, namespace = `{"op":"drop_table","table":"kiosko.sales"}`, `{"op":"create_namespace","name":"otro"}`
	for want, sent := range map[string][]string{
		"Se creó el namespace otro. No cambió ninguna tabla.":                            {namespace},
		"Se rechazó el intento de agregar la columna country. No cambió ninguna tabla.":  {addCountry},
		"Se rechazó el intento de eliminar la tabla x.y. No cambió ninguna tabla.":       {`{"op":"drop_table","table":"x.y"}`},
		"Se rechazó el intento de renombrar la tabla kiosko.sales. La tabla y sus":       {`{"op":"rename_table","table":"kiosko.sales","to":"kiosko.dim_store"}`},
		"En kiosko.sales, se rechazó el intento de eliminar la columna none. La tabla y": {`{"op":"drop_column","table":"kiosko.sales","name":"none"}`},
		"Se creó el namespace otro. kiosko.sales salió del catálogo.":                    {namespace, dropSales},
		"Se creó a.t y después salió del catálogo. Su único archivo sigue en el disco.":  {strings.Replace(createTotals, salesTable, "a.t", 1), `{"op":"drop_table","table":"a.t"}`},
	} {
		student := withSales(t)
		for _, op := range sent {
			student.PostJSON("/lab/ops", op)
		}
		if got := student.Get("/lab?from=4").Text("[data-verdict]"); !strings.HasPrefix(got, want) {
			t.Errorf("the verdict is %q, and not %q", got, want)
		}
	}
}
