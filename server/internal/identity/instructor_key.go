package identity

import (
	"cmp"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

const (
	keyFileName = "instructor.key"
	// shortestKey is the key's whole defence. Guesses are not throttled, because a
	// class shares one address with its teacher, and a student could lock them out.
	shortestKey = 20
)

// OwnerKey is the key of the person who runs the server.
type OwnerKey struct {
	// File holds the key. It is empty when the key came from the configuration.
	File   string
	secret string
}

// LoadOwnerKey takes the configured key or else the data folder's, which it makes
// if there is none. It refuses a key that is short enough to be guessed.
func LoadOwnerKey(configured, dataDir string) (key OwnerKey, err error) {
	if key.secret = strings.TrimSpace(configured); key.secret == "" {
		key.File = filepath.Join(dataDir, keyFileName)
		if key.secret, err = readOrMakeKey(key.File); err != nil {
			return OwnerKey{}, err
		}
	}
	if utf8.RuneCountInString(key.secret) < shortestKey {
		return OwnerKey{}, fmt.Errorf("the owner's key in %s is short enough to be guessed: use %d or more random characters, or remove it and tempano makes one",
			cmp.Or(key.File, "TEMPANO_INSTRUCTOR_KEY"), shortestKey)
	}
	return key, nil
}

func readOrMakeKey(file string) (string, error) {
	stored, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("reading the owner's key: %w", err)
	}
	if secret := strings.TrimSpace(string(stored)); secret != "" {
		return secret, nil
	}
	secret := rand.Text()
	// An empty file that is there already may have any permissions.
	_ = os.Remove(file)
	if err := os.WriteFile(file, []byte(secret+"\n"), 0o600); err != nil {
		return "", fmt.Errorf("storing the owner's key: %w", err)
	}
	return secret, nil
}

// matches compares hashes, so that its time tells nothing of the key's length either.
func (k OwnerKey) matches(guess string) bool {
	want, got := sha256.Sum256([]byte(k.secret)), sha256.Sum256([]byte(strings.TrimSpace(guess)))
	return hmac.Equal(want[:], got[:])
}

// seal hashes a session's token with the key, so that a new key ends every session.
func (k OwnerKey) seal(token string) string {
	mac := hmac.New(sha256.New, []byte(k.secret))
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}
