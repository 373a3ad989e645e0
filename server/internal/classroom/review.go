package classroom

import (
	"context"
	"slices"
	"strings"

	"tempano/lessons/grading"
	"tempano/sandbox/session"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

// Submission is what one member has sent for one exercise.
type Submission struct {
	Standing grading.Standing
	Result   grading.Result
	Work     grading.Work
	// Ops are those that the student ran and has not undone, each with its first rows.
	Ops []session.Record
}

// FindTask returns the position of the task whose key reads as text.
func FindTask(a grading.Assignment, text string) (int, error) {
	i := slices.IndexFunc(a.Tasks, func(task grading.Task) bool { return task.String() == text })
	if i < 0 {
		return 0, learning.ErrNotFound
	}
	return i, nil
}

// Submission reads a member's work on the task at a position. It leaves their
// warehouse alone.
func (g *Gradebook) Submission(ctx context.Context, a grading.Assignment, m Member, task int) (s Submission, err error) {
	if s.Standing, err = g.Standing(ctx, a, m); err != nil {
		return s, err
	}
	s.Result = s.Standing.Results[task]
	if s.Work, err = g.store.ExerciseWork(ctx, m.Student, s.Result.Key); err != nil {
		return s, err
	}
	scope := store.Scope{Kind: store.ExerciseScope, Lesson: s.Result.Lesson, Item: s.Result.Exercise}
	records, _, err := g.store.Load(ctx, scope.Of(m.Student))
	s.Ops = slices.DeleteFunc(records, func(r session.Record) bool { return store.TagOf(r) == store.SeedTag })
	return s, err
}

// Review scores a member's exercise as a percentage, and comments on it. An empty
// score leaves the exercise with what it earned by itself.
func (g *Gradebook) Review(ctx context.Context, who store.Staff, a grading.Assignment, m Member, task int, score, comment string) (err error) {
	review := grading.Review{By: who.Name}
	if score = strings.Trim(score, " %"); score != "" {
		percent, valid := parseNumber(score, 100)
		if !valid {
			return ErrBadPercent
		}
		review.Percent = &percent
	}
	if review.Comment, err = cleanNote(comment); err != nil {
		return err
	}
	return g.store.Review(ctx, a.ID, m.Student, a.Tasks[task].Key, review)
}
