package server_test

import (
	"fmt"
	"net/http"
	"testing"

	"tempano/server/testkit/apptest"
)

const macStores = "store_id,store_name,city\nS04,Kiosko,Pe\x96alol\x8En\n"

func lastCity(student *apptest.Client) any {
	rows := student.State("/lab").Rows
	return rows[len(rows)-1][2]
}

func TestThePageShowsTheRowsBeforeAppendingThem(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Upload("/lab/import", macStores, "preview", "true").Want(http.StatusUnprocessableEntity, "Pe–alolŽn (Windows)", "Peñalolén (Mac)")
	garbled := student.Upload("/lab/import", macStores, "preview", "true", "answers", "encoding=windows-1252").Want(http.StatusOK, "Pe–alolŽn")
	confirm := func(page apptest.Reply) string { return page.Find("[data-confirm]").AttrOr("value", "") }

	// Without scripts, the page carries the file. What is confirmed must be what was shown.
	mended := student.Submit(garbled.Find("#lab-import form"), "text", "", "encoding", "macintosh", "answers", confirm(garbled))
	wantSame(t, "the preview", mended.Want(http.StatusOK).Text("[data-preview] td:last-child"), "Peñalolén")
	wantSame(t, "the last city before confirming", lastCity(student), "Santiago")
	student.Submit(mended.Find("#lab-import form"), "text", "", "encoding", "macintosh", "answers", confirm(mended)).Want(http.StatusSeeOther)
	wantSame(t, "the last city", lastCity(student), "Peñalolén")
}

func TestAScriptNamesTheEncoding(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostBody("/lab/import", "text/csv", macStores).Want(http.StatusUnprocessableEntity, "ambiguous_encoding")
	student.PostBody("/lab/import?encoding=macintosh", "text/csv", macStores).Want(http.StatusOK, "Peñalolén").Lacks(`"notes"`)
}

func TestAFileDoesNotSilentlyOverridePastedCells(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	const pasted = "store_id,store_name,city\nS05,Kiosko,Pegada"
	question := student.Upload("/lab/import", macStores, "text", pasted).Want(http.StatusUnprocessableEntity, "¿Cuál quieres usar?")
	student.Upload("/lab/import", macStores, "text", pasted, "answers", question.Find("button").AttrOr("value", "")).Want(http.StatusOK)
	wantSame(t, "the last city", lastCity(student), "Pegada")
}

func TestARefusalNamesTheRowAsTheFormNumbersIt(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Post("/lab/ops", "op", "append", "lines", "3", "row.2.store_id", "S04").Want(http.StatusUnprocessableEntity, "A la fila 3 le falta")
}

const orders = "código;total;creado\n007;12,50;2025-03-04T22:30:00-05:00\n"

// confirmImport presses the preview's button, as a browser with no scripts would.
func confirmImport(student *apptest.Client, preview apptest.Reply, fields ...string) apptest.Reply {
	fields = append(fields, "text", "", "answers", preview.Find("[data-confirm]").AttrOr("value", ""))
	return student.Submit(preview.Find("#lab-import form"), fields...)
}

func TestAFileOfAnotherTableProposesANewOne(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Post("/lab/ops", "op", "add_column", "name", "mía", "type", "int")
	preview := student.Upload("/lab/import", orders, "preview", "true").Want(http.StatusOK, "Una tabla nueva", "códigos como")
	wantSame(t, "the table before confirming", student.State("/lab").Table, "kiosko.dim_store")

	confirmImport(student, preview, "table", "sin namespace").Want(http.StatusUnprocessableEntity, "no sirve como nombre de tabla")
	confirmImport(student, preview, "new.c%C3%B3digo.type", "int").Want(http.StatusUnprocessableEntity, "empieza por cero", "quitar los ceros")
	confirmImport(student, preview, "new.total.type", "string", "new.c%C3%B3digo.type", "int", "zeros", "drop").Want(http.StatusOK, "confirma otra vez")
	for range 2 { // as a double tap does
		confirmImport(student, preview, "table", "yo.pedidos", "new.total.name", "monto", "new.total.type", "double").Want(http.StatusSeeOther)
	}
	state := student.State("/lab")
	wantSame(t, "the table", fmt.Sprintln(state.Table, state.Columns, state.Schema[2].Type, state.Rows),
		"yo.pedidos [código monto creado] timestamptz [[007 12.5 2025-03-05T03:30:00+00:00]]\n")
	wantSame(t, "the columns of the table beside it", stateOf(student, storesTable).Schema.Names(), []string{"store_id", "store_name", "city", "mía"})
}

