//go:build linux

package faults_test

import (
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tempano/server/testkit/apptest"
)

const rebuiltNotice = "lo reconstruimos a partir de tu log"

var damages = map[string]func(path string) error{
	"deleted": os.RemoveAll,
	"emptied": func(path string) error { return os.Truncate(path, 0) },
	"truncated": func(path string) error {
		return rewrite(path, func(data []byte) []byte { return data[:len(data)/2] })
	},
	"corrupt": func(path string) error {
		return rewrite(path, func(data []byte) []byte {
			for i := len(data) / 2; i < len(data); i++ {
				data[i] ^= 0x55
			}
			return data
		})
	},
}

func rewrite(path string, change func([]byte) []byte) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return os.WriteFile(path, change(data), 0o600)
}

// fileOf returns the last of the files in a student's lab that match a pattern.
func fileOf(t *testing.T, app *apptest.App, s student, pattern string) string {
	t.Helper()
	pointer := s.State("/lab").Pointer
	matches, err := filepath.Glob(filepath.Join(strings.TrimSuffix(app.OnDisk(pointer), pointer), pattern))
	if err != nil || matches == nil {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return slices.Max(matches)
}

func TestADamagedWarehouseIsRebuilt(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	eva := newStudent(t, app)
	eva.add("E").Want(http.StatusOK)
	untouched := eva.State("/lab")

	const table = "kiosko_warehouse/*/*/"
	for kind, pattern := range map[string]string{
		"data": table + "data/*.parquet", "manifest": table + "metadata/*-m[0-9].avro", "manifest list": table + "metadata/snap-*",
		"metadata": table + "metadata/*.json", "old metadata": table + "metadata/00000-*.json",
		"catalog": "*.db", "ledger": "ledger.jsonl", "table": table, "folder": ".",
	} {
		for how, damage := range damages {
			if how != "deleted" && (kind == "table" || kind == "folder") {
				continue
			}
			ana := newStudent(t, app)
			ana.add("A").Want(http.StatusOK)
			before := ana.State("/lab").Pointer
			must(t, damage(fileOf(t, app, ana, pattern)))
			told := strings.Contains(ana.Get("/lab").Want(http.StatusOK).Text("*"), rebuiltNotice)
			// A catalog may be written again from the ledger, and then the table keeps its files.
			rebuilt := ana.State("/lab").Pointer != before
			if told != rebuilt || (!rebuilt && kind != "catalog") {
				t.Errorf("%s %s: rebuilt is %t, and the page says %t", how, kind, rebuilt, told)
			}
			ana.add("B").Want(http.StatusOK)
			ana.has("A", "B")
		}
	}
	if !reflect.DeepEqual(eva.State("/lab"), untouched) {
		t.Error("another student's table changed")
	}

	must(t, os.RemoveAll(filepath.Dir(app.Warehouses()[0])))
	eva.has("E")
}

func TestDamageMetAfterAWriteDoesNotRepeatIt(t *testing.T) {
	t.Parallel()
	app := apptest.Start(t)
	ana := newStudent(t, app)
	for _, id := range []string{"A", "B", "C"} {
		ana.add(id).Want(http.StatusOK)
	}
	// An undo is stored before the warehouse is looked at.
	must(t, os.Remove(fileOf(t, app, ana, "ledger.jsonl")))
	ana.HTMX().Post("/lab/undo").Want(http.StatusOK, rebuiltNotice)
	ana.has("A", "B")
}
