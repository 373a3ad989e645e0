package engine

import (
	"context"
	"os"
	"path"
	"slices"

	"tempano/sandbox"
)

// deletedFolder holds the files that ops have deleted, under their old paths. Real
// Iceberg keeps no such thing. Here an undo brings them back, and the evidence of
// earlier ops is still read from them.
const deletedFolder = "deleted"

// DeletedPath returns where a file is kept once an op has deleted it.
func DeletedPath(name string) string { return deletedFolder + "/" + name }

func move(root *os.Root, from, to string) error {
	if err := root.MkdirAll(path.Dir(to), 0o700); err != nil {
		return err
	}
	return root.Rename(from, to)
}

// KeepDeleted discards the deleted files that are not among these, and reports
// whether these are all there, byte for byte.
func (w *Warehouse) KeepDeleted(ctx context.Context, files []sandbox.File) bool {
	wanted := make(map[string]string, len(files))
	for _, file := range files {
		wanted[DeletedPath(file.Path)] = file.SHA256
	}
	found, err := w.hashFiles(ctx, deletedFolder)
	found = slices.DeleteFunc(found, func(file sandbox.File) bool {
		return wanted[file.Path] != file.SHA256 && w.root.Remove(file.Path) == nil
	})
	return err == nil && len(found) == len(wanted)
}
