package store

import (
	"context"
	"time"
)

// SignIn starts a session of the instructor's, and drops those that have expired.
func (s *Store) SignIn(ctx context.Context, hash string, life time.Duration) error {
	return s.write(ctx, "saving a sign-in", func(t *transaction) {
		t.exec(`DELETE FROM sign_ins WHERE expires_at <= ?`, s.now().Unix())
		t.exec(`INSERT INTO sign_ins VALUES (?, ?)`, hash, s.now().Add(life).Unix())
	})
}

// SignedIn reports whether a session is current.
func (s *Store) SignedIn(ctx context.Context, hash string) (current bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM sign_ins WHERE hash = ? AND expires_at > ?)`, hash, s.now().Unix()).Scan(&current)
	return current, wrap("reading a sign-in", err)
}

// SignOut ends a session.
func (s *Store) SignOut(ctx context.Context, hash string) error {
	return s.write(ctx, "ending a sign-in", func(t *transaction) { t.exec(`DELETE FROM sign_ins WHERE hash = ?`, hash) })
}

// KnowBrowser gives a browser some tries at the instructor's key, under a new
// hash that replaces its former one.
func (s *Store) KnowBrowser(ctx context.Context, former, hash string, tries int, life time.Duration) error {
	return s.write(ctx, "remembering a browser", func(t *transaction) {
		t.exec(`DELETE FROM known_browsers WHERE hash = ? OR expires_at <= ?`, former, s.now().Unix())
		t.exec(`INSERT INTO known_browsers VALUES (?, ?, ?)`, hash, tries, s.now().Add(life).Unix())
	})
}

// SpendTry uses up one of a known browser's tries, if it has any.
func (s *Store) SpendTry(ctx context.Context, hash string) (spent bool, err error) {
	err = s.write(ctx, "counting a sign-in attempt", func(t *transaction) {
		t.get(&spent, `UPDATE known_browsers SET tries = tries - 1 WHERE hash = ? AND tries > 0 AND expires_at > ? RETURNING TRUE`, hash, s.now().Unix())
	})
	return spent, err
}
