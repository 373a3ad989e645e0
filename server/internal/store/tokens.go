package store

import "context"

// Identify returns the student whom a token's hash stands for. That is the hash
// itself, unless the token has been linked to someone.
func (s *Store) Identify(ctx context.Context, tokenHash string) (student string, err error) {
	student = tokenHash
	err = s.reader.QueryRowContext(ctx, `SELECT student FROM tokens WHERE hash = ?`, tokenHash).Scan(&student)
	return student, ignoreNoRows(err)
}

// LinkToken makes one more token stand for a student, as on a second device.
func (s *Store) LinkToken(ctx context.Context, tokenHash, student string) error {
	return s.writeFor(ctx, student, func(t *transaction) {
		t.exec(`REPLACE INTO tokens VALUES (?, ?)`, tokenHash, student)
	})
}
