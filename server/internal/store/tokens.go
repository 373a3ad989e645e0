package store

import (
	"context"
	"time"
)

// Identity is whom a token stands for.
type Identity struct {
	Student string
	InClass bool
}

// Identify looks up a token's hash, which is the student's id too unless the
// token has been linked to someone. It counts as a visit by a stored student.
func (s *Store) Identify(ctx context.Context, tokenHash string) (Identity, error) {
	identity := Identity{Student: tokenHash}
	var seen int64
	err := s.reader.QueryRowContext(ctx, `SELECT id, seen_at, EXISTS (SELECT 1 FROM members WHERE student = students.id)
		FROM students WHERE id = ifnull((SELECT student FROM tokens WHERE hash = ?1), ?1)`, tokenHash).Scan(&identity.Student, &seen, &identity.InClass)
	if err != nil {
		return identity, ignoreNoRows(err)
	}
	if now := s.now(); now.Sub(time.Unix(seen, 0)) > time.Hour {
		// Reading must go on working on a full disk, so a failure is let pass.
		_, _ = s.writer.ExecContext(ctx, `UPDATE students SET seen_at = ? WHERE id = ?`, now.Unix(), identity.Student)
	}
	return identity, nil
}

// LinkToken makes one more token stand for a student, as on a second device.
func (s *Store) LinkToken(ctx context.Context, tokenHash, student string) error {
	return s.writeFor(ctx, student, func(t *transaction) {
		t.exec(`REPLACE INTO tokens VALUES (?, ?)`, tokenHash, student)
	})
}
