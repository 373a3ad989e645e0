package learning

import (
	"context"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// Outcome reads the table at the end of a span, and returns that point. It has
// at least that many of the table's rows and of a scan's, if there are so many.
func (w Workspace) Outcome(ctx context.Context, span Span, rows int) (outcome sandbox.Outcome, point int, err error) {
	outcome, err = readSpan(ctx, w, span, func(log *workspace.Workspace, _, to int) (sandbox.Outcome, error) {
		point = to
		if rows <= workspace.EvidenceRows {
			return log.At(to, span.Table)
		}
		return log.WholeAt(to, span.Table)
	})
	return outcome, point, err
}

// State makes a change, and reads a table with all its rows.
func (w Workspace) State(ctx context.Context, change Change, table string) (sandbox.State, error) {
	return readAfter(ctx, w, change, func(log *workspace.Workspace) (sandbox.State, error) {
		outcome, err := log.WholeAt(log.Len(), table)
		return outcome.State, err
	})
}

// File opens a file of the table as it was at the end of a span.
func (w Workspace) File(ctx context.Context, span Span, path string) (c sandbox.Comparison, file sandbox.DecodedFile, err error) {
	file, err = readSpan(ctx, w, span, func(log *workspace.Workspace, from, to int) (sandbox.DecodedFile, error) {
		if c, err = compare(log, from, to, span.Table); err != nil {
			return sandbox.DecodedFile{}, err
		}
		return readFile(ctx, log, c.Diff.After, path)
	})
	return c, file, err
}

func readFile(ctx context.Context, log *workspace.Workspace, at sandbox.State, path string) (sandbox.DecodedFile, error) {
	file, listed := at.File(path)
	if !listed || at.Table == "" {
		return sandbox.DecodedFile{}, ErrGone
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return sandbox.DecodedFile{}, err
	}
	contents, err := warehouse.Contents(ctx, at, path)
	return sandbox.DecodedFile{File: file, Contents: contents}, err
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
