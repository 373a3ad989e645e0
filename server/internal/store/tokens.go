package store

import (
	"context"
	"time"
)

// Identity is whom a token stands for.
type Identity struct {
	Student string
	// Name is the student's in the class that they joined last, or "" if they are in none.
	Name string
	// Ended is true of a token that was signed out or cut off, and stands for nobody now.
	Ended bool
	// FromPlatform is true of a student whom a learning platform launched.
	FromPlatform bool
}

// Identify looks up a token's hash, which is the student's id too unless the
// token has been linked to someone. It counts as a visit by a stored student.
func (s *Store) Identify(ctx context.Context, tokenHash string) (Identity, error) {
	identity := Identity{Student: tokenHash}
	var seen int64
	err := s.reader.QueryRowContext(ctx, `SELECT id, seen_at, EXISTS (SELECT 1 FROM tokens WHERE hash = ?1 AND ended),
		ifnull((SELECT name FROM members WHERE student = students.id AND left_ns IS NULL ORDER BY members.id DESC), ''),
		id IN (SELECT student FROM platform_users)
		FROM students WHERE id = ifnull((SELECT student FROM tokens WHERE hash = ?1), ?1)`, tokenHash).
		Scan(&identity.Student, &seen, &identity.Ended, &identity.Name, &identity.FromPlatform)
	if err != nil {
		return identity, wrap("identifying a token", ignoreNoRows(err))
	}
	if now := s.now(); !identity.Ended && now.Sub(time.Unix(seen, 0)) > time.Hour {
		// Reading must go on working on a full disk, so a failure is let pass.
		_, _ = s.writer.ExecContext(ctx, `UPDATE students SET seen_at = ? WHERE id = ?`, now.Unix(), identity.Student)
	}
	return identity, nil
}

// LinkTokens makes tokens stand for a student, as the sessions of one browser.
// Any others that shared a browser with one of them go on doing so.
func (s *Store) LinkTokens(ctx context.Context, student string, hashes ...string) error {
	return s.writeFor(ctx, "linking tokens", student, func(t *transaction) {
		browser := hashes[0]
		for _, hash := range hashes {
			t.exec(`UPDATE tokens SET browser = ?1 WHERE student = ?2 AND browser = (SELECT browser FROM tokens WHERE hash = ?3)`, browser, student, hash)
			t.exec(`INSERT INTO tokens (hash, student, browser) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET browser = excluded.browser`, hash, student, browser)
		}
	})
}

// sameBrowser is true of the token ?2 and of those that share its browser.
const sameBrowser = `(hash = ?2 OR ifnull(browser = (SELECT browser FROM tokens WHERE hash = ?2), FALSE))`

// EndBrowser ends one of a student's tokens, and the others of its browser.
func (s *Store) EndBrowser(ctx context.Context, student, tokenHash string) error {
	return s.write(ctx, "ending a browser's sessions", func(t *transaction) {
		t.listFirstToken(student)
		t.exec(`UPDATE tokens SET ended = TRUE WHERE student = ?1 AND `+sameBrowser, student, tokenHash)
	})
}

// EndOtherBrowsers ends a student's resume code, and all their tokens but those of
// one token's browser. With "" for that token, it spares none.
func (s *Store) EndOtherBrowsers(ctx context.Context, student, tokenHash string) error {
	return s.write(ctx, "ending other sessions", func(t *transaction) {
		t.listFirstToken(student)
		t.exec(`UPDATE tokens SET ended = TRUE WHERE student = ?1 AND NOT `+sameBrowser, student, tokenHash)
		t.exec(`DELETE FROM resume_codes WHERE student = ?`, student)
	})
}

// listFirstToken gives a row to the token whose hash is the student's id, which
// needs none until it is ended or comes to stand for someone else.
func (t *transaction) listFirstToken(student string) {
	t.exec(`INSERT OR IGNORE INTO tokens (hash, student) SELECT id, id FROM students WHERE id = ?`, student)
}
