package identity

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

var tokenPattern = regexp.MustCompile(`^[0-9a-fA-F]{32}$`)

// ValidToken reports whether text has the form of a session's token.
func ValidToken(text string) bool { return tokenPattern.MatchString(text) }

// NewToken returns 128 random bits, as 32 hex digits.
func NewToken() string {
	var token [16]byte
	_, _ = rand.Read(token[:]) // never fails
	return hex.EncodeToString(token[:])
}

// HashToken is all that the server keeps of a token. A token is too long to guess,
// so a plain hash cannot be reversed.
func HashToken(token string) string { return hex.EncodeToString(digest(strings.ToLower(token))[:16]) }

func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}
