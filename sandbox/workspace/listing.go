package workspace

import (
	"tempano/sandbox"
	"tempano/sandbox/engine"
	"tempano/sandbox/inspect"
)

// Listing returns the warehouse's tables and files as they are now. The files of a
// dropped table are among them.
func (w *Workspace) Listing() (engine.Listing, error) {
	if _, err := w.Warehouse(); err != nil {
		return engine.Listing{}, err
	}
	return w.ledger.listing(w.Len()), nil
}

// Open opens a table as it was at a point. The error for a name that no table had then
// is a *sandbox.Refusal.
func (w *Workspace) Open(point int, table string) (*inspect.Table, error) {
	id, err := w.find(point, table)
	if err != nil {
		return nil, err
	}
	return w.warehouse.Open(w.ledger.listing(point).Locate(id))
}

// Limits returns those that the workspace's ops must keep to.
func (w *Workspace) Limits() sandbox.Limits { return w.config.Limits }
