package identity

import (
	"context"
	"errors"
	"time"
)

// ResumeLife is how long a resume code lasts: enough to take it from class and use it at home.
const ResumeLife = 24 * time.Hour

var (
	// ErrBadResumeCode means that a code is wrong, expired, or used.
	ErrBadResumeCode = errors.New("no such resume code")
	// ErrOtherSession means that a form was made for an earlier session of the browser.
	ErrOtherSession = errors.New("the form is another session's")
)

// NewResumeCode returns a code that lets one more browser in as a student.
func (s *Sessions) NewResumeCode(ctx context.Context, student string) (string, error) {
	return s.store.NewResumeCode(ctx, student, ResumeLife)
}

// ResumeForm is a resume code, as a browser sent it.
type ResumeForm struct {
	Code string
	// Merge is true if what the browser holds is the same person's.
	Merge bool
	// Token came with the form. If the reply to an earlier sending was lost, it has
	// been ended since, and may still send the code again.
	Token string
	// Fingerprint is of the session that the form was made for, or "".
	Fingerprint string
}

// Resume spends a code, and returns the token with which the browser is its student.
func (s *Sessions) Resume(ctx context.Context, locks Locks, current Session, form ResumeForm) (token string, err error) {
	sender := HashToken(form.Token)
	if form.Fingerprint != "" && form.Fingerprint != fingerprint(sender) {
		return "", ErrOtherSession
	}
	student, err := s.store.UseResumeCode(ctx, form.Code, sender)
	if err != nil {
		return "", err
	}
	if student == "" {
		return "", ErrBadResumeCode
	}
	if form.Merge {
		if err := s.Merge(ctx, locks, current.Student, student); err != nil {
			return "", err
		}
		current.Student = student
	}
	return s.become(ctx, current, student)
}
