package grading

import (
	"time"

	"tempano/lessons"
)

// Record is all that bears on one student's mark in one assignment.
type Record struct {
	Work    map[Key]Work
	Reviews map[Key]Review
	// Due is the time that a learning platform gives the student in place of the assignment's, or zero.
	Due time.Time
	// Extension is a later time that the class's staff gave them, or zero.
	Extension time.Time
	Override  *Override
}

// Work is what is known of one student and one exercise.
type Work map[lessons.FactKind]TimedValue

// TimedValue is the value of a lessons.Fact, and when the request that earned it arrived.
type TimedValue struct {
	Value string
	At    time.Time
}

// SolvedUnaided returns when the exercise was solved by a student who had not
// seen its solution. It reports false if that never happened.
func (w Work) SolvedUnaided() (time.Time, bool) {
	if merged, found := w[lessons.Unaided]; found {
		return merged.At, true
	}
	done, solved := w[lessons.Done]
	revealed, seen := w[lessons.Revealed]
	return done.At, solved && (!seen || !revealed.At.Before(done.At))
}

// Review is what a member of staff says of a student's exercise.
type Review struct {
	// Percent, if set, replaces what the exercise earned by itself.
	Percent *float64
	Comment string
	// ScoredBy and CommentedBy are names, or "" for the server's owner.
	ScoredBy, CommentedBy string
}

// Override is a mark that a member of staff gave in place of the computed one.
type Override struct {
	Points float64
	Note   string
	// By is a name, as in Review.
	By string
	At time.Time
}
