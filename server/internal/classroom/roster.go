package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tempano/server/domain"
)

// ErrNoSuchMember means that a class has no member with an id.
var ErrNoSuchMember = errors.New("no such member")

// Member is one student of a class.
type Member struct {
	domain.Member
	// Namesake is true when a classmate's name looks the same.
	Namesake bool
}

// Roster returns a class's members in the order of their names, with those who left.
func (c *Classes) Roster(ctx context.Context, class domain.Class) ([]Member, error) {
	stored, err := c.store.Members(ctx, class.Code)
	if err != nil {
		return nil, err
	}
	folded, bearers := map[int]string{}, map[string]int{}
	for _, m := range stored {
		folded[m.ID] = foldName(m.Name)
		bearers[folded[m.ID]]++
	}
	slices.SortStableFunc(stored, func(a, b domain.Member) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
	members := make([]Member, len(stored))
	for i, m := range stored {
		members[i] = Member{m, bearers[folded[m.ID]] > 1}
	}
	return members, nil
}

// Member returns the member of a class that has an id.
func (c *Classes) Member(ctx context.Context, class domain.Class, id int) (Member, error) {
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
