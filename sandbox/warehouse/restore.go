package warehouse

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"tempano/sandbox"
)

// Restore puts the warehouse back to an earlier state of its own: it brings back
// the files that ops have deleted since, moves the catalog's pointer back and
// deletes the newer files. If a file of that state is gone, it fails and changes
// nothing. The empty state is restored from any damage. It runs to its end even
// if ctx is cancelled.
func (w *Warehouse) Restore(ctx context.Context, state sandbox.State) error {
	if state.Table == "" {
		return errors.Join(w.disconnect(), w.root.RemoveAll(CatalogFile), w.root.RemoveAll(Folder), w.root.RemoveAll(deletedFolder))
	}
	onDisk, err := w.listFiles(Folder)
	if err != nil {
		return err
	}
	slices.Sort(onDisk)
	if err := w.undelete(state.Files, onDisk); err != nil {
		return fmt.Errorf("cannot restore %s: %w", state.Pointer, err)
	}
	// The pointer goes first, so that a crash leaves stray files and no worse.
	if err := w.movePointer(ctx, state.Pointer, previousMetadata(state.Files, state.Pointer)); err != nil {
		return err
	}
	for _, name := range onDisk {
		if _, listed := findFile(state.Files, name); !listed {
			if err := w.root.Remove(name); err != nil {
				return err
			}
			w.removeEmptyFolders(path.Dir(name))
		}
	}
	return nil
}

// undelete brings back all the files that are not on disk, or none.
func (w *Warehouse) undelete(files []sandbox.File, onDisk []string) error {
	var missing []string
	for _, file := range files {
		if _, there := slices.BinarySearch(onDisk, file.Path); there {
			continue
		}
		if _, err := w.root.Stat(deletedPath(file.Path)); err != nil {
			return err
		}
		missing = append(missing, file.Path)
	}
	for _, name := range missing {
		if err := move(w.root, deletedPath(name), name); err != nil {
			return err
		}
	}
	return nil
}

// removeEmptyFolders goes upwards. Writes that are undone would otherwise leave
// their partitions' folders behind, outside the quota.
func (w *Warehouse) removeEmptyFolders(dir string) {
	for dir != Folder && w.root.Remove(dir) == nil {
		dir = path.Dir(dir)
	}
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
	return w.Holds(ctx, state.Files)
}

// Holds reports whether the table's files are exactly these, byte for byte.
func (w *Warehouse) Holds(ctx context.Context, files []sandbox.File) bool {
	w.written = written{}
	found, err := w.hashFiles(ctx, Folder, nil)
	return err == nil && slices.EqualFunc(found, files, func(a, b sandbox.File) bool {
		return a.Path == b.Path && a.SHA256 == b.SHA256
	})
}
