package foreign_test

import (
	"net/http"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
)

func TestSelectWorksAndNothingElseDoes(t *testing.T) {
	app := apptest.Start(t)
	warehouse, lab := labWith(t, app, everyKindOfFile...)
	student := inEnglish(app.Student())
	student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
	send := func(text string) apptest.Reply {
		return student.PostJSON("/lab/upload/sql", sandbox.JSONText(map[string]string{"sql": text}))
	}
	send("SELECT city FROM shop.orders WHERE id < 4 ORDER BY id; SELECT count(*) FROM shop.orders.snapshots; SELECT count(*) FROM orders VERSION AS OF "+lab.Snapshots[1].ID).
		Want(http.StatusOK, `"rows":[["Cali"],["Bogotá"]]`, `"rows":[[5]]`, `"type":"bigint"`)
	send("DELETE FROM shop.orders").Want(http.StatusUnprocessableEntity, "sql_read_only", `"line":1`)

	student.Get("/lab/upload").Want(http.StatusOK, `href="/lab/upload/sql"`)
	student.HTMX().Get("/lab/upload/sql").Want(http.StatusOK, "SELECT * FROM shop.orders", "data-insert-column")
	student.HTMX().Post("/lab/upload/sql", "sql", "SELECT upper(city) FROM shop.orders WHERE id = 4").Want(http.StatusOK, "LIMA", "data-read")
	student.Post("/lab/upload/sql", "sql", "SELECT nope FROM shop.orders").Want(http.StatusUnprocessableEntity, "data-failure", "<textarea")
	student.HTMX().Get("/lab/upload/sql/names").Want(http.StatusOK, lab.CurrentSnapshot)
	student.HTMX().Post("/lab/upload/sql/save", "sql", "").Want(http.StatusNoContent)

	// An answer without one of its files would be a wrong one.
	missing := fileOf(lab, sandbox.DeletionVectors)
	delete(warehouse, missing)
	serve(t, warehouse.write(t)).PostJSON("/inspect/sql", `{"sql": "SELECT count(*) FROM shop.orders"}`).Want(http.StatusUnprocessableEntity, missing)
}
