package python

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/testkit/pytest"
)

func TestALargeCSVIsReadAndNotPasted(t *testing.T) {
	const (
		columns = `{"name": "s", "type": "string"}, {"name": "n, m", "type": "long"}, {"name": "f", "type": "float"},
			{"name": "ok", "type": "boolean"}, {"name": "d", "type": "date"}, {"name": "at", "type": "timestamp"}, {"name": "p", "type": "decimal(9,2)"}`
		rows = `{"s": " ñandú,\r\n\"007\"", "n, m": -3, "f": 0.1, "ok": false, "d": "2024-03-15", "at": "2024-03-15T09:30:00.5", "p": "1.5"}, {"s": null}, `
	)
	for name, c := range map[string]struct{ columns, rows string }{
		"every kind of cell": {columns, rows},
		"one empty column":   {`{"name": "s", "type": "string"}`, `{"s": "ñandú"}, {"s": null}, `},
	} {
		t.Run(name, func(t *testing.T) {
			ops := parseOps(t, `{"op": "create_table", "table": "k.t", "format_version": 3, "columns": [`+c.columns+`]}`,
				`{"op": "add_column", "name": "status", "type": "string", "default": "open"}`,
				`{"op": "append", "rows": [`+strings.Repeat(c.rows, maxPastedRows)+`{}]}`)
			ops[2].RowsFrom = "sales/ventas.csv"
			r := replay(t, ops)
			s := Snippet{Entries: r.entries, Prints: finalPrints}
			code, files := s.Code(spanish), s.DataFiles()
			if strings.Contains(code, "ñandú") || len(files) != 1 || files[0].Lesson != "sales" {
				t.Fatalf("%d files for:\n%s", len(files), code)
			}
			if script := scriptOf(t, TakeHome{Entries: r.entries}); strings.Contains(script, "ventas.csv") {
				t.Errorf("script.py does not stand alone:\n%s", script)
			}
			folder := t.TempDir()
			if err := os.WriteFile(filepath.Join(folder, files[0].Name), files[0].CSV(), 0o600); err != nil {
				t.Fatal(err)
			}
			if got, want := pytest.Run(t, folder, code), r.printed(t, s); got.Error != "" || got.Stdout != want {
				t.Errorf("%s\nprinted:\n%s%s\nwant:\n%s", code, got.Stdout, got.Error, want)
			}
		})
	}
}

func TestRowsThatACSVWouldChangeArePasted(t *testing.T) {
	entries := parseEntries(t, createOp, `{"op": "append", "rows": [`+strings.Repeat(`{"a": 1}, `, maxPastedRows)+`{"a": 2, "b": ""}]}`)
	entries[1].Op.RowsFrom = "sales/ventas.csv"
	if s := (Snippet{Entries: entries}); s.DataFiles() != nil || !strings.Contains(s.Code(spanish), `"b": ""`) {
		t.Errorf("an empty text would be read as a null:\n%s", s.Code(spanish))
	}
}
