package python

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/rules"
	"tempano/server/testkit/pytest"
	"tempano/views/i18n"
)

const (
	createOp = `{"op": "create_table", "table": "kiosko.t", "columns": [{"name": "a", "type": "int", "required": true}, {"name": "b", "type": "string"}]}`
	appendOp = `{"op": "append", "rows": [{"a": 1, "b": "x"}, {"a": 2}]}`
	addOp    = `{"op": "add_column", "name": "c", "type": "int"}`
)

func parseOps(t testing.TB, texts ...string) []sandbox.Op {
	t.Helper()
	ops := make([]sandbox.Op, len(texts))
	for i, text := range texts {
		if err := json.Unmarshal([]byte(text), &ops[i]); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return ops
}

// parseEntries gives each op the refusal that needs no engine.
func parseEntries(t testing.TB, texts ...string) []sandbox.Entry {
	t.Helper()
	var outline rules.Outline
	entries := make([]sandbox.Entry, len(texts))
	for i, op := range parseOps(t, texts...) {
		entries[i].Op = op
		outline, entries[i].Refusal = outline.Apply(op, sandbox.DefaultLimits())
	}
	return entries
}

func TestCodeOfASchemaChange(t *testing.T) {
	entries := parseEntries(t, createOp, appendOp, addOp)
	s := Snippet{History: entries[:2], Entries: entries[2:], Prints: []Print{"history", "snapshot_id"}, SnapshotNames: map[int]string{1: "before"}}
	const want = `table = catalog.load_table("kiosko.t")
files_before = table.inspect.files()["file_path"].to_pylist()
history_before = len(table.history())

with table.update_schema() as update:
    update.add_column("c", IntegerType())

files_after = table.inspect.files()["file_path"].to_pylist()
show_files("Archivos de datos antes:", files_before)
show_files("Archivos de datos después:", files_after)
print("¿Son los mismos?", set(files_before) == set(files_after))
print("Historial antes:", history_before)
print("Historial después:", len(table.history()))
before = table.current_snapshot().snapshot_id
print("Snapshot id:", before)
`
	if _, got, _ := strings.Cut(s.Code(spanish), "\n)\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestASchemaChangePrintsItsProof(t *testing.T) {
	r := replay(t, parseOps(t, createOp, appendOp, addOp))
	s := Snippet{History: r.entries[:2], Entries: r.entries[2:], Prints: []Print{"data_files", "rows"}}
	const want = `Archivos de datos antes: 1
  FILE.parquet
Archivos de datos después: 1
  FILE.parquet
¿Son los mismos? True
Historial antes: 1
Historial después: 1
Filas: 2
  a  b     c
  1  x     None
  2  None  None
`
	if got := pytest.Mask(r.printed(t, s)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestTryHidesWhetherTheOpIsRefused(t *testing.T) {
	for _, op := range []string{
		`{"op": "add_column", "name": "c", "type": "int", "required": true}`,
		`{"op": "add_column", "name": "c", "type": "int", "default": 1}`,
		`{"op": "append", "rows": [{"a": "one", "b": "x"}, {"z": 1}]}`,
		`{"op": "scan", "where": "z = 1"}`,
	} {
		refused, unknown := parseEntries(t, createOp, op), parseEntries(t, createOp, op)
		unknown[1].Refusal = nil
		got, want := Snippet{Entries: refused, Try: true}.Code(spanish), Snippet{Entries: unknown, Try: true}.Code(spanish)
		if got != want || !strings.Contains(got, "try:") {
			t.Errorf("refused:\n%s\nnot refused:\n%s", got, want)
		}
	}
}

func TestEveryKindHasCode(t *testing.T) {
	for _, k := range sandbox.Kinds() {
		entry := sandbox.Entry{Op: sandbox.Op{Kind: k}, Refusal: sandbox.Refuse(sandbox.NoTable)}
		if kinds[k].code == nil || !strings.Contains(scriptOf(t, TakeHome{Entries: []sandbox.Entry{entry}}), "\n# ") {
			t.Errorf("%s has no code", k)
		}
	}
}

func TestEveryMessageIsTranslated(t *testing.T) {
	ids := strings.Fields(`script.intro script.already_ran notebook.intro archive.install archive.open
		note.never_committed note.other_writer note.earlier_writer note.quiet note.not_null note.todays_names note.default
		note.remembered_ids note.idle note.rewrite_first note.upsert_as_overwrite note.empty_append label.other_refs
		note.stays_v2 note.playground_only script.check script.other_table label.files_read`)
	for _, name := range Prints() {
		ids = append(ids, "label."+string(name))
	}
	for _, d := range Differences() {
		ids = append(ids, "difference."+string(d))
	}
	for _, language := range i18n.Languages() {
		for _, id := range ids {
			if !i18n.For(language).Has("python." + id) {
				t.Errorf("%s lacks python.%s", language, id)
			}
		}
	}
}

func TestRepr(t *testing.T) {
	for _, c := range []struct {
		t           sandbox.Type
		typed, want string
	}{
		{sandbox.String, "it's", `"it's"`},
		{sandbox.String, "'\"\\\n\x00\u00a0\u2028🧊\U000e0001", `'\'"\\\n\x00\xa0\u2028🧊\U000e0001'`},
		{sandbox.Double, "1e15", "1000000000000000.0"},
		{sandbox.Double, "1e16", "1e+16"},
		{sandbox.Double, "0.00001", "1e-05"},
		{sandbox.Float, "0.1", "0.10000000149011612"},
		{sandbox.Decimal(12, 8), "10", "Decimal('10.00000000')"},
		{sandbox.Decimal(12, 8), "0", "Decimal('0E-8')"},
		{sandbox.Decimal(12, 8), "-0.00000012", "Decimal('-1.2E-7')"},
		{sandbox.Decimal(12, 8), "0.000001", "Decimal('0.00000100')"},
		{sandbox.Timestamp, "2024-03-15", "datetime.datetime(2024, 3, 15, 0, 0)"},
		{sandbox.Timestamp, "2024-03-15T09:30:00.5", "datetime.datetime(2024, 3, 15, 9, 30, 0, 500000)"},
	} {
		if got := repr(c.t, c.t.FromText(c.typed)); got != c.want {
			t.Errorf("%s %q: got %s, want %s", c.t, c.typed, got, c.want)
		}
	}
}

func BenchmarkScript(b *testing.B) {
	for _, rows := range []int{3, 2_000, 20_000} {
		entries := parseEntries(b, createOp, `{"op": "append", "rows": [`+strings.Repeat(`{"a": 1, "b": "x"},`, rows-1)+`{"a": 2}]}`)
		b.Run(fmt.Sprint(rows, " rows"), func(b *testing.B) {
			for b.Loop() {
				scriptOf(b, TakeHome{Entries: entries})
			}
		})
	}
}

func TestAnArrowSchemaIsDeclaredAgainOnlyWhenItChanges(t *testing.T) {
	write := sandbox.Entry{Op: sandbox.Op{Kind: sandbox.Append, Rows: []sandbox.Row{{"a": "x"}}}}
	entries := []sandbox.Entry{
		{Op: sandbox.Op{Kind: sandbox.CreateTable, Table: "n.t", Columns: []sandbox.Column{{Name: "a", Type: sandbox.String}}}},
		write, write,
		{Op: sandbox.Op{Kind: sandbox.AddColumn, Name: "b", Type: sandbox.Int}},
		write, write,
	}
	var script strings.Builder
	if err := (TakeHome{Entries: entries}).program(func(id string) string { return id }, nil).WriteScript(&script); err != nil {
		t.Fatal(err)
	}
	code := script.String()
	if n := strings.Count(code, "arrow_schema = "); n != 2 {
		t.Errorf("it is declared %d times, want 2:\n%s", n, code)
	}
}
