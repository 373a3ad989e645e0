package engine

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	icebergio "github.com/apache/iceberg-go/io"
)

func TestEngineReachesOnlyItsFolder(t *testing.T) {
	parent := t.TempDir()
	b := newBenchIn(t, filepath.Join(parent, "mine"), createStores)
	outside := filepath.Join(parent, "outside")
	for _, name := range []string{outside, b.path("log.json")} {
		check(t, os.WriteFile(name, []byte("private"), 0o600))
	}
	check(t, os.Symlink(parent, b.path(Folder+"/link")))
	for _, name := range []string{outside, "file://" + outside, "../outside", "log.json", CatalogFile, Folder + "/../log.json", Folder + "/link/outside"} {
		d := &disk{root: b.root, budget: 1 << 20}
		if _, err := (tableFiles{b.root}).Open(name); err == nil || d.write(name+".new", nil) == nil || d.remove(name) == nil {
			t.Errorf("reached %s", name)
		}
	}
	for _, location := range []string{outside, "file://" + outside} {
		if _, err := icebergio.LoadFS(t.Context(), nil, location); err == nil {
			t.Errorf("the engine has a file system for %s", location)
		}
	}
}

func TestDiskNeverOverwrites(t *testing.T) {
	b := newBench(t, createStores)
	d := &disk{root: b.root, budget: 1 << 20}
	if err := d.write(b.state.Pointer, nil); !errors.Is(err, fs.ErrExist) {
		t.Errorf("overwriting: %v", err)
	}
	b.wantOnDisk(b.state)
}

func TestNoFileHoldsAServerPath(t *testing.T) {
	parent := t.TempDir()
	const odd = "secret ?a=b #c %41 ñ"
	b := newBenchIn(t, filepath.Join(parent, odd), createStores, loadStores, addCountry, where("delete", "city = 'Lima'"))
	texts := [][]byte{b.bytes(CatalogFile), []byte(toJSON(t, b.state))}
	for _, file := range b.state.Files {
		contents, err := b.Contents(t.Context(), b.state, file.Path) // Avro is compressed
		check(t, err)
		texts = append(texts, b.bytes(file.Path), []byte(toJSON(t, contents)))
	}
	for _, text := range texts {
		if bytes.Contains(text, []byte("secret")) || bytes.Contains(text, []byte(parent)) {
			t.Errorf("a server path in %q", text)
		}
	}
	if entries, err := os.ReadDir(parent); err != nil || len(entries) != 1 {
		t.Errorf("beside the warehouse: %v, %v", entries, err)
	}
}

func TestTableNamesBecomeFolders(t *testing.T) {
	for name, folder := range map[string]string{
		"año.tiendas_Perú": "ano/tiendas_Peru", "1.a-b": "1/a-b", "k." + strings.Repeat("𠀀", 60): "k/" + strings.Repeat("_", 60),
	} {
		b := newBench(t, strings.Replace(createStores, "kiosko.dim_store", name, 1), loadStores, where("delete", "city = 'Lima'"))
		for _, file := range b.state.Files {
			if !strings.HasPrefix(file.Path, Folder+"/"+folder+"/") || b.state.Table != name {
				t.Errorf("table %s has %s", b.state.Table, file.Path)
			}
		}
	}
}
