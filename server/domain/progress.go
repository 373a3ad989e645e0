package domain

import (
	"time"

	"tempano/lessons"
)

// Facts is some of a student's progress in a lesson, and when it came about.
// A fact with an empty value is removed.
type Facts struct {
	Lesson string
	At     time.Time
	Facts  []lessons.Fact
}

// TimedFact is a fact, with its lesson and the time when it was last set.
type TimedFact struct {
	lessons.Fact
	Lesson string
	At     time.Time
}

// Holdings sums up what is stored about a student.
type Holdings struct {
	// Done counts finished steps, mistakes and exercises.
	Done int
	// Labs counts the lab, if it was used, and the saved ones.
	Labs int
	// Any is true if there is anything at all, a class included.
	Any bool
}
