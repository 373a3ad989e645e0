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
			outcomes, err = sampleOutcomes(log, len(step.Start))
			return errors.Join(err, log.Reset())
		})
		if err != nil {
			return "", err
		}
		c.samples.Store(key, outcomes)
	}
	return lesson.Snippet(step).Printed(t, outcomes[0].State, outcomes[1:]), nil
}

// sampleOutcomes returns the last op's table as it was at a point, and then the outcome of each later op.
func sampleOutcomes(log *workspace.Workspace, from int) ([]sandbox.Outcome, error) {
	outcomes, err := outcomesBetween(log, from, log.Len())
	if err != nil {
		return nil, err
	}
	before, _, err := log.Between(from, log.Len(), outcomes[len(outcomes)-1].State.Table, 0)
	return slices.Insert(outcomes, 0, before), err
}
