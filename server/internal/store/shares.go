package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"strings"

	"tempano/server/domain"
)

// Share stores a log under a random code. The same log gets the same code again.
func (s *Store) Share(ctx context.Context, student string, log []byte) (code string, err error) {
	digest := fmt.Sprintf("%x", sha256.Sum256(log))
	err = s.writeFor(ctx, "sharing a log", student, func(t *transaction) {
		t.get(&code, `SELECT code FROM shares WHERE student = ? AND digest = ?`, student, digest)
		if code != "" {
			return
		}
		var made int
		t.get(&made, `SELECT count(*) FROM shares WHERE student = ?`, student)
		if made >= domain.MaxShares {
			t.fail(domain.ErrTooManyShares)
		}
		code = strings.ToLower(rand.Text()[:12]) // 60 bits
		t.exec(`INSERT INTO shares VALUES (?, ?, ?, ?)`, code, student, digest, log)
	})
	return code, err
}

// Shared returns the log of a link, or nil.
func (s *Store) Shared(ctx context.Context, code string) (log []byte, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT log FROM shares WHERE code = ?`, strings.ToLower(code)).Scan(&log)
	return log, wrap("reading a shared log", ignoreNoRows(err))
}
