package learning

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// GradeOldLogs records as done the exercises that an earlier release stored as solved and did
// not record. Each log is judged once; one that fails is left for the next call.
func (c *Course) GradeOldLogs(ctx context.Context) error {
	keys, err := c.store.UnjudgedLogs(ctx)
	if len(keys) > 0 {
		slog.Info("checking an earlier release's exercises for missing progress", "exercises", len(keys))
	}
	for _, key := range keys {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		failure := c.gradeOldLog(ctx, key)
		if failure == nil || errors.Is(failure, ErrNotFound) {
			failure = c.store.NoteJudged(ctx, key)
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", key.Scope, failure))
		}
	}
	return err
}

func (c *Course) gradeOldLog(ctx context.Context, key workspace.Key) error {
	scope, _ := domain.ParseScope(key.Scope)
	study, err := c.Study(ctx, Student{ID: key.Student}, scope.Lesson)
	if err != nil {
		return err
	}
	editor, err := study.Exercise(scope.Item)
	if err != nil {
		return err
	}
	return editor.use(ctx, func(log *workspace.Workspace) error {
		earned, _, err := editor.Study.judge(log, *editor.Exercise, earnings{})
		if err != nil || earned.done == "" {
			return err
		}
		if study.student.Arrived, err = editor.guessWhenSolved(ctx); err != nil {
			return err
		}
		facts, err := editor.grade(log, "")
		if err != nil {
			return err
		}
		return study.record(ctx, facts...)
	})
}

// guessWhenSolved dates the last op of a log, which has no time of its own, just after
// the last thing that the student is known to have done in the exercise. For typed code
// that is close, because the code is saved before it runs.
func (e Editor) guessWhenSolved(ctx context.Context) (time.Time, error) {
	db := e.course.store
	lesson, lessonErr := db.ExerciseWork(ctx, e.student.ID, grading.Key{Lesson: e.Scope.Lesson})
	work, workErr := db.ExerciseWork(ctx, e.student.ID, grading.Key{Lesson: e.Scope.Lesson, Exercise: e.Scope.Item})
	known := []time.Time{lesson[lessons.Pinned].At, work[lessons.Stuck].At, work[lessons.Code].At, work[lessons.Revealed].At}
	return slices.MaxFunc(known, time.Time.Compare).Add(time.Nanosecond), errors.Join(lessonErr, workErr)
}
