package lessons

import "path"

// ExerciseProblem places a problem that another package found at an exercise's line.
func (l *Lesson) ExerciseProblem(e Exercise, what, fix string) Problem {
	return Problem{File: path.Join(l.ID, opsFile), Line: e.line, What: what, Fix: fix}
}
