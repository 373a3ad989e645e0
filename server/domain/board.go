package domain

import "tempano/sandbox"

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
