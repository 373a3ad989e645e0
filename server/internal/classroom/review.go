package classroom

import (
	"context"
	"maps"
	"slices"
	"strings"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
	"tempano/server/internal/learning"
)

// Submission is what one member has sent for one exercise.
type Submission struct {
	Standing grading.Standing
	Result   grading.Result
	Work     grading.Work
	// Ops are those that the student ran and has not undone, each with its first rows.
	Ops []workspace.Record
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
// warehouse alone. Of one who left, it has nothing later, and so no ops.
func (g *Gradebook) Submission(ctx context.Context, a grading.Assignment, m domain.Member, task int) (s Submission, err error) {
	if s.Standing, err = g.Standing(ctx, a, m); err != nil {
		return s, err
	}
	s.Result = s.Standing.Results[task]
	if s.Work, err = g.store.ExerciseWork(ctx, m.Student, s.Result.Key); err != nil {
		return s, err
	}
	if onTime, found := s.Work[lessons.OnTimeFor(a.ID)]; found {
		s.Work[lessons.WrittenOnTime] = onTime
	}
	if m.Left() {
		maps.DeleteFunc(s.Work, func(_ lessons.FactKind, fact grading.TimedValue) bool { return fact.At.After(m.LeftAt) })
		return s, nil
	}
	scope := domain.Scope{Kind: domain.ExerciseScope, Lesson: s.Result.Lesson, Item: s.Result.Exercise}
	records, _, err := g.store.Load(ctx, scope.Of(m.Student))
	s.Ops = slices.DeleteFunc(records, func(r workspace.Record) bool { return domain.TagOf(r) == domain.SeedTag })
	return s, err
}

// Review scores a member's exercise as a percentage, and comments on it. A nil score or
// comment stays as it is. An empty score leaves the exercise with what it earned by itself.
func (g *Gradebook) Review(ctx context.Context, who domain.Staff, a grading.Assignment, m domain.Member, task int, score, comment *string) error {
	var percent *float64
	if score != nil && strings.Trim(*score, " %") != "" {
		number, valid := parseNumber(strings.Trim(*score, " %"), 100)
		if !valid {
			return domain.ErrBadPercent
		}
		percent = &number
	}
	if comment != nil {
		text, err := domain.CleanNote(*comment)
		if err != nil {
			return err
		}
		if err := g.store.Comment(ctx, a.ID, m.Student, a.Tasks[task].Key, text, who.Name); err != nil {
			return err
		}
	}
	if score == nil {
		return nil
	}
	return g.store.Score(ctx, a.ID, m.Student, a.Tasks[task].Key, percent, who.Name)
}
