package identity

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tempano/server/domain"
)

// ErrMergeNeedsTeacher means that joining two records would spoil a class's record.
var ErrMergeNeedsTeacher = errors.New("only a teacher can merge the two records")

// checkOwnMerge guards a merge that a student asks for. A class that has both records is
// left with one row and the better marks. So the rows must look like one person's, and
// must have no mark that staff set by hand.
func (s *Sessions) checkOwnMerge(ctx context.Context, a, b string) error {
	if a == b {
		return nil
	}
	if err := s.checkNotFromPlatform(ctx, a, b); err != nil {
		return err
	}
	classes, err := s.store.ClassesWith(ctx, a)
	if err != nil {
		return err
	}
	for _, class := range classes {
		rows, err := s.rowsOf(ctx, class, a, b)
		if err != nil {
			return err
		}
		if len(rows) < 2 {
			continue
		}
		marked, err := s.store.MarkedByHand(ctx, class, a, b)
		if err != nil || marked || !domain.MayBeOnePerson(rows[0], rows[1]) {
			return cmp.Or(err, ErrMergeNeedsTeacher)
		}
	}
	return nil
}

// rowsOf returns the rows that a class has for some students, with the roster's ids.
func (s *Sessions) rowsOf(ctx context.Context, class string, students ...string) ([]domain.Member, error) {
	members, membersErr := s.store.Members(ctx, class)
	roster, rosterErr := s.store.Expected(ctx, class)
	rows := slices.DeleteFunc(domain.MatchRoster(members, roster).Members, func(m domain.Member) bool { return !slices.Contains(students, m.Student) })
	return rows, errors.Join(membersErr, rosterErr)
}
