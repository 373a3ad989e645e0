package scripts

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
	"tempano/server/testkit/pytest"
)

func TestTheDownloadsHaveEveryTable(t *testing.T) {
	lab := openEditor(t, apptest.Start(t).Student(), "/lab/code")
	lab.mustRun(onStores(t, `other = catalog.create_table("kiosko.other", table.schema())
other.append(rows_for(other, store(8)))
other.append(rows_for(other, store(9)))
other.manage_snapshots().create_tag(other.snapshots()[0].snapshot_id, "first").commit()
catalog.rename_table("kiosko.other", "kiosko.new")
table.manage_snapshots().create_tag(table.snapshots()[0].snapshot_id, "first").commit()`))

	script := lab.student.Get("/lab/script.py").Want(http.StatusOK).Body
	rebuilt := pytest.Run(t, t.TempDir(), script)
	if rebuilt.Error != "" || strings.Count(rebuilt.Stdout, "Tabla: kiosko.") != 2 || !strings.Contains(script, `"kiosko.new first": `) {
		t.Fatalf("%s\nprinted:\n%s%s", script, rebuilt.Stdout, rebuilt.Error)
	}
	folder := unzipWarehouse(t, lab)
	readme, err := os.ReadFile(filepath.Join(folder, "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, code, _ := strings.Cut(string(readme), "```python\n")
	code, _, _ = strings.Cut(code, "```")
	opened := pytest.Run(t, folder, code)
	wantSame(t, "the README's code", opened.Stdout+opened.Error, rebuilt.Stdout)
}
