package learning

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tempano/lessons"
	"tempano/sandbox/workspace"
)

// solvedTables returns the tables that an exercise's solution leaves, with all their rows.
// It runs the solution once, in a warehouse that is nobody's.
func (c *Course) solvedTables(lesson *lessons.Lesson, exercise lessons.Exercise) (tables lessons.Solved, err error) {
	key := lesson.Revision + "/" + exercise.ID + "/solved"
	isCached := func() (found bool) {
		cached, _ := c.samples.Load(key)
		tables, found = cached.(lessons.Solved)
		return found
	}
	if isCached() {
		return tables, nil
	}
	request := workspace.Request{Key: workspace.Key{Student: "sample", Scope: key}, Seed: lessons.Ops(slices.Concat(exercise.Start, exercise.Solution))}
	// Other students wait for this result, so the caller's request cannot cancel it.
	err = c.workspaces.Use(context.Background(), request, func(log *workspace.Workspace) error {
		if isCached() {
			return nil
		}
		var err error
		if tables, err = exercise.Solved(log); err == nil {
			c.samples.Store(key, tables)
		}
		return errors.Join(err, log.Reset())
	})
	if err != nil {
		return tables, fmt.Errorf("running the solution of %s: %w", exercise.ID, err)
	}
	return tables, nil
}
