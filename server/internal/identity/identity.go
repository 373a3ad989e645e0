// Package identity decides who is asking: a student's sessions, the codes and
// hand-offs that carry one to another browser or tab, and the instructor's key.
//
// A student has one record, which any number of tokens stand for. Two records
// become one only when the person who holds both says so.
package identity

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"tempano/server/domain"
	"tempano/server/internal/store"
)

// ErrEnded means that a token was signed out or cut off.
var ErrEnded = errors.New("the session has ended")

// Sessions keeps students' sessions. It is safe for concurrent use.
type Sessions struct {
	store    *store.Store
	catalogs Catalogs
	files    []Files
	changes  atomic.Int64
}

// NewSessions returns the sessions that are kept in a store.
func NewSessions(db *store.Store, catalogs Catalogs, files ...Files) *Sessions {
	return &Sessions{store: db, catalogs: catalogs, files: files}
}

// Files is a place where students have files, which go when they are deleted or merged into another.
type Files interface {
	Forget(ctx context.Context, student string) error
}

func (s *Sessions) forgetFiles(ctx context.Context, student string) (err error) {
	for _, files := range s.files {
		err = errors.Join(err, files.Forget(ctx, student))
	}
	return err
}

// Session is one token, and the student that it stands for.
type Session struct {
	Student string
	// Name is the student's in the class that they joined last, or "" if they are in none.
	Name string
	// FromPlatform is true of a student whom a learning platform launched. They come back
	// through it, so they have no resume code and are merged with nobody.
	FromPlatform bool

	tokenHash string
	changes   int64
}

// InClass reports whether the student is a member of any class.
func (s Session) InClass() bool { return s.Name != "" }

// Label is a few characters that tell one record from another. It is no secret.
func (s Session) Label() string { return fmt.Sprintf("%.2X", digest("label "+s.Student)) }

// Fingerprint identifies the token without giving it away. A page sends it back
// with each form, so that one left open cannot act for the browser's next student.
func (s Session) Fingerprint() string { return fingerprint(s.tokenHash) }

func fingerprint(tokenHash string) string { return fmt.Sprintf("%.6x", digest("page "+tokenHash)) }

// Identify returns the session of a valid token, or ErrEnded. A token that was
// never seen is a new student, of whom nothing is stored until they write.
func (s *Sessions) Identify(ctx context.Context, token string) (Session, error) {
	found := Session{tokenHash: HashToken(token), changes: s.changes.Load()}
	stored, err := s.store.Identify(ctx, found.tokenHash)
	if err != nil {
		return Session{}, err
	}
	if stored.Ended {
		return Session{}, ErrEnded
	}
	found.Student, found.Name, found.FromPlatform = stored.Student, stored.Name, stored.FromPlatform
	return found, nil
}

// MayBeStale reports whether any token has been ended or reassigned since the
// session was identified. A request that has waited must then identify it again.
func (s *Sessions) MayBeStale(current Session) bool { return current.changes != s.changes.Load() }

// SignOut leaves a browser to a new student, and returns their token. It deletes no work.
func (s *Sessions) SignOut(ctx context.Context, current Session) (token string, err error) {
	return s.become(ctx, current, "")
}

// become is the only way in which a browser changes student. It returns the browser's
// new token, and ends every token of the earlier student in that browser: the
// cookie's, and those of the frames that were linked to it. The student is "" for a
// new one. frames are hashes of the student's own tokens in the same browser.
func (s *Sessions) become(ctx context.Context, current Session, student string, frames ...string) (token string, err error) {
	token = NewToken()
	sameBrowser := append([]string{HashToken(token)}, frames...)
	if student == current.Student {
		return token, s.store.LinkTokens(ctx, student, append(sameBrowser, current.tokenHash)...)
	}
	if student != "" {
		if err := s.store.LinkTokens(ctx, student, sameBrowser...); err != nil {
			return "", err
		}
	}
	defer s.changes.Add(1)
	return token, s.store.EndBrowser(ctx, current.Student, current.tokenHash)
}

// EndOthers ends the student's sessions in every other browser.
func (s *Sessions) EndOthers(ctx context.Context, current Session) error {
	defer s.changes.Add(1)
	return s.store.EndOtherBrowsers(ctx, current.Student, current.tokenHash)
}

// EndAll ends all of a student's sessions. They come back with a new resume code.
func (s *Sessions) EndAll(ctx context.Context, student string) error {
	defer s.changes.Add(1)
	return s.store.EndOtherBrowsers(ctx, student, "")
}

// Delete removes all that is stored about students, from the disk too. It runs to
// its end even if ctx is cancelled.
func (s *Sessions) Delete(ctx context.Context, students ...string) error {
	return s.remove(ctx, s.store.DeleteStudent, students...)
}

// Erase is Delete at the student's own wish. Restoring a backup does not undo it.
func (s *Sessions) Erase(ctx context.Context, current Session) error {
	return s.remove(ctx, s.store.EraseStudent, current.Student)
}

func (s *Sessions) remove(ctx context.Context, fromStore func(context.Context, string) error, students ...string) error {
	ctx = context.WithoutCancel(ctx)
	defer s.changes.Add(1)
	for _, student := range students {
		// Catalogs go first. After a crash, one without its student would be nobody's to delete.
		if err := s.forgetCatalogs(ctx, student); err != nil {
			return fmt.Errorf("deleting a student's catalogs: %w", err)
		}
		if err := fromStore(ctx, student); err != nil {
			return err
		}
		if err := s.forgetFiles(ctx, student); err != nil {
			return fmt.Errorf("deleting a student's warehouses: %w", err)
		}
	}
	return s.store.Scrub(ctx)
}

// Record is what a person needs to see to recognise a record as theirs.
type Record struct {
	Name, Label string
	domain.Holdings
}

// Describe sums up the record of a session.
func (s *Sessions) Describe(ctx context.Context, current Session) (Record, error) {
	holdings, err := s.store.Holdings(ctx, current.Student)
	holdings.Any = holdings.Any || s.catalogs.Has(current.Student)
	return Record{current.Name, current.Label(), holdings}, err
}
