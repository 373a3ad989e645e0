package domain

import "time"

// Member is a student as their instructor knows them.
type Member struct {
	ID       int
	Student  string
	Name     string
	JoinedAt time.Time
	// LeftAt is zero for a student who is still in the class.
	LeftAt time.Time
	// StudentID is the one that the school gave. Unless IDGiven is true, it is as the
	// student typed it, and proves nothing.
	StudentID string
	// IDGiven is true when StudentID came from a teacher or from the roster.
	IDGiven bool
	// KeptApart is true once a teacher has said that others with that id are other people.
	KeptApart bool
}

// Left reports whether the student has left the class.
func (m Member) Left() bool { return !m.LeftAt.IsZero() }

// Membership is a class as one of its students knows it.
type Membership struct {
	ClassName   string
	ClassCode   string
	DisplayName string
	StudentID   string
	Lessons     []string
}
