package scripts

import (
	"archive/zip"
	"net/http"
	"os"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
	"tempano/views/paths"
)

// takeHome unzips the warehouse of a place.
func takeHome(t *testing.T, student *apptest.Client, place string) string {
	t.Helper()
	folder, data := t.TempDir(), student.Get(place+"/warehouse.zip").Want(http.StatusOK).Body
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err == nil {
		err = os.CopyFS(folder, archive)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestPyIcebergReadsWhatItCannotWriteWithTheCodeOnThePage(t *testing.T) {
	pytest.Require(t)
	app := apptest.Start(t)
	for lesson, steps := range map[string][][2]string{
		"row-deletes":    {{"rewrite", ""}, {"positions", "PARQUET 1\n1999\n"}, {"vector", "PUFFIN 1\n1999\n"}, {"again", "PUFFIN 2\n1998\n"}},
		"change-streams": {{"stream", "[{'order_id': 2}]\n"}, {"later", ""}, {"again", "[{'order_id': 2}]\n[{'order_id': 2}]\n"}, {"row-ids", ""}, {"update", "PUFFIN 1\n3\n"}},
		"small-files":    {{"trickle", ""}, {"read", ""}, {"compact", ": 5\n"}, {"sort", ": 1\n"}},
	} {
		student := app.Student()
		for _, step := range steps {
			student.RunSteps(lesson, step[0])
			code, printed := student.Get(paths.Step(lesson, step[0])).Find("[data-reading-code] pre").Text(), ""
			if code != "" {
				result := pytest.Run(t, takeHome(t, student, paths.Lesson(lesson)), code)
				printed = result.Stdout + result.Error
			}
			if !strings.HasSuffix(printed, step[1]) || (code == "") != (step[1] == "") {
				t.Errorf("%s of %s: want %q, and\n%s\nprinted %s", step[0], lesson, step[1], code, printed)
			}
		}
	}
}

func TestTheEditorDescribesDeleteFilesAsPyIcebergDoes(t *testing.T) {
	pytest.Require(t)
	lab, opening := emptyLab(t, apptest.Start(t)), readScript(t, "opening.py")+"table = catalog.load_table('kiosko.dim_store')\n"
	lab.mustRun(readScript(t, "create.py"))
	lab.mustRun(readScript(t, "load.py"))
	ran := lab.mustRun(opening + `
table.transaction().set_properties({"write.merge.mode": "merge-on-read", "write.delete.mode": "merge-on-read"}).commit_transaction()
print(table.upsert(rows_for(table, store(1), store(4), store(5)), ["store_id"]))
table.delete("store_id = 'S04'")`)
	wantSame(t, "the upsert", withoutWarnings(ran.Printed), "UpsertResult(rows_updated=1, rows_inserted=2)\n")
	describe := opening + `
for files in table.inspect.files(), table.inspect.data_files(), table.inspect.delete_files():
    print(sorted(map(str, files.select(["content", "file_format", "record_count", "file_size_in_bytes", "equality_ids"]).to_pylist())))
print(table.inspect.manifests().drop_columns(["path"]).to_pylist())
print(table.inspect.partitions().drop_columns(["last_updated_at", "last_updated_snapshot_id"]).to_pylist())
print(table.scan().count(), len(table.scan().plan_files()), table.scan().to_arrow().sort_by("store_id").to_pylist())`
	theirs := pytest.Run(t, takeHome(t, lab.student, "/lab"), describe)
	wantSame(t, "the files", lab.mustRun(describe).Printed, theirs.Stdout+theirs.Error)
}
