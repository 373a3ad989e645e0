package classroom

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"tempano/server/domain"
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

// numericID matches a number as spreadsheets write it: with marks between its thousands,
// or with a decimal zero. Some countries' ids end in a check digit.
var numericID = regexp.MustCompile(`^(\d+|\d{1,3}(?:[.,]\d{3})+)(?:[.,]00?|(-[\dk]))?$`)

var thousandsMarks = strings.NewReplacer(".", "", ",", "")

// foldID makes ids equal that differ only in case, in spaces, or in a number's format.
func foldID(id string) string {
	id = strings.ToLower(strings.ReplaceAll(id, " ", ""))
	if match := numericID.FindStringSubmatch(id); match != nil {
		return thousandsMarks.Replace(match[1]) + match[2]
	}
	return id
}

// SetStudentID corrects a member's student id, which they then cannot replace.
func (c *Classes) SetStudentID(ctx context.Context, m Member, typed string) error {
	id, err := cleanID(typed)
	if err != nil {
		return err
	}
	return c.store.SetStudentID(ctx, m.ID, id)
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

// KeepApart records that the members who have m's student id are different people.
func (c *Classes) KeepApart(ctx context.Context, class domain.Class, m Member) error {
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
func (c *Classes) Merge(ctx context.Context, who domain.Staff, a, b Member) error {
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
