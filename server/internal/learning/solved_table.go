package learning

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
)

// solvedTable returns the table that an exercise's solution leaves, with all its rows.
// It runs the solution once, in a warehouse that is nobody's.
func (c *Course) solvedTable(lesson *lessons.Lesson, exercise lessons.Exercise) (table sandbox.State, err error) {
	key := lesson.Revision + "/" + exercise.ID + "/solved"
	isCached := func() (found bool) {
		cached, _ := c.samples.Load(key)
		table, found = cached.(sandbox.State)
		return found
	}
	if isCached() {
		return table, nil
	}
	request := workspace.Request{Key: workspace.Key{Student: "sample", Scope: key}, Seed: lessons.Ops(slices.Concat(exercise.Start, exercise.Solution))}
	// The caller is inside a student's workspace, which its context may hold, and other
	// students wait for this result. So the work is not part of the caller's request.
	err = c.workspaces.Use(context.Background(), request, func(log *workspace.Workspace) error {
		if isCached() {
			return nil
		}
		outcome, err := log.WholeAt(log.Len(), "")
		if table = outcome.State; err == nil {
			c.samples.Store(key, table)
		}
		return errors.Join(err, log.Reset())
	})
	if err != nil {
		return table, fmt.Errorf("running the solution of %s: %w", exercise.ID, err)
	}
	return table, nil
}
