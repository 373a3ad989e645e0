package store

import (
	"context"
	"time"
)

// DeleteStudent removes all that is stored about a student, and their shared links.
// Call Scrub afterwards.
func (s *Store) DeleteStudent(ctx context.Context, student string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "deleting a student", func(t *transaction) { t.deleteStudent(student) })
}

// EraseStudent is DeleteStudent at the student's own wish, which a restore respects.
// It notes every token, since a backup may know the student by an id from before a merge.
func (s *Store) EraseStudent(ctx context.Context, student string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "erasing a student", func(t *transaction) {
		t.exec(`INSERT OR IGNORE INTO erasures SELECT id, ?2 FROM students WHERE id = ?1
			UNION SELECT hash, ?2 FROM tokens WHERE student = ?1
			UNION SELECT student, ?2 FROM shares WHERE student = ?1`, student, s.now().UnixNano())
		t.deleteStudent(student)
	})
}

func (t *transaction) deleteStudent(student string) {
	t.exec(`DELETE FROM shares WHERE student = ?`, student)
	t.exec(`DELETE FROM students WHERE id = ?`, student)
}

// Expire deletes spent resume codes, and the students who are in no class and
// have not been seen for that long, except the spared ones. Their shared links stay.
func (s *Store) Expire(ctx context.Context, life time.Duration, spared []string) error {
	// In batches, so that students' writes get their turns in between.
	const batch = 200
	for deleted := batch; deleted == batch && ctx.Err() == nil; {
		err := s.write(ctx, "deleting what has expired", func(t *transaction) {
			t.exec(`DELETE FROM resume_codes WHERE expires_at <= ?`, s.now().Unix())
			t.exec(`DELETE FROM students WHERE id IN (
				SELECT id FROM students WHERE seen_at < ? AND id NOT IN (SELECT student FROM members)
				AND id NOT IN (SELECT value FROM json_each(?) WHERE value IS NOT NULL) LIMIT ?)`, s.now().Add(-life).Unix(), jsonList(spared), batch)
			t.get(&deleted, `SELECT changes()`)
		})
		if err != nil {
			return err
		}
		if deleted > 0 {
			s.unscrubbed.Store(true)
		}
	}
	return nil
}

// Scrub empties the write-ahead log if it may hold something that was deleted.
// secure_delete clears only the database's own pages. If a long read is in the
// way, such as a backup, the next call tries again.
func (s *Store) Scrub(ctx context.Context) error {
	if !s.unscrubbed.Swap(false) {
		return nil
	}
	var busy bool
	err := s.writer.DB.QueryRowContext(context.WithoutCancel(ctx), `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	if err != nil || busy {
		s.unscrubbed.Store(true)
	}
	return wrap("emptying the write-ahead log", err)
}
