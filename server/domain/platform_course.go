package domain

import "time"

// Student is the role of a platform's learner. Nobody on the staff has it.
const Student Role = "student"

// Entrant is a person whom a platform has launched into one of its courses.
type Entrant struct {
	Platform Platform
	// A course is known by the issuer, Deployment and Context, and a person by the issuer and Subject.
	Deployment, Context, Subject string
	ClassName, RosterURL         string
	Name, StudentID              string
	// Role is "" for one who only looks, such as a parent or a course designer.
	Role Role
}

// PlatformCourse ties a class to the course that it came from.
type PlatformCourse struct {
	Class string
	// Platform is 0 once the registration is deleted.
	Platform int
	// RosterURL is "" if the platform offers no roster.
	RosterURL string
	// RosterReadAt is when the roster was last asked for. It is zero while a reading is awaited.
	RosterReadAt  time.Time
	RosterFailure PlatformFailure
}

// PlatformLink ties an assignment to a link in a course, and to its column in the gradebook.
type PlatformLink struct {
	Assignment, Class string
	// Resource is the platform's id of the link.
	Resource string
	Platform int
	// LineItem is the column's URL, and ReadScope the OAuth scope that reads it, or "".
	LineItem, ReadScope string
	// Lesson, Points and Due are what the platform last said, or zero. They are applied only
	// when they change, so a teacher's edit lasts until then.
	Lesson string
	Points float64
	Due    time.Time
	// ReadAt is when the line item was last asked for.
	ReadAt time.Time
	// Changes counts the writes that may have changed a mark.
	Changes int
}

// Score is a mark on its way to a platform's gradebook.
type Score struct {
	Assignment, Student string
	Given, Maximum      float64
	// Complete is true when no exercise is left.
	Complete bool
	// SubmittedAt is when the last exercise that earns credit was solved, or zero.
	SubmittedAt time.Time
	// Stamp is the score's timestamp, by which a platform tells newer from older.
	Stamp time.Time
}

// UnsentScore is a score that has not arrived.
type UnsentScore struct {
	Score
	LineItem, Title string
	Member          Member
	Tries           int
	// Failure is zero for a score that is only waiting for its turn.
	Failure PlatformFailure
	NextTry time.Time
}
