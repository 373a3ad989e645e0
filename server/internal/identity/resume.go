package identity

import (
	"context"
	"errors"
	"time"
)

// ResumeLife is how long a resume code lasts: enough to take it from class and use it at home.
const ResumeLife = 24 * time.Hour

// ErrBadResumeCode means that a code is wrong, expired, or used.
var ErrBadResumeCode = errors.New("no such resume code")

// NewResumeCode returns a code that lets one more browser in as a student.
func (s *Sessions) NewResumeCode(ctx context.Context, student string) (string, error) {
	return s.store.NewResumeCode(ctx, student, ResumeLife)
}

// Resume spends a code, and returns a new token for its student. What the current
// session holds is left alone, unless merge says that it is the same person's.
func (s *Sessions) Resume(ctx context.Context, current Session, code string, merge bool) (token string, err error) {
	student, err := s.store.UseResumeCode(ctx, code, current.tokenHash)
	if err != nil {
		return "", err
	}
	if student == "" {
		return "", ErrBadResumeCode
	}
	token = NewToken()
	sameBrowser := []string{HashToken(token)}
	if merge {
		if err := s.Merge(ctx, current.Student, student); err != nil {
			return "", err
		}
		sameBrowser = append(sameBrowser, current.tokenHash)
	}
	return token, s.store.LinkTokens(ctx, student, sameBrowser...)
}
