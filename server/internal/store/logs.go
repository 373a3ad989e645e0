package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"

	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// ErrLogChanged means that a log was deleted while a request was adding to it.
var ErrLogChanged = errors.New("the stored log is shorter than expected")

// scanRecord reads the columns tag, digest, row_count, bytes, refusal and head. The
// head is nil in a row with no op.
func scanRecord(rows *sql.Rows) (record workspace.Record, head []byte, err error) {
	var refusal []byte
	err = rows.Scan(&record.Tag, &record.Digest, &record.RowCount, &record.Bytes, &refusal, &head)
	if err != nil || head == nil {
		return record, nil, err
	}
	if refusal != nil {
		if err := json.Unmarshal(refusal, &record.Refusal); err != nil {
			return record, nil, fmt.Errorf("decoding a refusal: %w", err)
		}
	}
	return record, head, record.Op.UnmarshalJSON(head)
}

// Load implements workspace.Journal.
func (s *Store) Load(ctx context.Context, key workspace.Key) (records []workspace.Record, found bool, err error) {
	err = s.each(ctx, "loading a log", func(rows *sql.Rows) error {
		found = true // an empty log has one row, with no op
		record, head, err := scanRecord(rows)
		if head != nil {
			records = append(records, record)
		}
		return err
	}, `SELECT ifnull(tag, ''), ifnull(digest, ''), ifnull(row_count, 0), ifnull(bytes, 0), refusal, head
		FROM logs LEFT JOIN ops ON ops.log = logs.id
		WHERE student = ? AND scope = ? ORDER BY position`, key.Student, key.Scope)
	return records, found, err
}

// LoadWhole implements workspace.Journal.
func (s *Store) LoadWhole(ctx context.Context, key workspace.Key, position int) (whole []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT whole FROM logs JOIN ops ON ops.log = logs.id
		WHERE student = ? AND scope = ? AND position = ?`, key.Student, key.Scope, position).Scan(&whole)
	return whole, wrap("loading an op", err)
}

// Save implements workspace.Journal. The ops that it takes off a log can be redone,
// until another op takes their place.
func (s *Store) Save(ctx context.Context, key workspace.Key, keep int, more []workspace.Record) error {
	return s.SaveWithFacts(ctx, key, keep, more, domain.Facts{})
}

// SaveWithFacts is Save and SaveFacts in one commit, so that no op is stored without what it earns.
func (s *Store) SaveWithFacts(ctx context.Context, key workspace.Key, keep int, more []workspace.Record, facts domain.Facts) error {
	return s.writeFor(ctx, "saving a log", key.Student, func(t *transaction) {
		t.boundGuides(key)
		t.saveFacts(key.Student, facts)
		var log, stored int
		t.get(&log, `INSERT INTO logs (student, scope) VALUES (?, ?) ON CONFLICT DO UPDATE SET scope = scope RETURNING id`, key.Student, key.Scope)
		redone := t.updateUndone(log, keep, more)
		t.exec(`DELETE FROM ops WHERE log = ? AND position >= ?`, log, keep)
		t.get(&stored, `SELECT count(*) FROM ops WHERE log = ?`, log)
		if stored != keep {
			t.fail(ErrLogChanged)
		}
		for i, record := range more {
			head, err := record.Op.MarshalJSON()
			t.fail(err)
			var refusal []byte
			if record.Refusal != nil {
				refusal, err = json.Marshal(record.Refusal)
				t.fail(err)
			}
			if refusal != nil && !redone {
				t.countRefusal(key, record, refusal)
			}
			t.exec(`INSERT INTO ops VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				log, keep+i, record.Tag, record.Digest, record.RowCount, record.Bytes, refusal, head, record.Whole)
		}
	})
}

// Delete implements workspace.Journal.
func (s *Store) Delete(ctx context.Context, key workspace.Key) error {
	return s.write(ctx, "deleting a log", func(t *transaction) {
		t.exec(`DELETE FROM logs WHERE student = ? AND scope = ?`, key.Student, key.Scope)
	})
}

// entries returns a log with all its rows.
func (t *transaction) entries(key workspace.Key) (entries []sandbox.Entry) {
	t.each(func(rows *sql.Rows) error {
		record, _, err := scanRecord(rows)
		entries = append(entries, record.Entry)
		return err
	}, `SELECT tag, digest, row_count, bytes, refusal, ifnull(whole, head) FROM logs JOIN ops ON ops.log = logs.id
		WHERE student = ? AND scope = ? ORDER BY position`, key.Student, key.Scope)
	return entries
}
