package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

const (
	sessionHeader = "X-Tempano-Session"
	sessionCookie = "tempano_session"
)

var tokenPattern = regexp.MustCompile(`^[0-9a-fA-F]{32}$`)

// identify finds out who is asking. A browser with no session is given one,
// which stores nothing until it is used.
func (v *visit) identify() error {
	token := v.header(sessionHeader)
	if token != "" && !tokenPattern.MatchString(token) {
		return errBadSession
	}
	if token == "" {
		token = v.cookie(sessionCookie)
	}
	if !tokenPattern.MatchString(token) {
		token, v.newcomer = newToken(), true
		v.setCookie(sessionCookie, token)
	}
	identity, err := v.store.Identify(v.ctx(), hashToken(token))
	v.student, v.inClass = identity.Student, identity.InClass
	return err
}

// become makes this browser act as another student from now on. It gets a new
// token, so that no two devices share one and the old token gains nothing.
func (v *visit) become(student string) error {
	token := newToken()
	if err := v.store.LinkToken(v.ctx(), hashToken(token), student); err != nil {
		return err
	}
	v.setCookie(sessionCookie, token)
	v.student, v.progress = student, nil
	return nil
}

func newToken() string {
	var token [16]byte
	_, _ = rand.Read(token[:]) // never fails
	return hex.EncodeToString(token[:])
}

// hashToken is all that the server keeps of a token. One is 128 random bits, so
// a plain hash cannot be reversed by guessing.
func hashToken(token string) string {
	sum := sha256.Sum256([]byte(strings.ToLower(token)))
	return hex.EncodeToString(sum[:16])
}
