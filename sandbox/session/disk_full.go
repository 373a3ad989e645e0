package session

import (
	"errors"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// DiskFull reports whether a write failed for want of room, on the disk or under
// a quota, in a warehouse or in an SQLite journal.
func DiskFull(err error) bool {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		switch cause.Code() {
		// SQLite has no code for a quota, and reports a failed write.
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE:
			return true
		}
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}

// MakeRoom evicts idle warehouses until half of their bytes are left, and
// reports whether that freed any.
func (m *Manager) MakeRoom() bool {
	_, bytes := m.folders.usage()
	return m.folders.evict(func(_ *folder, left int64) bool { return left > bytes/2 }) > 0
}
