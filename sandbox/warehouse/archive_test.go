package warehouse

import (
	"archive/zip"
	"bytes"
	"cmp"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

// unzipped archives the warehouse in dir, and unpacks it into a new directory.
func unzipped(t *testing.T, dir string) string {
	var file bytes.Buffer
	zw := zip.NewWriter(&file)
	check(t, newBenchIn(t, dir).Archive(zw))
	check(t, zw.Close())
	zr, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	check(t, err)
	copied := t.TempDir()
	check(t, os.CopyFS(copied, zr))
	return copied
}

func TestArchiveIsTheWholeWarehouseAndNothingElse(t *testing.T) {
	b := newBench(t, createStores, loadStores, addCountry)
	check(t, os.WriteFile(b.path("log.json"), nil, 0o600))
	copied := newBenchIn(t, unzipped(t, b.dir))
	copied.wantOnDisk(b.state)
	if entries, err := os.ReadDir(copied.dir); err != nil || len(entries) != 2 {
		t.Errorf("unzipped: %v, %v", entries, err)
	}
}

func TestPyIcebergReadsRandomTables(t *testing.T) {
	python := cmp.Or(os.Getenv("TEMPANO_TEST_PYTHON"), "python3")
	if err := exec.CommandContext(t.Context(), python, "-c", "import pyiceberg, pyarrow").Run(); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("no PyIceberg: %v", err)
		}
		t.Skipf("no PyIceberg in %s; set TEMPANO_TEST_PYTHON", python)
	}
	accented := newBench(t, strings.Replace(createStores, "kiosko.dim_store", "año.Perú", 1), loadStores)
	states, args := []sandbox.State{accented.state}, []string{"testdata/read_table.py", unzipped(t, accented.dir)}
	rapid.Check(t, func(random *rapid.T) {
		m := runMachine(random, t.TempDir())
		states, args = append(states, m.state), append(args, unzipped(t, m.dir))
	})

	command := exec.CommandContext(t.Context(), python, args...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	check(t, err)
	lines := bytes.Split(bytes.TrimSpace(output), []byte("\n"))
	if len(lines) != len(states) {
		t.Fatalf("%d answers for %d tables", len(lines), len(states))
	}
	for i, state := range states {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Log(toJSON(t, state.Schema))
			var rows [][]sandbox.Value
			check(t, sandbox.DecodeJSON(lines[i], &rows))
			wantJSON(t, "rows", unordered(t, rows), toJSON(t, unordered(t, state.Rows)))
		})
	}
}