func TestThePreviewChoosesTheHeaderAndTheSeparator(t *testing.T) {
	student := apptest.Start(t).Student()
	question := student.Upload("/lab/import", "Apellidos y nombre\nPérez, Juan\nGómez, Ana", "preview", "true").
		Want(http.StatusUnprocessableEntity, "Los nombres están en la fila 1", "Los nombres están en la fila 2")
	preview := student.Submit(question.Find("#lab-import form"), "text", "", "answers", question.Find(".notice button").AttrOr("value", "")).Want(http.StatusOK)
	wantSame(t, "the cells", foldedTexts(preview.Find("[data-preview] td")), []string{"Pérez, Juan", "Gómez, Ana"})
	wantSame(t, "the chosen header", preview.Text("[name=header] [selected]"), "Fila 1")
	preview = student.Submit(preview.Find("#lab-import form"), "text", "", "header", "none", "separator", "comma").Want(http.StatusOK)
	wantSame(t, "the columns", foldedTexts(preview.Find("[data-preview] th")), []string{"col_1", "col_2"})
}

func TestASecondFileStartsAfresh(t *testing.T) {
	student := apptest.Start(t).Student()
	first := student.Upload("/lab/import", orders, "preview", "true").Want(http.StatusOK)
	second := student.Upload("/lab/import", "total,día\n3,03/04/2024\n", "preview", "true", "about", first.Find("[name=about]").AttrOr("value", ""),
		"table", "yo.pedidos", "new.total.name", "monto", "new.total.type", "binary", "separator", "semicolon", "answers", "dates=month-first")
	second.Want(http.StatusUnprocessableEntity, "dates=day-first").Lacks("yo.pedidos", "monto")
	wantSame(t, "the type", second.Text("[name='new.total.type'] [selected]"), "int")
}

func TestAFormAsksBeforeItDropsAZero(t *testing.T) {
	student := apptest.Start(t).Student()
	student.Post("/lab/ops", "op", "add_column", "name", "zip", "type", "int")
	row := []string{"op", "append", "row.0.store_id", "S04", "row.0.store_name", "Este", "row.0.city", "Quito", "row.0.zip", "08001"}
	student.Post("/lab/ops", row...).Want(http.StatusUnprocessableEntity, "empieza por cero", "zeros.zip=drop")
	student.Post("/lab/ops", append(row, "answers", "zeros.zip=drop")...).Want(http.StatusSeeOther)
}

func TestAnExtraColumnIsOfferedAndRewritesNothing(t *testing.T) {
	student := apptest.Start(t).Student()
	const wider = "store_id,store_name,city,empleados\nS04,Este,Quito,12\n"
	student.PostBody("/lab/import", "text/csv", wider).Want(http.StatusUnprocessableEntity, "unknown_header")
	preview := student.Upload("/lab/import", wider, "preview", "true").Want(http.StatusOK, "1 columna que la tabla no tiene")
	confirmImport(student, preview).Want(http.StatusSeeOther)
	state := student.State("/lab")
	wantSame(t, "rows", fmt.Sprint(state.Schema[3].Type, state.Rows[2:], len(state.LiveData())), "int[[S03 Kiosko Sur Santiago <nil>] [S04 Este Quito 12]] 2")
	student.Post("/lab/undo")
	wantSame(t, "columns after one undo", len(student.State("/lab").Columns), 3)
}

func TestAScriptAsksForANewTable(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostBody("/lab/import?into=new&table=a.b", "text/csv", orders).Want(http.StatusOK, `"table":"a.b"`, `"007"`, "kept_as_code")
}

func TestParquetAndWorkbooksSayWhatToDoInstead(t *testing.T) {
	student := apptest.Start(t).Student().HTMX()
	student.Upload("/lab/import", "PAR1\x15\x00PAR1", "preview", "true").Want(http.StatusUnprocessableEntity, "upload.parquet").Lacks("tabla nueva")
	student.Upload("/lab/import", "PK\x03\x04\x00xl/", "preview", "true").Want(http.StatusUnprocessableEntity, "CSV UTF-8")
}
