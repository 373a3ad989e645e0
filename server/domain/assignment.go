package domain

import (
	"errors"
	"time"
)

// ErrTitleTaken means that another assignment of the class has that title.
var ErrTitleTaken = errors.New("the class has an assignment with that title")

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
