package domain

import (
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
)

// Activity sums up a class's facts in one lesson.
type Activity struct {
	// Begun and Stuck count students.
	Begun, Stuck int
	// Latest is the Unix time when someone last began the lesson or got stuck.
	Latest int64
}

// RefusalCount is how often a class has met one kind of refusal.
type RefusalCount struct {
	Example         sandbox.Refusal
	Students, Times int
}

// MetRefusal names one kind of refusal that a member has met in an exercise.
type MetRefusal struct {
	Member   int
	Exercise string
	Code     sandbox.Code
}

// Board is how a class is doing in one lesson.
type Board struct {
	Rows                  []BoardRow
	Activity              map[string]Activity // by lesson
	Refusals, LabRefusals []RefusalCount
	// RepeatedIDs are the student ids that several members typed, until a teacher decides.
	RepeatedIDs []string
}

// BoardRow is one member's way through a lesson.
type BoardRow struct {
	Member
	Progress  lessons.Progress
	Obstacles map[string]Obstacle // by exercise
}

// Obstacle is a refused op, or else a goal that is not met.
type Obstacle struct {
	Refused bool
	// Refusal is nil for one that is not kept, such as a limit's.
	Refusal *sandbox.Refusal
	Goal    lessons.Condition
}

// Stuck reports whether anything stops the student.
func (r BoardRow) Stuck() bool { return len(r.Obstacles) > 0 }

// RevealedAny reports whether the student has seen a solution.
func (r BoardRow) RevealedAny() bool {
	return slices.ContainsFunc(r.Progress, func(fact lessons.Fact) bool { return fact.Kind == lessons.Revealed })
}
