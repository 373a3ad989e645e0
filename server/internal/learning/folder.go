package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// readFolder opens every Parquet file on disk, the table's own first, as a program
// that knows nothing of Iceberg would.
func readFolder(ctx context.Context, log *workspace.Workspace, at sandbox.State) ([]sandbox.DecodedFile, error) {
	unread := slices.DeleteFunc(slices.Clone(at.Files), func(f sandbox.File) bool { return f.Kind != sandbox.DataFile || f.Live })
	var files []sandbox.DecodedFile
	for _, listed := range slices.Concat(at.LiveData(), unread) {
		file, err := readFile(ctx, log, at, listed.Path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// open reads what a step shows unasked.
func (r *Result) open(ctx context.Context, log *workspace.Workspace, choice lessons.FileChoice) (err error) {
	if choice == lessons.WholeFolder && r.Diff.After.Table != "" {
		r.Folder, err = readFolder(ctx, log, r.Diff.After)
	} else {
		r.Opened, err = chosenFile(ctx, log, r.Diff.After, choice)
	}
	return err
}
