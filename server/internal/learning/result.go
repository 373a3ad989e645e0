package learning

import (
	"context"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// Span names two points of a log, and a table. To defaults to the end. From defaults to the
// point before To or, with no To either, to the start of the last action. Table
// defaults to that of the last op.
type Span struct {
	From, To *int
	Table    string
}

// in returns the points, or ErrGone if the log does not have them.
func (s Span) in(log *workspace.Workspace) (from, to int, err error) {
	from, acted := lastAction(log)
	to = valueOr(s.To, log.Len())
	if s.To != nil {
		from = max(to-1, 0)
	} else if !acted {
		from = 0
	}
	from = valueOr(s.From, from)
	if from < 0 || from > to || to > log.Len() {
		return 0, 0, ErrGone
	}
	return from, to, nil
}

// readSpan is read for work that is about two points.
func readSpan[T any](ctx context.Context, w Workspace, span Span, work func(log *workspace.Workspace, from, to int) (T, error)) (T, error) {
	return read(ctx, w, func(log *workspace.Workspace) (none T, err error) {
		from, to, err := span.in(log)
		if err != nil {
			return none, err
		}
		return work(log, from, to)
	})
}

// Result is a comparison, with the facts that its diagram is drawn from.
type Result struct {
	sandbox.Comparison
	// Diagram is the kind that was asked for. Tree is set unless that is the
	// plain change; Writes is set for a commit, and Links for field ids.
	Diagram lessons.Diagram
	Tree    sandbox.Tree
	Writes  []sandbox.Write
	Links   []sandbox.Link
	// Outcomes has those of a step's ops, if what its code prints was asked for.
	Outcomes []sandbox.Outcome
	// Costs has, by their indexes, those of the steps up to this one that its lesson compares.
	Costs map[int]sandbox.Cost
	// Answers are those of a step that is written in SQL, whose text with this student's ids is SQL.
	Answers *Answers
	SQL     string
	// Folder has every Parquet file on disk, for a step that opens them all.
	Folder []sandbox.DecodedFile
}

// Result reads what changed between two points, for a diagram of that kind.
func (w Workspace) Result(ctx context.Context, span Span, kind lessons.Diagram) (Result, error) {
	return readSpan(ctx, w, span, func(log *workspace.Workspace, from, to int) (Result, error) {
		return readResult(ctx, log, from, to, span.Table, kind)
	})
}

func readResult(ctx context.Context, log *workspace.Workspace, from, to int, table string, kind lessons.Diagram) (r Result, err error) {
	r.Diagram = kind
	if r.Comparison, err = compare(log, from, to, table); err != nil {
		return r, err
	}
	if r.Others, err = otherDiffs(log, r.Comparison); err != nil {
		return r, err
	}
	if r.Rows, err = compareRows(ctx, log, r.Diff); err != nil {
		return r, err
	}
	if r.Wiring, err = readWiring(ctx, log, r.Comparison); err != nil {
		return r, err
	}
	if kind == lessons.ChangeDiagram || !slices.Contains(lessons.Diagrams(), kind) {
		return r, nil
	}
	after := r.Diff.After
	if r.Tree, err = readTree(ctx, log, after); err != nil {
		return r, err
	}
	switch kind {
	case lessons.CommitDiagram:
		r.Writes, err = writesBetween(log, from, to, tableID(r.Diff))
	case lessons.FieldIDsDiagram:
		var oldest sandbox.Wiring
		schema, paths := reading(r.Comparison)
		oldest, err = wire(log, after, schema, oldestOf(paths, r.Tree))
		r.Links = oldest.Links
	}
	return r, err
}

// writesBetween leaves out the ops on other tables.
func writesBetween(log *workspace.Workspace, from, to int, table engine.TableID) (writes []sandbox.Write, err error) {
	before, err := log.Catalog(from)
	for point := from + 1; point <= to && err == nil; point++ {
		var after []engine.Pointer
		after, err = log.Catalog(point)
		entry := log.Records()[point-1].Entry
		id, unknown := engine.Listing{Tables: before}.Find(entry.Op.Table)
		if unknown != nil {
			id, unknown = engine.Listing{Tables: after}.Find(entry.Op.Table)
		}
		if entry.Op.Kind.Writes() && (id == table || unknown != nil) {
			writes = append(writes, sandbox.Write{Entry: entry, Committed: !slices.Equal(after, before)})
		}
		before = after
	}
	return writes, err
}

// outcomesBetween returns what each op between two points left, with all its rows.
func outcomesBetween(log *workspace.Workspace, from, to int) (outcomes []sandbox.Outcome, err error) {
	outcomes = make([]sandbox.Outcome, to-from)
	for i := range outcomes {
		if outcomes[i], err = log.WholeAt(from+i+1, ""); err != nil {
			return nil, err
		}
	}
	return outcomes, nil
}

// Nearest returns the points of the log that are nearest to a span's, in order.
// They default to those around its last op.
func (l Log) Nearest(span Span) (from, to int) {
	within := func(point int) int { return min(max(point, 0), len(l.Records)) }
	to = within(valueOr(span.To, len(l.Records)))
	from = within(valueOr(span.From, to-1))
	// A run of code is one action, however many ops it has.
	if span.From == nil && span.To == nil && to > 0 && domain.TagOf(l.Records[from]).IsRun() {
		from = slices.IndexFunc(l.Records, func(r workspace.Record) bool { return r.Tag == l.Records[to-1].Tag })
	}
	return min(from, to), max(from, to)
}
