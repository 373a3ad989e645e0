package foreign_test

import (
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

func runPython(t *testing.T, dir, code string) string {
	t.Helper()
	result := pytest.Run(t, dir, code)
	if result.Error != "" {
		t.Fatal(result.Error)
	}
	return result.Stdout
}

func TestInspectAgreesWithPyIceberg(t *testing.T) {
	code, err := os.ReadFile("testdata/write_tables.py")
	check(t, err)
	dir := t.TempDir()
	var want map[string][][]sandbox.Value
	check(t, sandbox.DecodeJSON([]byte(runPython(t, dir, string(code))), &want))
	written := readFiles(t, os.DirFS(dir))
	uncatalogued := maps.Clone(written)
	delete(uncatalogued, "catalog.db")

	for _, given := range []string{dir, filepath.Join(written.write(t), "catalog.db"), uncatalogued.write(t)} {
		all := inspect(t, given)
		for name, rows := range want {
			wantWhole(t, all.table(t, name), rows)
		}
		if len(all.Tables) != 8 || all.Unread != nil {
			t.Errorf("%d tables, and unread %v", len(all.Tables), all.Unread)
		}
	}

	page, all := serve(t, dir), inspect(t, dir)
	page.Get("/inspect?table=db.v1_snappy&to=2").Want(http.StatusOK, "Made with PyIceberg", "from 3 to 2 rows", "NaN")
	page.PostJSON("/inspect/sql", `{"sql": "SELECT id, code FROM db.v2_zstd WHERE code = X'6162'"}`).Want(http.StatusOK, `"type":"binary"`, `"rows":[[1,"6162"]]`)
	page.PostJSON("/inspect/sql", `{"sql": "SELECT clock FROM db.v2_zstd"}`).Want(http.StatusUnprocessableEntity, "sql_unknown_column_type", "clock")
	page.Get("/inspect?table=db.again").Want(http.StatusOK, "13 files are orphans", "from 0 to 1 row")
	page.Get("/inspect/file?table=db.mapped&path=plain.parquet").Want(http.StatusOK, "has no field ids", "Lima")
	for _, kind := range []sandbox.FileKind{sandbox.MetadataFile, sandbox.ManifestListFile, sandbox.ManifestFile, sandbox.DataFile} {
		page.Get("/inspect/file?table=db.v1_snappy&path=" + strings.ReplaceAll(fileOf(all.table(t, "db.v1_snappy"), kind), " ", "+")).Want(http.StatusOK)
	}
}

func TestACatalogInWALModeIsReadWithoutWritingBesideIt(t *testing.T) {
	dir := t.TempDir()
	runPython(t, dir, `
import shutil, sqlite3, pyarrow as pa
from pathlib import Path
from pyiceberg.catalog.sql import SqlCatalog
Path("live").mkdir()
held = sqlite3.connect("live/catalog.db")
held.execute("PRAGMA journal_mode=WAL")
held.execute("SELECT * FROM sqlite_schema").fetchall()
catalog = SqlCatalog("lake", uri="sqlite:///live/catalog.db", warehouse="live")
catalog.create_namespace("db")
catalog.create_table("db.t", pa.schema([("id", pa.int64())])).append(pa.table({"id": [7]}))
shutil.copytree("live", "copy", ignore=shutil.ignore_patterns("*-shm"))
held.close()`)
	copied := filepath.Join(dir, "copy")
	before := readFiles(t, os.DirFS(copied))
	wantWhole(t, inspect(t, copied).table(t, "db.t"), rowsOf(t, "[[7]]"))
	if after := readFiles(t, os.DirFS(copied)); len(before["catalog.db-wal"]) == 0 || !maps.EqualFunc(before, after, func(a, b []byte) bool { return string(a) == string(b) }) {
		t.Error("the catalog has no log, or the folder changed")
	}
}

// parquetFrom returns the file that PyArrow writes for a dictionary of columns.
func parquetFrom(t *testing.T, columns, options string) string {
	dir := t.TempDir()
	runPython(t, dir, "import pyarrow as pa, pyarrow.parquet as pq\nfrom datetime import *\nfrom decimal import Decimal\npq.write_table(pa.table("+columns+`), "a.parquet", `+options+")")
	return string(readFiles(t, os.DirFS(dir))["a.parquet"])
}

func TestAParquetFileBecomesATable(t *testing.T) {
	app := apptest.Start(t)
	const columns = `{"ID": pa.array([1, 2], pa.uint32()), "a.b": pa.array(["NA", ""]).dictionary_encode(), "price": [Decimal("1.50"), None],
		"at": pa.array([datetime(2024, 3, 15, 9, 30), None], pa.timestamp("ns")), "none": [None, None], "place": [{"x": 1, "y": ["a"]}, None]}`
	want := rowsOf(t, `[[1,"NA","1.50","2024-03-15T09:30:00",null,{"x":1,"y":["a"]}],[2,"",null,null,null,null]]`)
	for _, options := range []string{"", `compression="zstd", data_page_version="2.0", write_page_checksum=True, row_group_size=1`, "use_compliant_nested_type=False"} {
		student, file := inEnglish(app.Student()), parquetFrom(t, columns, options)
		preview := student.HTMX().Upload("/lab/import", file, "preview", "true", "shown_table", "kiosko.dim_store").Want(http.StatusOK, "decimal(3,2)").Lacks("data-layout")
		confirm := preview.Find("[data-confirm]")
		student.HTMX().Upload("/lab/import", file, "preview", "true", "shown_table", "kiosko.dim_store", confirm.AttrOr("name", ""), confirm.AttrOr("value", "")).Want(http.StatusOK, "lab.upload")
		state := student.State("/lab")
		if wantWhole(t, state, want); strings.Join(state.Columns, " ") != "ID a_b price at none place" {
			t.Errorf("the columns are %v", state.Columns)
		}
	}

	student := inEnglish(app.Student())
	send := func(columns string) apptest.Reply {
		return student.PostBody("/lab/import", "application/octet-stream", parquetFrom(t, columns, ""))
	}
	send(`{"City": ["Cali"], "store_id": [4], "store_name": ["Sur"]}`).Want(http.StatusOK, `["4","Sur","Cali"]`)
	send(`{"store_id": ["S05"], "store_name": ["Sur"], "city": [None]}`).Want(http.StatusUnprocessableEntity, "missing_required")
	send(`{"store_id": ["S05"], "other": [1]}`).Want(http.StatusUnprocessableEntity, "other")
	for columns, want := range map[string]string{
		`{"at": pa.array([1], pa.timestamp("ns"))}`:                       "00:00:00.000000001",
		`{"n": range(20001)}`:                                             "too_many_rows",
		`{"n": pa.array([], pa.int8())}`:                                  "no_rows",
		`{"half": pa.array([1.5], pa.float16())}`:                         "column half has a type",
		`{"s": pa.DictionaryArray.from_arrays([0] * 500, ["x" * 2**20])}`: "upload.parquet takes more than the limit",
	} {
		student.PostBody("/lab/import?into=beside", "application/octet-stream", parquetFrom(t, columns, "")).Want(http.StatusUnprocessableEntity, want)
	}
}

func TestAFileThatEndsItsReaderIsNamedAndTheRestIsShown(t *testing.T) {
	app := apptest.Start(t)
	warehouse, lab := labWith(t, app, createOrders, firstRows, moreRows)
	student := inEnglish(app.Student())
	for _, file := range lab.LiveData() {
		// It has the rows that its manifest says, and each is 40 MB once it is decompressed.
		if strings.Contains(string(warehouse[file.Path]), "Quito") {
			warehouse[file.Path] = []byte(parquetFrom(t, `[pa.array([1, 2, 3]), pa.DictionaryArray.from_arrays([0] * 3, ["x" * (40 << 20)])], `+
				`schema=pa.schema([pa.field("id", pa.int64(), metadata={"PARQUET:field_id": "1"}), `+
				`pa.field("city", pa.dictionary(pa.int64(), pa.string()), metadata={"PARQUET:field_id": "2"})])`, `compression="zstd"`))
			student.Upload("/lab/upload", warehouse.zip(t)).Want(http.StatusSeeOther)
			wantGap(t, student.State("/lab/upload").Unread, sandbox.GapTooLarge, file.Path)
		}
	}
	student.Get("/lab/upload").Want(http.StatusOK, "takes more than the limit of 96 MB", "Cusco")
}

const openCatalog = `
import pyarrow as pa, pyarrow.parquet as pq
from pyiceberg.catalog.sql import SqlCatalog
catalog = SqlCatalog("lake", uri="sqlite:///catalog.db", warehouse=".")
catalog.create_namespace("db")
`

func TestFilesWithTheSameBytesKeepTheirOwnPartitions(t *testing.T) {
	dir := t.TempDir()
	runPython(t, dir, openCatalog+`
from pyiceberg.manifest import DataFile, DataFileContent, FileFormat
from pyiceberg.typedef import Record
rows = pa.table({"id": range(30), "city": ["Cali"] * 30})
table = catalog.create_table("db.t", rows.schema)
table.update_spec().add_identity("city").commit()
table.append(rows)
with table.transaction() as change:
    change.set_properties({"schema.name-mapping.default": table.schema().name_mapping.model_dump_json()})
    with change.update_snapshot().fast_append() as append:
        for city in "Lima", "Quito":
            path = f"db/t/data/{city}.parquet"
            pq.write_table(pa.table({"id": [77]}), path)
            append.append_data_file(DataFile.from_args(content=DataFileContent.DATA, file_path=path,
                file_format=FileFormat.PARQUET, partition=Record(city), record_count=1, file_size_in_bytes=1))`)
	added := serve(t, dir).Get("/inspect").Want(http.StatusOK).Find("[data-row=added]").Text()
	if !strings.Contains(added, "Lima") || !strings.Contains(added, "Quito") {
		t.Errorf("the new rows are %q", added)
	}
}

func TestTheFilesOfAnotherTableInTheFolderAreNoOrphans(t *testing.T) {
	dir := t.TempDir()
	runPython(t, dir, openCatalog+`
rows = pa.table({"id": [7]})
catalog.create_table("db.t", rows.schema).append(rows)
catalog.rename_table("db.t", "db.old")
catalog.create_table("db.t", rows.schema).append(rows)`)
	all := inspect(t, dir)
	for _, name := range []string{"db.t", "db.old"} {
		state := all.table(t, name)
		if wantWhole(t, state, rowsOf(t, "[[7]]")); state.Advice != nil {
			t.Errorf("%s has the advice %v", name, state.Advice)
		}
	}
}

func TestADeleteThatHasLostItsRowDoesNotBringItBack(t *testing.T) {
	warehouse, lab := labWith(t, apptest.Start(t), everyKindOfFile[:5]...)
	deletes := fileOf(lab, sandbox.PositionDeletes)
	for _, change := range []string{`0, rows.field(0), [[rows[0][0].as_py() + "x"]]`, `1, rows.field(1), [[65]]`} {
		dir := warehouse.write(t)
		runPython(t, dir, "import pyarrow.parquet as pq\npath = '"+deletes+"'\nrows = pq.ParquetFile(path).read()\npq.write_table(rows.set_column("+change+"), path)")
		state := inspect(t, dir).table(t, "shop.orders")
		wantGap(t, state.Unread, sandbox.GapDamaged, deletes)
		wantOnlyTrueRows(t, state, lab)
	}
}
