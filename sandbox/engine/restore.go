package engine

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
)

// Restore puts the warehouse back to an earlier listing of its own: it brings back
// the files that ops have deleted since, writes the catalog again and deletes the
// newer files. If a file of that listing is gone, it fails and changes nothing. The
// empty listing is restored from any damage. It runs to its end even if ctx is cancelled.
func (w *Warehouse) Restore(ctx context.Context, l Listing) error {
	if len(l.Files) == 0 {
		return errors.Join(w.disconnect(), w.root.RemoveAll(CatalogFile), w.root.RemoveAll(Folder), w.root.RemoveAll(deletedFolder))
	}
	onDisk, err := w.listFiles()
	if err != nil {
		return err
	}
	slices.Sort(onDisk)
	if err := w.undelete(l.Files, onDisk); err != nil {
		return fmt.Errorf("restoring a warehouse: %w", err)
	}
	// The catalog goes first, so that a crash leaves stray files and no worse. It is left
	// alone if it is right, since the disk may be full.
	if !w.catalogHas(ctx, l.Tables) {
		if err := w.writeCatalog(ctx, l); err != nil {
			return err
		}
	}
	for _, name := range onDisk {
		if _, listed := inspect.FindFile(l.Files, name); !listed {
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
		if _, err := w.root.Stat(DeletedPath(file.Path)); err != nil {
			return err
		}
		missing = append(missing, file.Path)
	}
	for _, name := range missing {
		if err := move(w.root, DeletedPath(name), name); err != nil {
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

// Matches reports whether the catalog and the files on disk are exactly a listing's.
func (w *Warehouse) Matches(ctx context.Context, l Listing) bool {
	return w.CatalogMatches(ctx, l.Tables) && w.Holds(ctx, l.Files)
}

// CatalogMatches reports whether the catalog is sound, and has exactly these tables.
func (w *Warehouse) CatalogMatches(ctx context.Context, tables []Pointer) bool {
	return w.catalogIsSound(ctx) && w.catalogHas(ctx, tables)
}

func (w *Warehouse) catalogHas(ctx context.Context, tables []Pointer) bool {
	found, err := w.readCatalog(ctx)
	return err == nil && slices.Equal(found, tables)
}

// Holds reports whether the tables' files are exactly these, byte for byte.
func (w *Warehouse) Holds(ctx context.Context, files []sandbox.File) bool {
	found, err := w.hashFiles(ctx, Folder)
	return err == nil && slices.EqualFunc(found, files, func(a, b sandbox.File) bool {
		return a.Path == b.Path && a.SHA256 == b.SHA256
	})
}
