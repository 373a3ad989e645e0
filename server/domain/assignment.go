package domain

import (
	"cmp"
	"errors"
	"net/url"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
)

// ErrTitleTaken means that another assignment of the class has that title.
var ErrTitleTaken = errors.New("the class has an assignment with that title")

// ReservedTitle reports whether a title names one of the other columns of grades.csv.
func ReservedTitle(title string) bool {
	return title == "student_id" || title == "name" || title == "total"
}

// Terms is what assignments mean for one student in one lesson.
type Terms struct {
	// WithheldUntil is when the lesson's solutions can be shown to the student. It
	// is zero if they can be now.
	WithheldUntil time.Time
	// Graded is true if the lesson is in one of the student's assignments.
	Graded bool
	// NotYetDue has the ids of those that are not yet due for them.
	NotYetDue []string
}

// MaxPoints is the most that an assignment can be worth.
const MaxPoints = 1000

// The values of Draft.Solutions.
const (
	SolutionsOpen     = "open"
	SolutionsAfterDue = "after_due"
)

// Why an assignment is not found, or not saved.
var (
	ErrNoSuchAssignment = errors.New("no such assignment")
	ErrBadTitle         = errors.New("the title is empty, too long, or has control characters")
	ErrNoExercises      = errors.New("the lessons have no exercises")
	ErrBadPoints        = errors.New("the points are not a number in range")
	ErrBadPercent       = errors.New("the percentage is not from 0 to 100")
	ErrDuePast          = errors.New("the due time has passed")
	ErrBadSolutions     = errors.New("solutions is neither open nor after_due")
)

// Draft is an assignment as it was typed.
type Draft struct {
	Title, Due, Zone, Points, Solutions, LatePercent string
	Lessons                                          []string
	// AllowedPast is the one value of Due that is accepted even if it has passed.
	AllowedPast string
}

// Or fills a draft's empty fields from another.
func (d Draft) Or(other Draft) Draft {
	if len(d.Lessons) == 0 {
		d.Lessons = other.Lessons
	}
	return Draft{
		Title: cmp.Or(d.Title, other.Title), Due: cmp.Or(d.Due, other.Due), Zone: cmp.Or(d.Zone, other.Zone), Points: cmp.Or(d.Points, other.Points),
		Solutions: cmp.Or(d.Solutions, other.Solutions), LatePercent: cmp.Or(d.LatePercent, other.LatePercent), Lessons: d.Lessons,
		AllowedPast: cmp.Or(d.AllowedPast, other.AllowedPast),
	}
}

// Form returns the fields that a draft fills.
func (d Draft) Form() url.Values {
	return url.Values{
		"title": {d.Title}, "due": {d.Due}, "zone": {d.Zone}, "points": {d.Points},
		"solutions": {d.Solutions}, "late_percent": {d.LatePercent}, "lesson": d.Lessons,
	}
}

// Homework is what a student's classes have to tell them.
type Homework struct {
	// Standings has what is due soonest first, and then what is past, the latest first.
	Standings []grading.Standing
	// Removals names the classes that the student was removed from.
	Removals []string
	// ClassNames has the name of each of the student's classes, by code.
	ClassNames map[string]string
	Module     lessons.Module
	Now        time.Time
}
