package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"
	"unicode"
)

// A resume code is 12 symbols of Crockford's base 32, which is 60 bits. That is
// its whole defence: a limit on guesses would let one student block the rest.
const (
	resumeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	resumeSymbols  = 12
	// A used code lingers only so that the session that used it can repeat a lost request.
	resumeGrace = time.Minute
)

// NewResumeCode returns a code that stands for a student, and ends their last one.
func (s *Store) NewResumeCode(ctx context.Context, student, issuer string, life time.Duration) (string, error) {
	var random [resumeSymbols]byte
	_, _ = rand.Read(random[:]) // never fails
	var code strings.Builder
	for i, b := range random {
		if i > 0 && i%4 == 0 {
			code.WriteByte('-')
		}
		code.WriteByte(resumeAlphabet[int(b)%len(resumeAlphabet)])
	}
	return code.String(), s.writeFor(ctx, "saving a resume code", student, func(t *transaction) {
		t.exec(`REPLACE INTO resume_codes VALUES (?, ?, ?, NULL, ?)`, student, hashResumeCode(code.String()), s.now().Add(life).Unix(), issuer)
	})
}

// FindResumeCode returns the student of a code that a session could spend, or "".
// issuer is "" once the code is spent. It only reads, so wrong guesses never take the
// writer's turn.
func (s *Store) FindResumeCode(ctx context.Context, code, tokenHash string) (student, issuer string, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT student, iif(used_by IS NULL, issued_by, '') FROM resume_codes WHERE `+spendable,
		hashResumeCode(code), tokenHash, s.now().Unix()).Scan(&student, &issuer)
	return student, issuer, wrap("finding a resume code", ignoreNoRows(err))
}

// spendable is true of the code ?1, if the session ?2 can spend it at the time ?3.
const spendable = `hash = ?1 AND ifnull(used_by, ?2) = ?2 AND expires_at > ?3`

// UseResumeCode spends a code for a session and returns its student, or "" if it is
// wrong, expired, or was spent by another session.
func (s *Store) UseResumeCode(ctx context.Context, code, tokenHash string) (student string, err error) {
	now := s.now()
	err = s.write(ctx, "using a resume code", func(t *transaction) {
		t.get(&student, `UPDATE resume_codes SET used_by = ?2, expires_at = min(expires_at, ?4) WHERE `+spendable+` RETURNING student`,
			hashResumeCode(code), tokenHash, now.Unix(), now.Add(resumeGrace).Unix())
	})
	return student, err
}

// hashResumeCode forgives case, separators and letters that look like digits.
func hashResumeCode(code string) []byte {
	symbols := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, code)
	sum := sha256.Sum256([]byte(strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(symbols)))
	return sum[:]
}
