package domain

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// Member is a student as their instructor knows them.
type Member struct {
	ID int
	// Student is the id of the student's record, which no page may show.
	Student  string
	Name     string
	JoinedAt time.Time
	// LeftAt is zero for a student who is still in the class.
	LeftAt time.Time
	// StudentID is the one that the school gave. Unless IDGiven is true, it is as the
	// student typed it, and proves nothing.
	StudentID string
	// IDGiven is true when StudentID came from a teacher.
	IDGiven bool
	// KeptApart is true once a teacher has said that others with that id are other people.
	KeptApart bool
	// Namesake is true when a classmate's name looks the same.
	Namesake bool
	// Subject is a learning platform's id of the student, if they came through one.
	Subject string
}

// Left reports whether the student has left the class.
func (m Member) Left() bool { return !m.LeftAt.IsZero() }

// MayBeOnePerson reports whether two members of a class can be one person who joined
// twice. One's name must be all or part of the other's, and their ids must not differ.
func MayBeOnePerson(a, b Member) bool {
	if (a.KeptApart && b.KeptApart) || (a.StudentID != "" && b.StudentID != "" && !SameID(a, b)) {
		return false
	}
	first, second := nameWords(a.Name), nameWords(b.Name)
	return FoldName(a.Name) == FoldName(b.Name) || partOfName(first, second) || partOfName(second, first)
}

// Membership is a class as one of its students knows it.
type Membership struct {
	ClassName   string
	ClassCode   string
	DisplayName string
	StudentID   string
	Lessons     []string
	// FromPlatform is as in Class.
	FromPlatform bool
}

// ErrNoSuchMember means that a class has no member with an id.
var ErrNoSuchMember = errors.New("no such member")

// SortMembers puts a class's members in the order of their names, and sets Namesake.
func SortMembers(members []Member) {
	folded, bearers := map[int]string{}, map[string]int{}
	for _, m := range members {
		folded[m.ID] = FoldName(m.Name)
		bearers[folded[m.ID]]++
	}
	for i, m := range members {
		members[i].Namesake = bearers[folded[m.ID]] > 1
	}
	slices.SortStableFunc(members, func(a, b Member) int { return cmp.Compare(folded[a.ID], folded[b.ID]) })
}
