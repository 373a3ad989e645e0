package classroom

import (
	"context"

	"tempano/server/domain"
	"tempano/server/internal/identity"
)

// SetStudentID corrects a member's student id, which they then cannot replace.
func (c *Classes) SetStudentID(ctx context.Context, m domain.Member, typed string) error {
	id, err := domain.CleanStudentID(typed)
	if err != nil {
		return err
	}
	return c.store.SetStudentID(ctx, m.ID, id)
}

// KeepApart records that the members who have m's student id are different people.
func (c *Classes) KeepApart(ctx context.Context, class domain.Class, m domain.Member) error {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return err
	}
	var ids []int
	for _, other := range domain.SharingID(members, m) {
		ids = append(ids, other.ID)
	}
	return c.store.KeepApart(ctx, ids...)
}

// Merge makes one student of two members who share a student id. The browsers of
// both then hold all the work, under the name of the one who joined first.
func (c *Classes) Merge(ctx context.Context, locks identity.Locks, who domain.Staff, a, b domain.Member) error {
	if a.ID == b.ID || !domain.SameID(a, b) {
		return domain.ErrNotSameID
	}
	if err := c.CheckReach(ctx, who, domain.Manage, a, b); err != nil {
		return err
	}
	if b.ID < a.ID {
		a, b = b, a
	}
	return c.sessions.Merge(ctx, locks, b.Student, a.Student)
}
