package server_test

import (
	"net/http"
	"testing"

	"tempano/server/internal/apptest"
)

const macStores = "store_id,store_name,city\nS04,Kiosko,Pe\x96alol\x8En\n"

func lastCity(student *apptest.Client) any {
	rows := student.State("/lab").Rows
	return rows[len(rows)-1][2]
}

func TestThePageShowsTheRowsBeforeAppendingThem(t *testing.T) {
	student := apptest.Start(t).Student()
	garbled := student.Upload("/lab/import", macStores, "preview", "true").Want(http.StatusOK, "Windows-1252", "Pe–alolŽn")
	confirm := func(page apptest.Reply) string { return page.Find("[data-confirm]").AttrOr("value", "") }

	// Without scripts, the page carries the file. What is confirmed must be what was shown.
	mended := student.Submit(garbled.Find("#lab-import form"), "text", "", "encoding", "macintosh", "answers", confirm(garbled))
	wantSame(t, "the preview", mended.Want(http.StatusOK).Text("[data-preview] td:last-child"), "Peñalolén")
	wantSame(t, "the last city before confirming", lastCity(student), "Santiago")
	student.Submit(mended.Find("#lab-import form"), "text", "", "encoding", "macintosh", "answers", confirm(mended)).Want(http.StatusSeeOther)
	wantSame(t, "the last city", lastCity(student), "Peñalolén")
}

func TestAScriptNamesTheEncodingAndGetsTheNotes(t *testing.T) {
	student := apptest.Start(t).Student()
	student.PostBody("/lab/import", "text/csv", macStores).Want(http.StatusOK, `"kind":"assumed_encoding"`)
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
