package learning

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/sandbox/session"
	"tempano/server/internal/store"
)

// GradeOldLogs marks the exercises that an earlier release stored as solved and did
// not mark. Each log is judged once; one that fails is left for the next call.
func (c *Course) GradeOldLogs(ctx context.Context) error {
	keys, err := c.store.UnjudgedLogs(ctx)
	if len(keys) > 0 {
		slog.Info("checking an earlier release's exercises for missing marks", "exercises", len(keys))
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

func (c *Course) gradeOldLog(ctx context.Context, key session.Key) error {
	scope, _ := store.ParseScope(key.Scope)
	study, err := c.Study(ctx, Student{ID: key.Student}, scope.Lesson)
	if err != nil {
		return err
	}
	editor, err := study.Exercise(scope.Item)
	if err != nil {
		return err
	}
	return editor.use(ctx, func(log *session.Workspace) error {
		earned, _, err := editor.Study.judge(log, *editor.Exercise, earnings{})
		if err != nil || earned.done == "" {
			return err
		}
		if study.student.Arrived, err = editor.guessWhenSolved(ctx, log); err != nil {
			return err
		}
		marks, err := editor.grade(log, "")
		if err != nil {
			return err
		}
		return study.mark(ctx, marks...)
	})
}

// guessWhenSolved dates the last op of a log, which has no time of its own. Its commit
// tells, if the warehouse is still the first one. Otherwise the student has the benefit
// of the doubt: it came just after the last thing that they are known to have done there.
func (e Editor) guessWhenSolved(ctx context.Context, log *session.Workspace) (time.Time, error) {
	db := e.course.store
	lesson, lessonErr := db.ExerciseWork(ctx, e.student.ID, grading.Key{Lesson: e.Scope.Lesson})
	work, workErr := db.ExerciseWork(ctx, e.student.ID, grading.Key{Lesson: e.Scope.Lesson, Exercise: e.Scope.Item})
	committed, commitErr := lastOpCommitted(ctx, log)
	known := []time.Time{committed, lesson[lessons.Pinned].At, work[lessons.Stuck].At}
	if committed.IsZero() {
		known = append(known, work[lessons.Code].At, work[lessons.Revealed].At)
	}
	return slices.MaxFunc(known, time.Time.Compare).Add(time.Nanosecond), errors.Join(lessonErr, workErr, commitErr)
}

// lastOpCommitted returns zero if the last op made no commit, or the warehouse was rebuilt.
func lastOpCommitted(ctx context.Context, log *session.Workspace) (time.Time, error) {
	before, err := log.Pointer(log.Len() - 1)
	if err != nil || log.Rebuilt() {
		return time.Time{}, err
	}
	_, state, err := findVersion(log, "")
	if err != nil || state.Pointer == before {
		return time.Time{}, err
	}
	content, err := readBytes(ctx, log, state, state.Pointer)
	if err != nil {
		return time.Time{}, err
	}
	var metadata struct {
		Updated int64 `json:"last-updated-ms"`
	}
	err = json.Unmarshal(content, &metadata)
	return time.UnixMilli(metadata.Updated), err
}
