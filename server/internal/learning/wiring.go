package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// Table reads a table as it is now, as a result in which nothing changed.
func (w Workspace) Table(ctx context.Context, table string) (Result, error) {
	return read(ctx, w, func(log *workspace.Workspace) (Result, error) { return readStill(ctx, log, table) })
}

func readStill(ctx context.Context, log *workspace.Workspace, table string) (Result, error) {
	return readResult(ctx, log, log.Len(), log.Len(), table, lessons.ChangeDiagram)
}

// reading returns the columns and the data files of the scan that ends a comparison or,
// without one, those of the table.
func reading(c sandbox.Comparison) (schema sandbox.Schema, paths []string) {
	if c.Scan != nil {
		return c.Scan.TableSchema(), c.Scan.Opened
	}
	for _, file := range c.Diff.After.LiveData() {
		paths = append(paths, file.Path)
	}
	return c.Diff.After.Schema, paths
}

// readWiring reads the footer of the file that says the most about a change.
func readWiring(ctx context.Context, log *workspace.Workspace, c sandbox.Comparison) (sandbox.Wiring, error) {
	schema, paths := reading(c)
	path, err := fileToWire(ctx, log, c.Diff, paths)
	if err != nil {
		return sandbox.Wiring{}, err
	}
	return wire(log, c.Diff.After, schema, path)
}

// wire joins a schema to the data file at a path, which may be empty.
func wire(log *workspace.Workspace, state sandbox.State, schema sandbox.Schema, path string) (sandbox.Wiring, error) {
	if path == "" {
		return sandbox.Wiring{}, nil
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return sandbox.Wiring{}, err
	}
	footer, err := warehouse.Footer(state, path)
	return sandbox.Wiring{Path: path, Links: sandbox.Join(schema, footer)}, err
}

// treeReadUpTo counts snapshots. The tree reads every one's manifest list.
const treeReadUpTo = 10

// fileToWire picks among paths one that has just been written or else the oldest, which
// has been through the most changes of schema. Only the tree tells a file's age, so in a
// long history any file will do.
func fileToWire(ctx context.Context, log *workspace.Workspace, diff sandbox.Diff, paths []string) (string, error) {
	written := slices.IndexFunc(diff.Files, func(f sandbox.FileDiff) bool {
		return f.Change == sandbox.Added && slices.Contains(paths, f.Path)
	})
	switch {
	case len(paths) == 0:
		return "", nil
	case written >= 0:
		return diff.Files[written].Path, nil
	case len(paths) == 1 || len(diff.After.Snapshots) > treeReadUpTo:
		return paths[0], nil
	}
	tree, err := readTree(ctx, log, diff.After)
	return oldestOf(paths, tree), err
}

// oldestOf returns the path that was committed first, or "" if there is none.
func oldestOf(paths []string, tree sandbox.Tree) string {
	for _, path := range tree.DataFiles() {
		if slices.Contains(paths, path) {
			return path
		}
	}
	return ""
}
