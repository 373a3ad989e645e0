package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
)

// Wiring joins the table's columns to those of one data file that it reads. It is
// zero for a table that has no such file.
type Wiring struct {
	Path  string
	Links []sandbox.Link
}

// Table reads the table as it is now, as a result in which nothing changed.
func (w Workspace) Table(ctx context.Context) (Result, error) {
	return read(ctx, w, func(log *session.Workspace) (Result, error) {
		return readResult(ctx, log, log.Len(), log.Len(), lessons.ChangeDiagram)
	})
}

// readWiring reads the footer of the file that says the most about a change.
func readWiring(ctx context.Context, log *session.Workspace, diff sandbox.Diff) (Wiring, error) {
	path, err := fileToWire(ctx, log, diff)
	if path == "" || err != nil {
		return Wiring{}, err
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return Wiring{}, err
	}
	footer, err := warehouse.Footer(ctx, diff.After, path)
	return Wiring{Path: path, Links: sandbox.Join(diff.After.Schema, footer)}, err
}

// fileToWire is one that has just been written or else the oldest, which has been
// through the most changes of schema. Only the tree tells a file's age, so in a
// long history any file will do.
func fileToWire(ctx context.Context, log *session.Workspace, diff sandbox.Diff) (string, error) {
	live := diff.After.LiveData()
	written := slices.IndexFunc(diff.Files, func(f sandbox.FileDiff) bool {
		return f.Kind == sandbox.DataFile && f.Live && f.Change == sandbox.Added
	})
	switch {
	case len(live) == 0:
		return "", nil
	case written >= 0:
		return diff.Files[written].Path, nil
	case len(live) == 1 || len(diff.After.Snapshots) > treeShownUpTo:
		return live[0].Path, nil
	}
	tree, err := readTree(ctx, log, diff.After)
	return oldestLive(diff.After, tree), err
}
