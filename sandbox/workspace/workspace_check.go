package workspace

import (
	"errors"
	"io/fs"
	"os"

	"tempano/sandbox/inspect"
)

// Hashing every file is most of a request's work on a long log, so it is done once: before a
// read, or else after the ops of a write, while they are saved and their result is read. Neither
// needs it first, because package inspect checks each file that it decodes. No use ends before it.

// errDamaged means that the folder does not hold what its ledger says.
var errDamaged = errors.New("the warehouse does not match its log")

// CheckOnlyWhatIsRead spares the rest of this use from hashing the files that it does not
// read. It is for a script's calls, which come by the hundred. They must not show that a
// file is unchanged; the next use that does will find any damage.
func (w *Workspace) CheckOnlyWhatIsRead() { w.onlyWhatIsRead = true }

// beginCheck hashes every file, unless that has been done since the last op or is not wanted.
// It does so beside the caller, which may read meanwhile, and must call endCheck before it writes.
func (w *Workspace) beginCheck() {
	if w.checked || (w.onlyWhatIsRead && !w.suspect) {
		return
	}
	now := len(w.ledger.receipts)
	warehouse, files, deleted := w.warehouse, w.ledger.listing(now).Files, w.ledger.deleted(now)
	w.checked = true
	w.check.Go(func() error {
		if warehouse.Holds(w.ctx, files) && warehouse.KeepDeleted(w.ctx, deleted) {
			return nil
		}
		return errDamaged
	})
}

// endCheck waits for the hashing, and goes on failing once any has failed in this attempt.
func (w *Workspace) endCheck() error { return w.check.Wait() }

// checkFiles waits for a check that it begins, but not for one that is under way after a write.
func (w *Workspace) checkFiles() error {
	if w.checked {
		return nil
	}
	w.beginCheck()
	return w.endCheck()
}

// mayBeDamage reports whether work could succeed once every file has been checked.
func mayBeDamage(err error) bool {
	_, onPath := errors.AsType[*fs.PathError](err)
	_, onMove := errors.AsType[*os.LinkError](err)
	return errors.Is(err, errDamaged) || errors.Is(err, inspect.ErrAltered) || ((onPath || onMove) && !DiskFull(err))
}
