package store

import (
	"context"
	"time"
)

// SignIn starts a session of a member of staff or, with "" for staff, of the owner.
// It drops those that have expired. token is "", or the hash of a student's token with
// which the session ends.
func (s *Store) SignIn(ctx context.Context, hash, staff, token string, life time.Duration) error {
	return s.write(ctx, "saving a sign-in", func(t *transaction) {
		t.exec(`DELETE FROM sign_ins WHERE expires_at <= ?`, s.now().Unix())
		t.exec(`INSERT INTO sign_ins VALUES (?, ?, nullif(?, ''), nullif(?, ''))`, hash, s.now().Add(life).Unix(), staff, token)
	})
}

// SignedIn reports whether a session is current, and whose it is, as SignIn was told.
func (s *Store) SignedIn(ctx context.Context, hash string) (staff string, current bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT ifnull(staff, ''), TRUE FROM sign_ins WHERE hash = ? AND expires_at > ?
		AND NOT EXISTS (SELECT 1 FROM tokens WHERE tokens.hash = token AND ended)`, hash, s.now().Unix()).Scan(&staff, &current)
	return staff, current, wrap("reading a sign-in", ignoreNoRows(err))
}

// SetStaffKey gives a person a key, by its hash, unless they have been revoked or
// have one and replace is false. Replacing a key ends the person's sessions.
func (s *Store) SetStaffKey(ctx context.Context, staff, hash string, replace bool) error {
	return s.write(ctx, "saving a key", func(t *transaction) {
		var replaced bool
		if replace {
			t.get(&replaced, `DELETE FROM staff_keys WHERE staff = ? AND hash <> ? RETURNING TRUE`, staff, hash)
		}
		if replaced {
			t.exec(`DELETE FROM sign_ins WHERE staff = ?`, staff)
		}
		t.exec(`INSERT OR IGNORE INTO staff_keys SELECT id, ? FROM staff WHERE id = ? AND NOT revoked`, hash, staff)
	})
}

// StaffWithKey returns the id of the person whose key has that hash, or "".
func (s *Store) StaffWithKey(ctx context.Context, hash string) (staff string, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT staff FROM staff_keys WHERE hash = ?`, hash).Scan(&staff)
	return staff, wrap("looking up a key", ignoreNoRows(err))
}

// SignOut ends a session.
func (s *Store) SignOut(ctx context.Context, hash string) error {
	return s.write(ctx, "ending a sign-in", func(t *transaction) { t.exec(`DELETE FROM sign_ins WHERE hash = ?`, hash) })
}
