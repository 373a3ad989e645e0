package workspace

import (
	"cmp"
	"errors"
	"math"

	"tempano/sandbox"
	"tempano/sandbox/engine"
)

// EvidenceRows is how many rows of a table or a scan At returns.
const EvidenceRows = 50

// moment is one table at one point.
type moment struct {
	point int
	table engine.TableID
}

// At observes a table as it was at a point, with up to EvidenceRows rows. It reads the
// files that the table had then, which never change. With no name, it is the table of
// the last op that is still there. The error for a name that no table had then is a
// *sandbox.Refusal.
func (w *Workspace) At(point int, table string) (sandbox.Outcome, error) {
	id, err := w.find(point, table)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	return w.observe(moment{point, id}, EvidenceRows)
}

// WholeAt is At with all the rows.
func (w *Workspace) WholeAt(point int, table string) (sandbox.Outcome, error) {
	id, err := w.find(point, table)
	if err != nil {
		return sandbox.Outcome{}, err
	}
	return w.observe(moment{point, id}, math.MaxInt)
}

// Describe is At for what the table's metadata file alone says. It reads no manifest and no row.
func (w *Workspace) Describe(point int, table string) (sandbox.State, error) {
	id, err := w.find(point, table)
	if err != nil || point == 0 {
		return sandbox.State{}, err
	}
	return w.warehouse.Describe(w.ledger.listing(point).Locate(id))
}

// DescribeAll is Describe for every table, in the order of their names.
func (w *Workspace) DescribeAll(point int) ([]sandbox.State, error) {
	catalog, err := w.Catalog(point)
	tables := make([]sandbox.State, len(catalog))
	for i := 0; i < len(catalog) && err == nil; i++ {
		tables[i], err = w.Describe(point, catalog[i].Table)
	}
	return tables, err
}

// Between observes one table at two points, whatever it is called at each, with up to
// that many rows. A name is looked for at the later point and then at the earlier one.
// With no name, it is the table of the last op between them, even if that dropped it.
func (w *Workspace) Between(from, to int, table string, rows int) (before, after sandbox.Outcome, err error) {
	id, err := w.find(to, table)
	if _, refused := errors.AsType[*sandbox.Refusal](err); refused {
		id, err = w.find(from, table)
	}
	if err != nil {
		return before, after, err
	}
	for point := from + 1; point <= to && table == ""; point++ {
		id = cmp.Or(w.ledger.at(point).Table, id)
	}
	if before, err = w.observe(moment{from, id}, rows); err == nil {
		after, err = w.observe(moment{to, id}, rows)
	}
	return before, after, err
}

func (w *Workspace) find(point int, table string) (engine.TableID, error) {
	if point == 0 && table == "" {
		return "", nil
	}
	if _, err := w.Warehouse(); err != nil {
		return "", err
	}
	if table == "" {
		return w.ledger.lastTable(point), nil
	}
	id, refusal := w.ledger.catalog(point).Find(table)
	if refusal != nil {
		return "", refusal
	}
	return id, nil
}

// observe keeps a few outcomes of EvidenceRows rows, because each lists every file of its table.
func (w *Workspace) observe(m moment, rows int) (sandbox.Outcome, error) {
	if m.point == 0 {
		return sandbox.Outcome{}, nil
	}
	if seen, ok := w.seen[m]; ok && (rows <= EvidenceRows || isWhole(seen)) {
		return seen, nil
	}
	outcome, err := w.read(m, max(rows, EvidenceRows))
	if err != nil || rows > EvidenceRows {
		return outcome, err
	}
	const few = 4
	if len(w.seen) == few {
		clear(w.seen)
	}
	w.seen[m] = outcome.Abridged(EvidenceRows)
	return w.seen[m], nil
}

func isWhole(o sandbox.Outcome) bool {
	return len(o.State.Rows) == o.State.RowCount && (o.Scan == nil || len(o.Scan.Rows) == o.Scan.RowCount)
}

func (w *Workspace) read(m moment, rows int) (outcome sandbox.Outcome, err error) {
	located, last := w.ledger.listing(m.point).Locate(m.table), w.ledger.at(m.point)
	outcome.Refusal = last.Refusal
	if outcome.State, err = w.warehouse.Observe(w.ctx, located, rows); err != nil {
		return outcome, err
	}
	if op := w.records[m.point-1].Op; op.Kind == sandbox.Scan && last.Refusal == nil && last.Table == m.table {
		defer w.liftLimits()()
		scan, err := w.warehouse.Read(w.ctx, outcome.State, op)
		outcome.Scan = &scan
		return outcome, err
	}
	return outcome, nil
}

// Catalog returns the catalog's rows at a point. Unlike At, it decodes nothing.
func (w *Workspace) Catalog(point int) ([]engine.Pointer, error) {
	if _, err := w.Warehouse(); err != nil {
		return nil, err
	}
	return w.ledger.at(point).Tables, nil
}

// Rebuilt reports whether the warehouse's ids and file names differ from those
// that the student first saw. It is known once At has been called.
func (w *Workspace) Rebuilt() bool { return w.ledger != nil && w.ledger.at(w.Len()).Rebuilt }

// JustRebuilt reports whether that happened during this use.
func (w *Workspace) JustRebuilt() bool { return w.justRebuilt }
