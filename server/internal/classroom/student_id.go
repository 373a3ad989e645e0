package classroom

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"tempano/server/internal/store"
)

// What can be wrong with a student id, or with what is asked about one.
var (
	ErrIDMissing = errors.New("the class asks for a student id")
	ErrBadID     = errors.New("the student id is too long, or has control characters")
	ErrNotSameID = errors.New("the members do not share a student id")
)

// cleanID tidies a student id, which may be empty. It is text, so 007 is not 7.
// What cannot be seen is dropped, since a gradebook would not match it.
func cleanID(typed string) (string, error) {
	id, err := cleanName(typed)
	switch {
	case errors.Is(err, ErrNameMissing):
		return "", nil
	case err != nil:
		return "", ErrBadID
	}
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, id)), nil
}

// foldID makes ids equal that differ only in case or in spaces.
func foldID(id string) string { return strings.ToLower(strings.ReplaceAll(id, " ", "")) }

// SetStudentID corrects a member's student id, which they then cannot replace.
func (c *Classes) SetStudentID(ctx context.Context, m Member, typed string) error {
	id, err := cleanID(typed)
	if err != nil {
		return err
	}
	return c.store.SetStudentID(ctx, m.ID, id)
}

// Attendance sets a class's members against its roster.
type Attendance struct {
	// Members have their student ids as the roster spells them.
	Members []Member
	// Expected counts the roster's entries, and Absent lists those who have not joined.
	Expected int
	Absent   []store.Expected
	// Unlisted holds the ids of the members who are not on a roster that there is.
	Unlisted map[int]bool
	// Repeated has the members who share a student id, a group for each id, in the
	// order that they joined.
	Repeated [][]Member
}

// Attendance matches members to the roster by student id, or by name where either
// has no id.
func (c *Classes) Attendance(ctx context.Context, class store.Class) (Attendance, error) {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return Attendance{}, err
	}
	roster, err := c.store.Expected(ctx, class.Code)
	if err != nil {
		return Attendance{}, err
	}
	a := Attendance{Members: members, Expected: len(roster), Unlisted: map[int]bool{}}
	byID, byName := map[string][]int{}, map[string][]int{}
	for i, m := range members {
		a.Unlisted[m.ID] = len(roster) > 0
		byName[foldName(m.Name)] = append(byName[foldName(m.Name)], i)
		if m.StudentID != "" {
			byID[foldID(m.StudentID)] = append(byID[foldID(m.StudentID)], i)
		}
	}
	for _, entry := range roster {
		matches := byID[foldID(entry.StudentID)]
		for _, i := range matches {
			members[i].StudentID = entry.StudentID
		}
		if len(matches) == 0 {
			matches = slices.DeleteFunc(slices.Clone(byName[foldName(entry.Name)]), func(i int) bool {
				return entry.StudentID != "" && members[i].StudentID != ""
			})
		}
		for _, i := range matches {
			delete(a.Unlisted, members[i].ID)
		}
		if len(matches) == 0 {
			a.Absent = append(a.Absent, entry)
		}
	}
	a.Repeated = repeatedIDs(members)
	return a, nil
}

// repeatedIDs returns a group for each student id that several members have.
func repeatedIDs(members []Member) (groups [][]Member) {
	bearers := map[string]int{}
	for _, m := range members {
		id := foldID(m.StudentID)
		bearers[id]++
		if id != "" && bearers[id] == 2 {
			groups = append(groups, sharingID(members, m))
		}
	}
	return groups
}

// sharingID returns the members who have m's student id, in the order that they joined.
func sharingID(members []Member, m Member) []Member {
	group := slices.DeleteFunc(slices.Clone(members), func(other Member) bool { return !sameID(m, other) })
	slices.SortFunc(group, func(a, b Member) int { return a.ID - b.ID })
	return group
}

func sameID(a, b Member) bool { return a.StudentID != "" && foldID(a.StudentID) == foldID(b.StudentID) }

// Identified returns the members whose student id is theirs alone, which are those
// that a gradebook can import.
func (a Attendance) Identified() []Member {
	repeated := map[int]bool{}
	for _, m := range slices.Concat(a.Repeated...) {
		repeated[m.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(a.Members), func(m Member) bool { return m.StudentID == "" || repeated[m.ID] })
}

// WithoutIDFirst returns all the members. Moodle's import can give the marks of a
// row with no id to the student of the row above, but it stops at such a first row.
func (a Attendance) WithoutIDFirst() []Member {
	members := slices.Clone(a.Members)
	slices.SortStableFunc(members, func(a, b Member) int { return min(len(a.StudentID), 1) - min(len(b.StudentID), 1) })
	return members
}

// KeepApart records that the members who have m's student id are different people.
func (c *Classes) KeepApart(ctx context.Context, class store.Class, m Member) error {
	members, err := c.Roster(ctx, class)
	if err != nil {
		return err
	}
	var ids []int
	for _, other := range sharingID(members, m) {
		ids = append(ids, other.ID)
	}
	return c.store.KeepApart(ctx, ids...)
}

// Merge makes one student of two members who share a student id. The browsers of
// both then hold all the work, under the name of the one who joined first.
func (c *Classes) Merge(ctx context.Context, who store.Staff, a, b Member) error {
	if a.ID == b.ID || !sameID(a, b) {
		return ErrNotSameID
	}
	if err := c.CheckReach(ctx, who, Manage, a, b); err != nil {
		return err
	}
	if b.ID < a.ID {
		a, b = b, a
	}
	return c.sessions.Merge(ctx, b.Student, a.Student)
}
