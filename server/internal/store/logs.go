package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"tempano/sandbox/session"
)

// ErrLogChanged means that a log was deleted while a request was adding to it.
var ErrLogChanged = errors.New("the stored log is shorter than expected")

// Load implements session.Journal.
func (s *Store) Load(ctx context.Context, key session.Key) (records []session.Record, found bool, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var record session.Record
		var refusal, head []byte
		if err := rows.Scan(&record.Tag, &record.Digest, &record.RowCount, &record.Bytes, &refusal, &head); err != nil {
			return err
		}
		if found = true; head == nil {
			return nil // the one row of an empty log
		}
		if refusal != nil {
			if err := json.Unmarshal(refusal, &record.Refusal); err != nil {
				return err
			}
		}
		err := record.Op.UnmarshalJSON(head)
		records = append(records, record)
		return err
	}, `SELECT ifnull(tag, ''), ifnull(digest, ''), ifnull(row_count, 0), ifnull(bytes, 0), refusal, head
		FROM logs LEFT JOIN ops ON ops.log = logs.id
		WHERE student = ? AND scope = ? ORDER BY position`, key.Student, key.Scope)
	return records, found, err
}

// LoadWhole implements session.Journal.
func (s *Store) LoadWhole(ctx context.Context, key session.Key, position int) (whole []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT whole FROM logs JOIN ops ON ops.log = logs.id
		WHERE student = ? AND scope = ? AND position = ?`, key.Student, key.Scope, position).Scan(&whole)
	return whole, err
}

// Save implements session.Journal.
func (s *Store) Save(ctx context.Context, key session.Key, keep int, more []session.Record) error {
	return s.writeFor(ctx, key.Student, func(t *transaction) {
		var log, stored int
		t.get(&log, `INSERT INTO logs (student, scope) VALUES (?, ?) ON CONFLICT DO UPDATE SET scope = scope RETURNING id`, key.Student, key.Scope)
		t.exec(`DELETE FROM ops WHERE log = ? AND position >= ?`, log, keep)
		if t.get(&stored, `SELECT count(*) FROM ops WHERE log = ?`, log); stored != keep {
			t.fail(ErrLogChanged)
		}
		for i, record := range more {
			head, err := record.Op.MarshalJSON()
			t.fail(err)
			var refusal []byte
			if record.Refusal != nil {
				refusal, err = json.Marshal(record.Refusal)
				t.fail(err)
				t.countRefusal(key, record, refusal)
			}
			t.exec(`INSERT INTO ops VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				log, keep+i, record.Tag, record.Digest, record.RowCount, record.Bytes, refusal, head, record.Whole)
		}
	})
}

// Delete implements session.Journal.
func (s *Store) Delete(ctx context.Context, key session.Key) error {
	return s.write(ctx, func(t *transaction) {
		t.exec(`DELETE FROM logs WHERE student = ? AND scope = ?`, key.Student, key.Scope)
	})
}
