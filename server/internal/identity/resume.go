package identity

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tempano/server/domain"
)

// ResumeLife is how long a resume code lasts: enough to take it from class and use it at home.
const ResumeLife = 24 * time.Hour

var (
	// ErrBadResumeCode means that a code is wrong, expired, or used.
	ErrBadResumeCode = errors.New("no such resume code")
	// ErrOtherSession means that a form was made for an earlier session of the browser.
	ErrOtherSession = errors.New("the form is another session's")
)

// NewResumeCode returns a code that lets one more browser in as a student. issuer is
// the id of the staff who ask for it, or "" for the student or the owner.
func (s *Sessions) NewResumeCode(ctx context.Context, student, issuer string) (string, error) {
	if err := s.checkNotFromPlatform(ctx, student, student); err != nil {
		return "", err
	}
	return s.store.NewResumeCode(ctx, student, issuer, ResumeLife)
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
	student, issuer, err := s.store.FindResumeCode(ctx, form.Code, sender)
	if student == "" {
		return "", cmp.Or(err, ErrBadResumeCode)
	}
	if err := s.checkIssuer(ctx, issuer, student); err != nil {
		return "", err
	}
	// This comes first, so that a code which was refused can still be used without joining.
	if form.Merge {
		if err := s.checkOwnMerge(ctx, current.Student, student); err != nil {
			return "", err
		}
	}
	if student, err = s.store.UseResumeCode(ctx, form.Code, sender); err != nil || student == "" {
		return "", cmp.Or(err, ErrBadResumeCode)
	}
	if form.Merge {
		if err := s.Merge(ctx, locks, current.Student, student); err != nil {
			return "", err
		}
		current.Student = student
	}
	return s.become(ctx, current, student)
}

// checkIssuer refuses a code from staff who could no longer ask for it, as when the
// student has since joined someone else's class.
func (s *Sessions) checkIssuer(ctx context.Context, issuer, student string) error {
	if issuer == "" {
		return nil
	}
	who, found, staffErr := s.store.Staff(ctx, issuer)
	classes, classesErr := s.store.ClassesWith(ctx, student)
	current, currentErr := s.store.Memberships(ctx, student)
	if err := errors.Join(staffErr, classesErr, currentErr); err != nil {
		return err
	}
	if !found || !domain.MayReach(who, domain.Help, classes, len(current) == 0) {
		return ErrBadResumeCode
	}
	return nil
}
