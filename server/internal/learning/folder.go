package learning

import (
	"context"
	"slices"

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
