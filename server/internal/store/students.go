package store

import (
	"context"
	"time"
)

// DeleteStudent removes all that is stored about a student, and their shared links.
func (s *Store) DeleteStudent(ctx context.Context, student string) error {
	return s.write(ctx, func(t *transaction) {
		t.exec(`DELETE FROM shares WHERE student = ?`, student)
		t.exec(`DELETE FROM students WHERE id = ?`, student)
	})
}

// Expire deletes spent resume codes, and the students who are in no class and
// have not been seen for that long. Their shared links stay.
func (s *Store) Expire(ctx context.Context, life time.Duration) error {
	// In batches, so that students' writes get their turns in between.
	const batch = 200
	for deleted := batch; deleted == batch && ctx.Err() == nil; {
		err := s.write(ctx, func(t *transaction) {
			t.exec(`DELETE FROM resume_codes WHERE expires_at <= ?`, s.now().Unix())
			t.exec(`DELETE FROM students WHERE id IN (
				SELECT id FROM students WHERE seen_at < ? AND id NOT IN (SELECT student FROM members) LIMIT ?)`, s.now().Add(-life).Unix(), batch)
			t.get(&deleted, `SELECT changes()`)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
