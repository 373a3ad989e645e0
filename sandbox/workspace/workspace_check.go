package workspace

import (
	"errors"
	"io/fs"
	"os"

	"tempano/sandbox/inspect"
)

// Hashing every file is most of a request's work on a long log, so it is done once: after
// the ops of a write, and before a read. An op does not need it first, because package
// inspect checks each file that it decodes.

// errDamaged means that the folder does not hold what its ledger says.
var errDamaged = errors.New("the warehouse does not match its log")

// CheckOnlyWhatIsRead spares the rest of this use from hashing the files that it does not
// read. It is for a script's calls, which come by the hundred. They must not show that a
// file is unchanged; the next use that does will find any damage.
func (w *Workspace) CheckOnlyWhatIsRead() { w.onlyWhatIsRead = true }

// checkFiles hashes every file, unless that has been done since the last op or is not wanted.
func (w *Workspace) checkFiles() error {
	if w.checked || (w.onlyWhatIsRead && !w.suspect) {
		return nil
	}
	now := len(w.ledger.receipts)
	if !w.warehouse.Holds(w.ctx, w.ledger.listing(now).Files) || !w.warehouse.KeepDeleted(w.ctx, w.ledger.deleted(now)) {
		return errDamaged
	}
	w.checked = true
	return nil
}

// mayBeDamage reports whether work could succeed once every file has been checked.
func mayBeDamage(err error) bool {
	_, onPath := errors.AsType[*fs.PathError](err)
	_, onMove := errors.AsType[*os.LinkError](err)
	return errors.Is(err, errDamaged) || errors.Is(err, inspect.ErrAltered) || ((onPath || onMove) && !DiskFull(err))
}
