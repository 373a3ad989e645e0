package store

import (
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// location is a database's file, and how SQLite reaches it.
type location struct {
	path string
	// exclusive keeps the index of the write-ahead log in memory, and other processes out.
	exclusive bool
}

// With synchronous(FULL), a commit is on disk before it returns and before any reader
// can see it, so no reply tells of something that a power cut could take back. macOS
// needs fullfsync for that.
const writerSettings = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=foreign_keys(ON)&_pragma=secure_delete(ON)"

// connect takes settings as the query of a URL.
func (l location) connect(connections int, settings string) (*sql.DB, error) {
	path, err := filepath.Abs(l.path)
	if err != nil {
		return nil, err
	}
	if l.exclusive {
		settings += "&vfs=unix-excl"
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(5000)&" + settings}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// evenOnFullDisk calls use, and calls it again with exclusive access if the disk has
// no space for the index file, which SQLite otherwise needs even to read.
func evenOnFullDisk(path string, use func(location) error) error {
	err := use(location{path: path})
	if sqliteCode(err) != sqlite3.SQLITE_IOERR_SHMSIZE || runtime.GOOS == "windows" {
		return err
	}
	slog.Warn("the disk is full, so no other process can open the database until this one ends")
	return use(location{path: path, exclusive: true})
}

// sqliteCode returns 0 unless the error is SQLite's.
func sqliteCode(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code()
	}
	return 0
}

// Damaged reports whether an error means that a file is not a whole database.
func Damaged(err error) bool {
	primary := sqliteCode(err) & 0xff
	return primary == sqlite3.SQLITE_CORRUPT || primary == sqlite3.SQLITE_NOTADB
}
