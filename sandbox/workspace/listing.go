package workspace

import "tempano/sandbox/engine"

// Listing returns the warehouse's tables and files as they are now. The files of a
// dropped table are among them.
func (w *Workspace) Listing() (engine.Listing, error) {
	if _, err := w.Warehouse(); err != nil {
		return engine.Listing{}, err
	}
	return w.ledger.listing(w.Len()), nil
}
