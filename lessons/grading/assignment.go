// Package grading works out a student's mark in an assignment, from what they did
// and when. It is plain values and pure functions, and knows nothing of how
// people sign in.
//
// It is not for use outside Témpano, and may change in any release.
package grading

import (
	"slices"
	"time"

	"tempano/lessons"
)

// Assignment is some lessons' exercises, due at one time.
type Assignment struct {
	ID, Class, Title string
	// Due is in the time zone in which it is shown. Compare it through Overdue.
	Due    time.Time
	Points float64
	// Withhold keeps the lessons' solutions from the class, and from visitors, until the last due time.
	Withhold bool
	// LatePercent is the share of its worth that a late exercise earns.
	LatePercent int
	// Tasks are fixed when a lesson is assigned, so that editing it changes no mark.
	Tasks []Task
}

// NoDue is the due time of an assignment that has none, as one from a learning platform may not.
// All work comes before it.
var NoDue = time.Date(2201, time.January, 1, 0, 0, 0, 0, time.UTC)

// Deadline returns the last moment that is on time. A due time with no seconds, such
// as 23:59, lasts to the end of its minute.
func Deadline(due time.Time) time.Time {
	if due.Second() == 0 && due.Nanosecond() == 0 {
		return due.Add(time.Minute - time.Nanosecond)
	}
	return due
}

// Overdue reports whether a moment is too late for a due time.
func Overdue(due, at time.Time) bool { return at.After(Deadline(due)) }

// Key names an exercise.
type Key struct{ Lesson, Exercise string }

func (k Key) String() string { return k.Lesson + "/" + k.Exercise }

// Task is one exercise of an assignment.
type Task struct {
	Key
	Weight int
	// Excused makes the exercise count only for the students whose mark it raises.
	Excused bool
}

// TasksOf returns a lesson's exercises as they are now.
func TasksOf(lesson *lessons.Lesson) []Task {
	tasks := make([]Task, len(lesson.Exercises))
	for i, exercise := range lesson.Exercises {
		tasks[i] = Task{Key: Key{lesson.ID, exercise.ID}, Weight: exercise.Weight}
	}
	return tasks
}

// Lessons returns the ids of the assignment's lessons, in order.
func (a Assignment) Lessons() []string {
	ids := make([]string, len(a.Tasks))
	for i, task := range a.Tasks {
		ids[i] = task.Lesson
	}
	return slices.Compact(ids)
}

// Find returns the exercise that a key names, if the lessons still have it.
func (k Key) Find(module lessons.Module) (*lessons.Lesson, lessons.Exercise, bool) {
	lesson := module.Find(k.Lesson)
	if lesson == nil {
		return nil, lessons.Exercise{}, false
	}
	i := lessons.Index(lesson.Exercises, k.Exercise)
	if i < 0 {
		return lesson, lessons.Exercise{}, false
	}
	return lesson, lesson.Exercises[i], true
}
