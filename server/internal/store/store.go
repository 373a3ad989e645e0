// Package store keeps what must outlive a warehouse, in one SQLite database.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"
)

// FileName is the database's name in the data folder.
const FileName = "tempano.db"

const readers = 4

// Store is the database. It is safe for concurrent use.
type Store struct {
	// SQLite has one writer at a time; queueing on one connection is fairer
	// and quicker than its busy handler.
	writer *pool
	reader *pool
	path   string
	now    func() time.Time
	limit  int64
	// unscrubbed is true while the write-ahead log may hold what was deleted.
	unscrubbed atomic.Bool
	// unsavedRevisions holds the lessons that KeepRevisions has not been able to store yet.
	unsavedRevisions atomic.Pointer[map[string][]byte]
}

// Open opens the database in dir, creating or migrating it as needed. One that
// needs neither opens on a full disk too.
func Open(ctx context.Context, dir string, now func() time.Time) (s *Store, err error) {
	err = evenOnFullDisk(filepath.Join(dir, FileName), func(at location) (err error) {
		s, err = open(ctx, at, now)
		return err
	})
	return s, err
}

func open(ctx context.Context, at location, now func() time.Time) (*Store, error) {
	writer, err := at.connect(1, writerSettings)
	if err != nil {
		return nil, err
	}
	reader, err := at.connect(readers, "_pragma=query_only(ON)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	s := &Store{writer: &pool{DB: writer}, reader: &pool{DB: reader}, path: at.path, now: now}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("opening %s: %w", at.path, err), s.Close())
	}
	s.unscrubbed.Store(true) // a crash may have come between a deletion and its scrub
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.reader.Close(), s.writer.Close())
}

// transaction runs statements until one fails, so that callers check one error.
type transaction struct {
	ctx context.Context
	tx  *sql.Tx
	err error
	// crowded is true when the database is near its limit.
	crowded bool

	writer     *pool
	unprepared []string
}

func (t *transaction) exec(query string, args ...any) {
	if t.err != nil {
		return
	}
	if stmt := t.statement(query, args); stmt != nil {
		_, t.err = stmt.ExecContext(t.ctx, args...)
	} else {
		_, t.err = t.tx.ExecContext(t.ctx, query, args...)
	}
}

// get scans one value; no row leaves the target as it was.
func (t *transaction) get(target any, query string, args ...any) {
	if t.err != nil {
		return
	}
	if stmt := t.statement(query, args); stmt != nil {
		t.err = ignoreNoRows(stmt.QueryRowContext(t.ctx, args...).Scan(target))
	} else {
		t.err = ignoreNoRows(t.tx.QueryRowContext(t.ctx, query, args...).Scan(target))
	}
}

// each calls scan for every row of a query.
func (t *transaction) each(scan func(*sql.Rows) error, query string, args ...any) {
	if t.err == nil {
		t.err = eachRow(t.ctx, t.tx, scan, query, args...)
	}
}

func (t *transaction) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// wrap says what was being done when err happened. It returns nil for nil.
func wrap(doing string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", doing, err)
}

// write runs work in one transaction. doing begins its error.
func (s *Store) write(ctx context.Context, doing string, work func(*transaction)) error {
	// Once begun, a write is finished even if its client has left.
	ctx = context.WithoutCancel(ctx)
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return wrap(doing, err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	t := &transaction{ctx: ctx, tx: tx, writer: s.writer}
	if work(t); t.err == nil {
		t.err = tx.Commit()
	}
	for i := 0; i < len(t.unprepared) && t.err == nil; i++ {
		_, _ = s.writer.prepare(ctx, t.unprepared[i]) // the write stands, and the next one tries again
	}
	return wrap(doing, t.err)
}

// each calls scan for every row of a query.
func (s *Store) each(ctx context.Context, doing string, scan func(*sql.Rows) error, query string, args ...any) error {
	// The queries are too short to be worth the goroutines that would interrupt them.
	return wrap(doing, eachRow(context.WithoutCancel(ctx), s.reader, scan, query, args...))
}

type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func eachRow(ctx context.Context, db querier, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err reports what matters
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func ignoreNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}
