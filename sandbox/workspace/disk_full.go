package workspace

import (
	"errors"
	"slices"
	"syscall"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// noSpace holds the system's errors for a full disk. Windows adds its own.
var noSpace = []error{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}

// DiskFull reports whether a write failed for want of space, on the disk or under
// a quota, in a warehouse or in an SQLite journal.
func DiskFull(err error) bool {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() {
		// SQLite has no code for a quota, and reports a failed write.
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE:
			return true
		}
	}
	return slices.ContainsFunc(noSpace, func(cause error) bool { return errors.Is(err, cause) })
}

// inUse is how long after a request its student is taken to be still there.
const inUse = time.Minute

// FreeSpace evicts idle warehouses until half of their bytes are left, and
// reports whether that freed any. It spares those in use, which can be read on
// a full disk but could not be rebuilt.
func (m *Manager) FreeSpace() bool {
	_, bytes := m.folders.usage()
	cutoff := m.config.Now().Add(-inUse)
	return m.folders.evict(func(idle *folder, left int64) bool { return left > bytes/2 && idle.used.Before(cutoff) }) > 0
}
