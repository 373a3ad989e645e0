package foreign_test

import (
	"net/http"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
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

func TestALimitOpensOnlyTheFilesThatItNeeds(t *testing.T) {
	warehouse, _ := labWith(t, apptest.Start(t), `{"op":"create_table","table":"a.t","columns":[{"name":"v","type":"int"}]}`,
		`{"op":"set_properties","set":{"write.delete.mode":"merge-on-read"}}`,
		`{"op":"append","rows":[{"v":1},{"v":2},{"v":3},{"v":4}]}`, `{"op":"append","rows":[{"v":5},{"v":6}]}`, `{"op":"append","rows":[{"v":7}]}`,
		`{"op":"delete","where":"v = 1"}`)
	page := serve(t, warehouse.write(t))
	for _, c := range []struct{ rest, rows, opened string }{
		{"LIMIT 2", "[[2],[3]]", "1"},
		{"LIMIT 2 OFFSET 2", "[[4],[5]]", "2"},
		{"WHERE v > 3 LIMIT 2", "[[4],[5]]", "2"},
		{"WHERE v % 7 = 0 LIMIT 1", "[[7]]", "3"},
		{"WHERE v > 1 AND v % 7 = 0 LIMIT 1", "[[7]]", "3"},
		{"ORDER BY v DESC LIMIT 1", "[[7]]", "3"},
		{"WHERE v IN (SELECT max(v) FROM a.t) LIMIT 1", "[[7]]", "3"},
	} {
		query := "SELECT v FROM a.t " + c.rest
		page.PostJSON("/inspect/sql", sandbox.JSONText(map[string]string{"sql": query})).Want(http.StatusOK, `"rows":`+c.rows)
		page.HTMX().Post("/inspect/sql", "sql", query).Want(http.StatusOK, "opened:\u00A0"+c.opened)
	}
	page.HTMX().Post("/inspect/sql", "sql", "SELECT * FROM a.t LIMIT 1").Want(http.StatusOK, "Not needed for the LIMIT:\u00A02")
	page.PostJSON("/inspect/sql", `{"sql": "SELECT count(*) FROM a.t LIMIT 1; SELECT v, count(*) OVER () FROM a.t LIMIT 1"}`).Want(http.StatusOK, `"rows":[[6]]`, `,6]]`)
}

const awkwardTables = `
import os
from datetime import time
import pyarrow as pa
from pyiceberg.catalog.sql import SqlCatalog

catalog = SqlCatalog("c", uri="sqlite:///catalog.db", warehouse="file://" + os.getcwd())
catalog.create_namespace("db")
for name, columns in {
    "big": {"id": range(3_000_000)},
    "codes": {"id": [1], "codes": pa.array([[b"ab"]], pa.list_(pa.binary(2)))},
    "times": {"at": [time(9, 30)]},
}.items():
    rows = pa.table(columns)
    catalog.create_table("db." + name, rows.schema).append(rows)
`

func TestQueriesWorkRoundAHugeFileAndUnknownTypes(t *testing.T) {
	pytest.Require(t)
	dir := t.TempDir()
	if result := pytest.Run(t, dir, awkwardTables); result.Error != "" {
		t.Fatal(result.Error)
	}
	page := serve(t, dir)
	page.PostJSON("/inspect/sql", `{"sql": "SELECT sum(id) FROM db.big"}`).Want(http.StatusUnprocessableEntity, "more rows")
	page.PostJSON("/inspect/sql", `{"sql": "SELECT id FROM db.big WHERE id > 5000 LIMIT 2"}`).Want(http.StatusOK, `"rows":[[5001],[5002]]`)
	page.PostJSON("/inspect/sql", `{"sql": "SELECT codes FROM db.codes"}`).Want(http.StatusUnprocessableEntity, "sql_unknown_column_type")
	page.PostJSON("/inspect/sql", `{"sql": "SELECT * EXCEPT (codes) FROM db.codes"}`).Want(http.StatusOK, `"rows":[[1]]`)
	page.Get("/inspect/sql").Want(http.StatusOK, "SELECT count(*) FROM db.times")
}
