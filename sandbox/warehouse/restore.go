package warehouse

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tempano/sandbox"
)

// Restore puts the warehouse back to an earlier state of its own: it moves the
// catalog's pointer back and deletes the newer files. If a file of that state is
// gone, it fails and changes nothing. The empty state is restored from any damage.
// It runs to its end even if ctx is cancelled.
func (w *Warehouse) Restore(ctx context.Context, state sandbox.State) error {
	if state.Table == "" {
		return errors.Join(w.disconnect(), w.root.RemoveAll(CatalogFile), w.root.RemoveAll(Folder))
	}
	onDisk, err := w.listFiles()
	if err != nil {
		return err
	}
	newer := slices.DeleteFunc(slices.Clone(onDisk), func(name string) bool {
		_, listed := findFile(state.Files, name)
		return listed
	})
	if missing := len(state.Files) + len(newer) - len(onDisk); missing > 0 {
		return fmt.Errorf("cannot restore %s: %d of its files are gone", state.Pointer, missing)
	}
	// The pointer goes first, so that a crash leaves stray files and no worse.
	err = w.movePointer(ctx, state.Pointer, previousMetadata(state.Files, state.Pointer))
	for i := 0; i < len(newer) && err == nil; i++ {
		err = w.root.Remove(newer[i])
	}
	return err
}

// Matches reports whether the catalog is sound and names the state's pointer, and
// the files on disk are exactly the state's, byte for byte.
func (w *Warehouse) Matches(ctx context.Context, state sandbox.State) bool {
	if !w.catalogIsSound(ctx) {
		return false
	}
	name, pointer, err := w.pointer(ctx)
	if err != nil || name != state.Table || pointer != state.Pointer {
		return false
	}
	files, err := w.hashFiles(ctx)
	return err == nil && slices.EqualFunc(files, state.Files, func(a, b sandbox.File) bool {
		return a.Path == b.Path && a.SHA256 == b.SHA256
	})
}
