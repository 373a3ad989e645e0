package inspect

import (
	"cmp"
	"context"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// Reach returns the paths of the files that the chosen snapshots need.
func (t *Table) Reach(ctx context.Context, chosen func(table.Snapshot) bool) (map[string]bool, error) {
	walk := t.newWalk()
	for _, snapshot := range t.snapshots() {
		if !chosen(snapshot) {
			continue
		}
		if err := walk.snapshot(ctx, snapshot); err != nil {
			return nil, err
		}
	}
	return walk.reached, nil
}

// fileWalk follows snapshots down to their data files, reading each manifest once. A
// manifest's record that a file was deleted does not reach that file.
type fileWalk struct {
	table   *Table
	reached map[string]bool
	visit   func(iceberg.ManifestEntry) error
}

func (t *Table) newWalk() *fileWalk {
	return &fileWalk{table: t.WithoutStats(), reached: map[string]bool{}, visit: func(iceberg.ManifestEntry) error { return nil }}
}

func (w *fileWalk) snapshot(ctx context.Context, snapshot table.Snapshot) error {
	w.reached[snapshot.ManifestList] = true
	manifests, err := w.table.Manifests(&snapshot)
	for i := 0; i < len(manifests) && err == nil; i++ {
		err = cmp.Or(w.manifest(manifests[i]), ctx.Err())
	}
	return err
}

func (w *fileWalk) manifest(manifest iceberg.ManifestFile) error {
	if w.reached[manifest.FilePath()] {
		return nil
	}
	w.reached[manifest.FilePath()] = true
	entries, err := w.table.Entries(manifest)
	for i := 0; i < len(entries) && err == nil; i++ {
		if entries[i].Status() != iceberg.EntryStatusDELETED {
			w.reached[entries[i].DataFile().FilePath()] = true
			err = w.visit(entries[i])
		}
	}
	return err
}
