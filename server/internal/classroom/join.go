package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tempano/server/domain"
	"tempano/server/internal/identity"
)

var (
	// ErrNewName means that the student is known by another name, and so may be
	// someone else at the same browser.
	ErrNewName = errors.New("the student is known by another name")
	// ErrNamesake means that the class has a member of that name, who may be the
	// same person at another browser.
	ErrNamesake = errors.New("the class has a member of that name")
	// ErrIDGiven means that a student tried to replace the id that they were given.
	ErrIDGiven = errors.New("the student id came from the teacher or the roster")
)

// Join adds a student to a class, or renames a member, and returns the name as it
// is stored. Unless sure is true, it first returns ErrNewName or ErrNamesake if
// there is doubt about who is joining.
func (c *Classes) Join(ctx context.Context, who identity.Session, class domain.Class, typed, typedID string, sure bool) (string, error) {
	name, err := domain.CleanName(typed)
	if err != nil {
		return "", err
	}
	studentID, err := domain.CleanStudentID(typedID)
	if err != nil {
		return "", err
	}
	own, known, err := c.OwnRow(ctx, class, who.Student)
	if err != nil {
		return "", err
	}
	if !known && class.AsksID && studentID == "" {
		return "", domain.ErrIDMissing
	}
	if !sure {
		if err := c.doubt(ctx, who, class, own, name); err != nil {
			return "", err
		}
	}
	if own.IDGiven {
		if studentID != "" && domain.FoldStudentID(studentID) != domain.FoldStudentID(own.StudentID) {
			return "", ErrIDGiven
		}
		// The roster may have matched them by the name that is about to change.
		studentID = own.StudentID
	}
	return name, c.store.Join(ctx, who.Student, class.Code, name, studentID, c.size)
}

// OwnRow finds the row that a class has for a student, who may have left. An id that
// is on the roster counts as given.
func (c *Classes) OwnRow(ctx context.Context, class domain.Class, student string) (own domain.Member, found bool, err error) {
	codes, err := c.store.ClassesWith(ctx, student)
	if err != nil || !slices.Contains(codes, class.Code) {
		return own, false, err
	}
	attendance, err := c.Attendance(ctx, class)
	i := slices.IndexFunc(attendance.Members, func(m domain.Member) bool { return m.Student == student })
	if err != nil || i < 0 {
		return own, false, err
	}
	own = attendance.Members[i]
	own.IDGiven = own.IDGiven || slices.ContainsFunc(attendance.Expected, func(entry domain.Expected) bool {
		return entry.StudentID != "" && entry.StudentID == own.StudentID
	})
	return own, true, nil
}

// doubt takes the student's own row, which is zero for a newcomer.
func (c *Classes) doubt(ctx context.Context, who identity.Session, class domain.Class, own domain.Member, name string) error {
	if knownAs := cmp.Or(who.Name, own.Name); knownAs != "" && domain.FoldName(knownAs) != domain.FoldName(name) {
		return ErrNewName
	}
	members, err := c.store.Members(ctx, class.Code)
	if err != nil {
		return err
	}
	if own.ID == 0 && slices.ContainsFunc(members, func(m domain.Member) bool { return domain.FoldName(m.Name) == domain.FoldName(name) }) {
		return ErrNamesake
	}
	return nil
}

// Leave takes a student out of a class. Its staff keep the row and the marks, and see
// nothing that the student does afterwards.
func (c *Classes) Leave(ctx context.Context, student, code string) error {
	return c.store.Leave(ctx, student, code)
}

// Remove deletes a member's row, and takes their name off the disk. They keep their
// progress, and are told.
func (c *Classes) Remove(ctx context.Context, class domain.Class, m domain.Member) error {
	return errors.Join(c.store.Remove(ctx, m.Student, class.Code), c.store.Scrub(ctx))
}

// AcknowledgeRemovals stops telling a student that they were removed.
func (c *Classes) AcknowledgeRemovals(ctx context.Context, student string) error {
	return c.store.ForgetRemovals(ctx, student)
}

// Memberships lists the classes that a student is in, the last joined first.
func (c *Classes) Memberships(ctx context.Context, student string) ([]domain.Membership, error) {
	return c.store.Memberships(ctx, student)
}
