package identity

import (
	"context"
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
	"time"
	"unicode/utf8"
)

// LongKey is the length from which an instructor's key is taken to be beyond
// guessing.
const LongKey = 20

const (
	keyFileName = "instructor.key"
	// guessPause follows each wrong guess, and mostGuessers may be queued.
	guessPause   = 250 * time.Millisecond
	mostGuessers = 200
)

// Why a key is not accepted.
var (
	ErrWrongKey       = errors.New("the key is wrong")
	ErrTooManyGuesses = errors.New("too many sign-in attempts are waiting")
)

// instructorKey queues sign-in attempts, and each wrong key delays the queue.
// It ignores addresses: a class shares one with its instructor, and a guesser can have many.
type instructorKey struct {
	secret string
	// file is empty when the key came from the configuration.
	file       string
	line, turn chan struct{}
}

func newInstructorKey(secret, file string) *instructorKey {
	return &instructorKey{secret: secret, file: file, line: make(chan struct{}, mostGuessers), turn: make(chan struct{}, 1)}
}

// loadInstructorKey takes the configured key or else the data folder's, which
// it makes if there is none.
func loadInstructorKey(configured, dataDir string) (*instructorKey, error) {
	if secret := strings.TrimSpace(configured); secret != "" {
		return newInstructorKey(secret, ""), nil
	}
	file := filepath.Join(dataDir, keyFileName)
	stored, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("reading the instructor's key: %w", err)
	}
	if secret := strings.TrimSpace(string(stored)); secret != "" {
		return newInstructorKey(secret, file), nil
	}
	secret := rand.Text()
	// An empty file that is there already may have any permissions.
	_ = os.Remove(file)
	if err := os.WriteFile(file, []byte(secret+"\n"), 0o600); err != nil {
		return nil, fmt.Errorf("storing the instructor's key: %w", err)
	}
	return newInstructorKey(secret, file), nil
}

func (k *instructorKey) short() bool { return utf8.RuneCountInString(k.secret) < LongKey }

// matches compares hashes, so that its time tells nothing of the key's length either.
func (k *instructorKey) matches(guess string) bool {
	want, got := sha256.Sum256([]byte(k.secret)), sha256.Sum256([]byte(strings.TrimSpace(guess)))
	return hmac.Equal(want[:], got[:])
}

// check makes a guess wait its turn. A short key is not even compared until
// then: if the right one were answered at once, a guesser would take any delay
// for a no, and guess on at full speed. A long key can afford that.
func (k *instructorKey) check(ctx context.Context, guess string) error {
	if !k.short() && k.matches(guess) {
		return nil
	}
	select {
	case k.line <- struct{}{}:
		defer func() { <-k.line }()
	default:
		return ErrTooManyGuesses
	}
	select {
	case k.turn <- struct{}{}:
		defer func() { <-k.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if k.matches(guess) {
		return nil
	}
	time.Sleep(guessPause) // even if the guesser has hung up
	return ErrWrongKey
}

// seal hashes a session's token with the key, so that a new key ends every session.
func (k *instructorKey) seal(token string) string {
	mac := hmac.New(sha256.New, []byte(k.secret))
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}
