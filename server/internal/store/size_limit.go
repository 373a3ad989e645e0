package store

import (
	"context"
	"errors"
	"os"
)

var (
	// ErrDatabaseFull means that the database is too full for a student who is in no class.
	ErrDatabaseFull = errors.New("the database has reached its limit")
	// ErrDatabaseFullForMember means that it is too full even for this member of a class.
	ErrDatabaseFullForMember = errors.New("the database has no space left for this member")
)

// modestBytes is far more than the logs of every lesson and exercise.
const modestBytes = 1 << 20

// LimitSize bounds the database. New students outside classes are turned away at
// three quarters of it, which leaves the rest for those who have begun. Half as
// much again is kept for members of classes whose logs are modest, so that
// neither strangers nor a classmate can stop a lesson. Nothing is ever deleted
// to free space.
func (s *Store) LimitSize(bytes int64) { s.limit = bytes }

const bytesInUse = `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`

// Size returns the bytes in use, or 0 if the database cannot be read.
func (s *Store) Size() (bytes int64) {
	_ = s.reader.QueryRow(bytesInUse).Scan(&bytes)
	return bytes
}

// fileBytes is never less than what is in use, and is much quicker to find out.
func (s *Store) fileBytes() (bytes int64) {
	for _, path := range []string{s.path, s.path + "-wal"} {
		if info, err := os.Stat(path); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}

func (t *transaction) measure() (bytes int64) {
	t.get(&bytes, bytesInUse)
	return bytes
}

// writeFor is write on behalf of a student, who is recorded as seen.
func (s *Store) writeFor(ctx context.Context, doing, student string, work func(*transaction)) error {
	// The work may tie the student to a revision, which must be stored first.
	if err := s.saveRevisions(ctx); err != nil {
		return err
	}
	return s.write(ctx, doing, func(t *transaction) {
		before, known, threshold := int64(0), true, s.limit/4*3
		if s.limit > 0 && s.fileBytes() > threshold {
			before = t.measure()
		}
		t.crowded = before > threshold
		if t.crowded {
			t.get(&known, `SELECT EXISTS (SELECT 1 FROM students WHERE id = ?)`, student)
		}
		t.exec(`INSERT INTO students (id, seen_at) VALUES (?, ?) ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at`, student, s.now().Unix())
		work(t)
		if !t.crowded {
			return
		}
		var inClass bool // asked last, since the work may be joining one
		t.get(&inClass, `SELECT EXISTS (SELECT 1 FROM members WHERE student = ?)`, student)
		after := t.measure()
		over := after > max(s.limit, before)
		switch {
		case !inClass && (over || !known):
			t.fail(ErrDatabaseFull)
		case over && (after > s.limit+s.limit/2 || t.logBytes(student) > modestBytes):
			t.fail(ErrDatabaseFullForMember)
		}
	})
}

// logBytes measures all the logs that are kept for a student.
func (t *transaction) logBytes(student string) (bytes int64) {
	t.get(&bytes, `SELECT (SELECT ifnull(sum(bytes), 0) FROM logs JOIN ops ON ops.log = logs.id WHERE student = ?1)
		+ (SELECT ifnull(sum(length(log)), 0) FROM shares WHERE student = ?1)
		+ (SELECT ifnull(sum(length(log)), 0) FROM saved_labs WHERE student = ?1)`, student)
	return bytes
}
