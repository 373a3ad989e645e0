package engine

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"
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
