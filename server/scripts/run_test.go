package scripts

import (
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

// onStores returns a script that begins with the lab's table in the variable table.
func onStores(t *testing.T, code string) string {
	t.Helper()
	return readScript(t, "opening.py") + "table = catalog.load_table('kiosko.dim_store')\n" + code
}

func loggedKinds(e *editor) string {
	var kinds []string
	for _, op := range e.student.Log("/lab").Ops[2:] {
		kind := string(op.Kind)
		if op.Uncommitted {
			kind += " (uncommitted)"
		}
		kinds = append(kinds, kind)
	}
	return strings.Join(kinds, ", ")
}

func TestARunIsOneEntryThatRunsOnceAndIsUndoneWhole(t *testing.T) {
	lab := openEditor(t, apptest.Start(t).Student(), "/lab/code")
	lab.loseReplies = true
	ran := lab.mustRun(onStores(t, `
with table.update_schema() as update:
    update.add_column("country", StringType())
    update.add_column("staff", IntegerType())
table.append(rows_for(table, store(4)))
with table.transaction() as transaction:
    transaction.append(rows_for(table, store(5)))
for _ in range(20):
    print(table.scan("city = 'Quito'").count(), end="")
`))
	wantSame(t, "the output", ran.Printed, strings.Repeat("2", 20))
	wantSame(t, "the log", loggedKinds(lab), "update_schema, append, append")
	ran.Result.Want(http.StatusOK, "data-verdict", "data-picture", "Archivos abiertos: 3")
	if entries := lab.student.Get("/lab").Find(".timeline li").Length(); entries != 3 {
		t.Errorf("the timeline has %d entries, want the seed's two and the run", entries)
	}

	lab.student.HTMX().Post("/lab/code/undo").Want(http.StatusOK)
	wantSame(t, "the log after undo", loggedKinds(lab), "")
	lab.student.HTMX().Post("/lab/code/redo").Want(http.StatusOK)
	wantSame(t, "the log after redo", loggedKinds(lab), "update_schema, append, append")
}

func TestMistakesAreExplainedBesideTheTraceback(t *testing.T) {
	app := apptest.Start(t)
	for _, test := range []struct{ code, raises, shows, logs string }{
		{`table.update_schema().add_column("c", StringType())`, "", "no hiciste commit", "add_column (uncommitted)"},
		{`table.transaction().delete()`, "", "no hiciste commit", "delete (uncommitted)"},
		{`table.update_schema().add_column("c", StringType(), required=True)`, "ValueError: Incompatible", "required_needs_default", "add_column"},
		{`table.update_schema().add_column("c", StringType(), default_value="x")`, "tempano.RefusedError", `data-difference="default_on_v2"`, "add_column"},
		{`table.update_schema().add_column("c", StringType)`, "NotImplementedError", "escribe StringType()", ""},
		{`table.scan("ciudad = 'Lima'").count()`, "ValueError", "no_such_column", ""},
		{`table.scan("city = Lima").count()`, "ParseException", "filter_syntax", ""},
		{`table.append(pa.Table.from_pylist([store(4)]))`, "Mismatch in fields", "no coincide con el de la tabla en store_id", ""},
		{`table.append(pa.Table.from_pylist([store(4, extra=1)]))`, "more columns: extra", "unknown_row_column", "append"},
		{`table.append(rows_for(table, *[store(4)] * 20_001))`, "too_many_rows", "too_many_rows", ""},
		{"table.append(rows_for(table, store(4)))\ncatalog.create_table('kiosko.dim_store', table.schema())", "TableAlreadyExistsError", "Empezar con el warehouse vacío", "append"},
		{"catalog.rename_table('kiosko.dim_store', 'kiosko.otra')\ntable.delete()", "CommitFailedException", "cambió de nombre", "rename_table, delete"},
		{`import shutil; shutil.rmtree(warehouse, ignore_errors=True)`, "PermissionError", "Empezar con el warehouse vacío", ""},
		{`print(“hola”)`, "SyntaxError", "comillas curvas", ""},
		{`input()`, "EOFError", "no puede leer del teclado", ""},
		{`table.scan().to_pandas()`, "NotOfferedError", "DataScan.to_pandas existe en las bibliotecas reales", ""},
		{`import pandas`, "ModuleNotFoundError", "pandas existe", ""},
		{`import pyarrow.parquet as pq`, "ModuleNotFoundError", "pyarrow.parquet existe", ""},
		{`from pyiceberg.types import FixedType`, "NotOfferedError", "pyiceberg.types.FixedType existe", ""},
		{`table.scan(case_sensitive=False)`, "NotOfferedError", "scan(case_sensitive=…) existe", ""},
		{`table.delete(snapshot_properties={"a": "b"})`, "NotOfferedError", "delete(snapshot_properties=…)", ""},
		{`table.update_schema(allow_incompatible_changes=True)`, "NotOfferedError", "allow_incompatible_changes", ""},
		{"with table.transaction() as t:\n t.delete()\n t.upgrade_table_version(3)", "NotOfferedError", "delete + upgrade_format", "delete (uncommitted)"},
		{"table.overwrite(rows_for(table, store(4)))\ntable.history()", "", `data-difference="commit_history"`, "overwrite"},
		{"table.update_schema().add_column('n', LongType()).commit()\ntable.scan('n not in (1, 2)').count()", "", "Agrega IS NOT NULL", "add_column"},
		{"table.update_spec().add_identity('city').add_identity('store_id').commit()", "", "en varios commits", "add_partition, add_partition"},
		{`table.scan("store_id = 1").count()`, "TypeError", "Escríbelo con esta forma", ""},
		{`table.delete("city = ‘Lima’")`, "ParseException", "con más rigor", ""},
		{`table.upsert(rows_for(table, store(1)).select([2, 1, 0]), ["store_id"])`, "ValueError", "en su mismo orden", ""},
		{"table.update_schema().add_column('n', LongType()).commit()\ntable.upsert(rows_for(table, store(1)), ['store_id'])", "ValueError", "la última escritura", "add_column"},
		{"with table.update_schema() as u: u.add_column('n', LongType()).commit()", "CommitFailedException", "dos veces", "add_column"},
		{"table.update_schema().add_column('p', FloatType()).commit()\ntable.append(rows_for(table, store(4, p=9.99)))\ntable.delete('p = 9.99 AND p IS NOT NULL')", "", "cabe en 32 bits", "add_column, append, delete"},
		{`attempt(lambda: table.scan().to_pandas())`, "", "DataScan.to_pandas existe", ""},
		{`attempt(lambda: __import__("pandas"))`, "", "pandas existe", ""},
		{`attempt(lambda: catalog.purge_table("kiosko.dim_store"))`, "", "no puede borrar ni cambiar", ""},
		{`attempt(lambda: table.append(rows_for(table, *[store(4)] * 20_001)))`, "", "too_many_rows", ""},
		{`table.maintenance.remove_orphans()`, "", "es propio de Témpano", "remove_orphans"},
	} {
		lab, script := openEditor(t, app.Student(), "/lab/code"), onStores(t, test.code)
		ran := lab.run(script)
		if failed := ran.Traceback != ""; failed != (test.raises != "") || !strings.Contains(ran.Traceback, test.raises) {
			t.Errorf("%s: want %q in the traceback:\n%s", test.code, test.raises, ran.Traceback)
		} else if failed && (ran.Line != 1+strings.Count(script, "\n") || strings.Count(ran.Traceback, "File ") != 1) {
			t.Errorf("%s: want only the last line, got line %d:\n%s", test.code, ran.Line, ran.Traceback)
		}
		ran.Result.Want(http.StatusOK, test.shows)
		wantSame(t, "what "+test.code+" logs", loggedKinds(lab), test.logs)
	}
}

func TestEveryRunWarnsOfADeleteThatMatchesNothing(t *testing.T) {
	lab := openEditor(t, apptest.Start(t).Student(), "/lab/code")
	for range 2 {
		printed := lab.mustRun(onStores(t, `table.delete("city = 'Zipa'")`)).Printed
		_, warning, _ := strings.Cut(printed, ": ")
		wantSame(t, "the warning", warning, "UserWarning: Delete operation did not match any records\n  table.delete(\"city = 'Zipa'\")\n")
	}
}

func TestTheAuthorsManualHasCodeThatRuns(t *testing.T) {
	manual, err := os.ReadFile("../../docs/authoring.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile(`(?m)^    \w*code: \|\n((?: {6}.*\n|\n)+)`).FindAllSubmatch(manual, -1)
	if len(blocks) < 2 {
		t.Fatalf("found %d scripts", len(blocks))
	}
	lab := emptyLab(t, apptest.Start(t))
	lab.mustRun(readScript(t, "opening.py") + "catalog.create_namespace('escuela')\ncatalog.create_table('escuela.libros', Schema(NestedField(1, 'id', LongType())))")
	for _, block := range blocks {
		lab.mustRun(strings.ReplaceAll("\n"+string(block[1]), "\n      ", "\n"))
	}
	if lab.student.State("/lab").Schema.Index("autor") < 0 {
		t.Error("the solution did not add its column")
	}
}

func TestAnErrorThatPyIcebergSharesGetsNoNoteWhenCaught(t *testing.T) {
	lab := openEditor(t, apptest.Start(t).Student(), "/lab/code")
	lab.mustRun(onStores(t, `attempt(lambda: catalog.create_namespace("kiosko"))`)).Result.Lacks("data-note")
}

func TestARefusalCountsOnlyTheStudentsChanges(t *testing.T) {
	lab := openEditor(t, apptest.Start(t).Student(), "/lab/code")
	lab.run(onStores(t, `table.update_schema().delete_column("nope")`)).Result.Want(http.StatusOK, "no_such_column").Lacks("Cambio 1:", "Cambio 2:")
	second := lab.run(onStores(t, `table.update_schema().add_column("c", StringType()).delete_column("nope")`))
	second.Result.Want(http.StatusOK, "Cambio 2:").Lacks("Cambio 3:")
}
