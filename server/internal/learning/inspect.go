package learning

import (
	"context"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// Outcome reads the table at the end of a span, and returns that point. It has
// at least that many of the table's rows and of a scan's, if there are so many.
func (w Workspace) Outcome(ctx context.Context, span Span, rows int) (outcome sandbox.Outcome, point int, err error) {
	outcome, err = readSpan(ctx, w, span, func(log *workspace.Workspace, _, to int) (sandbox.Outcome, error) {
		point = to
		if rows <= workspace.EvidenceRows {
			return log.At(to, "")
		}
		return log.WholeAt(to, "")
	})
	return outcome, point, err
}

// File is one of a table's files, decoded.
type File struct {
	sandbox.File
	Contents sandbox.Contents
}

// File opens a file of the table as it was at the end of a span.
func (w Workspace) File(ctx context.Context, span Span, path string) (c Comparison, file File, err error) {
	file, err = readSpan(ctx, w, span, func(log *workspace.Workspace, from, to int) (File, error) {
		if c, err = compare(ctx, log, from, to); err != nil {
			return File{}, err
		}
		return readFile(ctx, log, c.Diff.After, path)
	})
	return c, file, err
}

func readFile(ctx context.Context, log *workspace.Workspace, at sandbox.State, path string) (File, error) {
	file, listed := at.File(path)
	if !listed {
		return File{}, ErrGone
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return File{}, err
	}
	contents, err := warehouse.Contents(ctx, at, path)
	return File{file, contents}, err
}

// chosenFile returns nil if there is no choice, or the table has no such file.
func chosenFile(ctx context.Context, log *workspace.Workspace, at sandbox.State, choice lessons.FileChoice) (*File, error) {
	if choice == "" || at.Table == "" {
		return nil, nil
	}
	path := at.Pointer
	if choice != lessons.CurrentMetadata {
		tree, err := readTree(ctx, log, at)
		data := tree.DataFiles()
		if len(data) == 0 {
			return nil, err
		}
		path = data[len(data)-1]
		if choice == lessons.OldestData {
			path = data[0]
		}
	}
	file, err := readFile(ctx, log, at, path)
	return &file, err
}

// readTree makes no warehouse for a state that has no table.
func readTree(ctx context.Context, log *workspace.Workspace, at sandbox.State) (sandbox.Tree, error) {
	if at.Table == "" {
		return sandbox.Tree{}, nil
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return sandbox.Tree{}, err
	}
	return warehouse.Tree(ctx, at)
}
