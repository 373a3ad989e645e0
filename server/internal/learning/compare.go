package learning

import (
	"cmp"
	"context"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/workspace"
)

// Compare reads what changed between two points.
func (w Workspace) Compare(ctx context.Context, span Span) (sandbox.Comparison, error) {
	return readSpan(ctx, w, span, func(log *workspace.Workspace, from, to int) (sandbox.Comparison, error) {
		return compare(log, from, to, span.Table)
	})
}

func compare(log *workspace.Workspace, from, to int, table string) (sandbox.Comparison, error) {
	before, after, err := log.Between(from, to, table, workspace.EvidenceRows)
	if err != nil {
		return sandbox.Comparison{}, err
	}
	c := sandbox.Comparison{From: from, To: to, Diff: sandbox.Compare(before.State, after.State), Entries: log.Heads()[from:to]}
	if from < to {
		c.Scan = after.Scan
	}
	return c, nil
}

// rowsListed is how many rows of each change a result lists.
const rowsListed = 8

func compareRows(ctx context.Context, log *workspace.Workspace, diff sandbox.Diff) (sandbox.RowDiff, error) {
	if !diff.Committed() {
		return sandbox.RowDiff{}, nil
	}
	warehouse, err := log.Warehouse()
	if err != nil {
		return sandbox.RowDiff{}, err
	}
	return warehouse.CompareRows(ctx, diff, rowsListed)
}

// otherDiffs compares each other table whose row in the catalog changed.
func otherDiffs(log *workspace.Workspace, c sandbox.Comparison) (diffs []sandbox.Diff, err error) {
	if c.From == c.To {
		return nil, nil
	}
	before, err := log.Catalog(c.From)
	if err != nil {
		return nil, err
	}
	after, err := log.Catalog(c.To)
	if err != nil {
		return nil, err
	}
	seen := []engine.TableID{tableID(c.Diff)}
	for _, row := range slices.Concat(after, before) {
		if slices.Contains(seen, row.ID()) || (slices.Contains(before, row) && slices.Contains(after, row)) {
			continue
		}
		seen = append(seen, row.ID())
		was, err := stateIn(log, c.From, before, row.ID())
		if err != nil {
			return nil, err
		}
		is, err := stateIn(log, c.To, after, row.ID())
		if err != nil {
			return nil, err
		}
		if is.Table == "" {
			was.Files = nil // it has no name to read them by, so nothing is said of them
		}
		diffs = append(diffs, sandbox.Compare(was, is))
	}
	return diffs, nil
}

// stateIn reads a table by its id, since its name may have passed to another.
func stateIn(log *workspace.Workspace, point int, catalog []engine.Pointer, id engine.TableID) (sandbox.State, error) {
	name := engine.Listing{Tables: catalog}.Pointer(id).Table
	if name == "" {
		return sandbox.State{}, nil
	}
	outcome, err := log.At(point, name)
	return outcome.State, err
}

func tableID(diff sandbox.Diff) engine.TableID {
	if pointer := cmp.Or(diff.After.Pointer, diff.Before.Pointer); pointer != "" {
		return engine.Pointer{Metadata: pointer}.ID()
	}
	return ""
}
