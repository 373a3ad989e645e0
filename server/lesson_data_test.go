package server_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

func TestALessonsLargeCSVIsOfferedBesideItsCode(t *testing.T) {
	module := apptest.Lessons(t, fstest.MapFS{
		"sales/lesson.yaml": {Data: []byte(`version: 1
setup:
  - {op: create_table, table: k.t, columns: [{name: shop, type: string}, {name: total, type: double}]}
steps:
  - id: load
    ops: [{op: append, rows_from: ventas.csv, decimal: comma}]
`)},
		"sales/ventas.csv": {Data: []byte("shop;total\n" + strings.Repeat("Ñandú;1,5\n", 11))},
		"sales/es.md":      {Data: []byte("# Ventas\n\nUna prueba.\n\n## Carga {#load}\n\nCarga las filas.\n")},
	})
	student := apptest.Start(t, func(config *server.Config) { config.Lessons = module }).Student()
	page := student.Get("/lessons/sales?view=all").Want(http.StatusOK)
	if code := page.Find("code.language-python").Text(); strings.Contains(code, "Ñandú") || !strings.Contains(code, `read_rows("ventas.csv"`) {
		t.Errorf("the code does not read the file:\n%s", code)
	}
	file := student.Get(page.Find("a[data-data-file]").AttrOr("href", "")).Want(http.StatusOK)
	wantSame(t, "the file", file.Body, "shop,total\n"+strings.Repeat("Ñandú,1.5\n", 11))
	student.Get("/lessons/sales/data?name=lesson.yaml").Want(http.StatusNotFound)
}
