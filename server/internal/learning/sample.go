package learning

import (
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/workspace"
)

// SampleOutput returns what a step's code prints in a warehouse that is nobody's.
func (c *Course) SampleOutput(ctx context.Context, lesson *lessons.Lesson, step lessons.Step, t python.Translate) (string, error) {
	key := lesson.Revision + "/" + step.ID
	cached, _ := c.samples.Load(key)
	outcomes, found := cached.([]sandbox.Outcome) // the first is from before the step
	if !found {
		// The ops are a seed, so no log is stored. No student's id is this short.
		request := workspace.Request{Key: workspace.Key{Student: "sample", Scope: key}, Seed: lessons.Ops(slices.Concat(step.Start, step.Entries))}
		err := c.workspaces.Use(ctx, request, func(log *workspace.Workspace) (err error) {
			outcomes, err = outcomesBetween(log, len(step.Start)-1, log.Len())
			return errors.Join(err, log.Reset())
		})
		if err != nil {
			return "", err
		}
		c.samples.Store(key, outcomes)
	}
	return lesson.Snippet(step).Printed(t, outcomes[0].State, outcomes[1:]), nil
}
