package classroom

import (
	"context"
	"slices"

	"tempano/server/domain"
)

// Roster returns a class's members in the order of their names, with those who left.
// Each has the student id that grades.csv would give them.
func (c *Classes) Roster(ctx context.Context, class domain.Class) ([]domain.Member, error) {
	attendance, err := c.Attendance(ctx, class)
	return attendance.Members, err
}

// Member returns the member of a class that has an id.
func (c *Classes) Member(ctx context.Context, class domain.Class, id int) (domain.Member, error) {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return domain.Member{}, err
	}
	i := slices.IndexFunc(members, func(m domain.Member) bool { return m.ID == id })
	if i < 0 {
		return domain.Member{}, domain.ErrNoSuchMember
	}
	return members[i], nil
}

// Attendance matches a class's members to its roster.
func (c *Classes) Attendance(ctx context.Context, class domain.Class) (domain.Attendance, error) {
	members, err := c.store.Members(ctx, class.Code)
	if err != nil {
		return domain.Attendance{}, err
	}
	domain.SortMembers(members)
	roster, err := c.store.Expected(ctx, class.Code)
	return domain.MatchRoster(members, roster), err
}
