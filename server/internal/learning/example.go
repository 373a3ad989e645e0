package learning

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"tempano/lessons"
	"tempano/sandbox/workspace"
)

// Example returns the result of the key step of the last lesson that newcomers are offered,
// or nil if it has no steps. It runs once, in a warehouse that is nobody's.
func (c *Course) Example(ctx context.Context) (*Result, error) {
	ways := c.Lessons().WaysIn()
	if len(ways) == 0 || len(ways[len(ways)-1].Steps) == 0 {
		return nil, nil
	}
	lesson := ways[len(ways)-1]
	step := lesson.Steps[lessons.Index(lesson.Steps, lesson.KeyStep)]
	key := "example/" + lesson.Revision + "/" + step.ID
	cached, _ := c.samples.Load(key)
	if example, found := cached.(*Result); found {
		return example, nil
	}
	var example Result
	request := workspace.Request{Key: workspace.Key{Student: "sample", Scope: key}, Seed: lessons.Ops(slices.Concat(step.Start, step.Entries))}
	err := c.workspaces.Use(ctx, request, func(log *workspace.Workspace) (err error) {
		example, err = readResult(ctx, log, len(step.Start), log.Len(), "", lessons.ChangeDiagram)
		return errors.Join(err, log.Reset())
	})
	if err != nil {
		return nil, fmt.Errorf("running the example: %w", err)
	}
	c.samples.Store(key, &example)
	return &example, nil
}
