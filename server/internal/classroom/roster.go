package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
)

var (
	// ErrNoSuchMember means that a class has no member with an id.
	ErrNoSuchMember = errors.New("no such member")
	// ErrNewName means that the student is known by another name, and so may be
	// someone else at the same browser.
	ErrNewName = errors.New("the student is known by another name")
	// ErrNamesake means that the class has a member of that name, who may be the
	// same person at another browser.
	ErrNamesake = errors.New("the class has a member of that name")
)

// Member is one student of a class.
type Member struct {
	store.Member
	// Namesake is true when a classmate's name looks the same.
	Namesake bool
}

// Roster returns a class's members in the order of their names.
func (c *Classes) Roster(ctx context.Context, class store.Class) ([]Member, error) {
	stored, err := c.store.Members(ctx, class.Code)
	if err != nil {
		return nil, err
	}
	folded, bearers := map[int]string{}, map[string]int{}
	for _, m := range stored {
		folded[m.ID] = foldName(m.Name)
		bearers[folded[m.ID]]++
	}
	slices.SortStableFunc(stored, func(a, b store.Member) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
	members := make([]Member, len(stored))
	for i, m := range stored {
		members[i] = Member{m, bearers[folded[m.ID]] > 1}
	}
	return members, nil
}

// Member returns the member of a class that has an id.
func (c *Classes) Member(ctx context.Context, class store.Class, id int) (Member, error) {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return Member{}, err
	}
	i := slices.IndexFunc(members, func(m Member) bool { return m.ID == id })
	if i < 0 {
		return Member{}, ErrNoSuchMember
	}
	return members[i], nil
}

// Join adds a student to a class, or renames a member, and returns the name as it
// is stored. Unless sure is true, it first returns ErrNewName or ErrNamesake if
// there is doubt about who is joining.
func (c *Classes) Join(ctx context.Context, who identity.Session, class store.Class, typed, typedID string, sure bool) (string, error) {
	name, err := cleanName(typed)
	if err != nil {
		return "", err
	}
	studentID, err := c.joiningID(ctx, who, class, typedID)
	if err != nil {
		return "", err
	}
	if !sure {
		if err := c.doubt(ctx, who, class, name); err != nil {
			return "", err
		}
	}
	return name, c.store.Join(ctx, who.Student, class.Code, name, studentID, c.size)
}

func (c *Classes) doubt(ctx context.Context, who identity.Session, class store.Class, name string) error {
	if who.InClass() && foldName(who.Name) != foldName(name) {
		return ErrNewName
	}
	members, err := c.store.Members(ctx, class.Code)
	if err != nil {
		return err
	}
	named := slices.ContainsFunc(members, func(m store.Member) bool { return foldName(m.Name) == foldName(name) })
	inside := slices.ContainsFunc(members, func(m store.Member) bool { return m.Student == who.Student })
	if named && !inside {
		return ErrNamesake
	}
	return nil
}

// Leave takes a student out of a class, and their name off the disk. They keep
// their progress.
func (c *Classes) Leave(ctx context.Context, student, code string) error {
	return errors.Join(c.store.Leave(ctx, student, code, false), c.store.Scrub(ctx))
}

// Remove is Leave for a student who did not ask to, and who is told of it.
func (c *Classes) Remove(ctx context.Context, class store.Class, m Member) error {
	return errors.Join(c.store.Leave(ctx, m.Student, class.Code, true), c.store.Scrub(ctx))
}

// AcknowledgeRemovals stops telling a student that they were removed.
func (c *Classes) AcknowledgeRemovals(ctx context.Context, student string) error {
	return c.store.ForgetRemovals(ctx, student)
}

// Memberships lists a student's classes, the last joined first.
func (c *Classes) Memberships(ctx context.Context, student string) ([]store.Membership, error) {
	return c.store.Memberships(ctx, student)
}

// Work is what is stored of a member's work.
type Work struct {
	Progress map[string]lessons.Progress // by lesson
	Logs     map[store.Scope]int         // the number of ops in each
}

// Work reads a member's progress, and leaves their warehouses alone.
func (c *Classes) Work(ctx context.Context, m Member) (work Work, err error) {
	if work.Progress, err = c.store.Progress(ctx, m.Student); err != nil {
		return work, err
	}
	work.Logs, err = c.store.LogSizes(ctx, m.Student)
	return work, err
}
