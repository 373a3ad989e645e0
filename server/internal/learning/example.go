package learning

import (
	"context"
	"errors"
	"fmt"

	"tempano/lessons"
	"tempano/sandbox/workspace"
)

// Example returns the result of the last step of the lesson that newcomers start
// with, or nil if it has no steps. It runs once, in a warehouse that is nobody's.
func (c *Course) Example(ctx context.Context) (*Result, error) {
	lesson := c.Lessons().Start()
	if lesson == nil || len(lesson.Steps) == 0 {
		return nil, nil
	}
	key := "example/" + lesson.Revision
	cached, _ := c.samples.Load(key)
	if example, found := cached.(*Result); found {
		return example, nil
	}
	var example Result
	request := workspace.Request{Key: workspace.Key{Student: "sample", Scope: key}, Seed: lessons.Ops(lesson.End())}
	err := c.workspaces.Use(ctx, request, func(log *workspace.Workspace) (err error) {
		example, err = readResult(ctx, log, len(lesson.Steps[len(lesson.Steps)-1].Start), log.Len(), "", lessons.ChangeDiagram)
		return errors.Join(err, log.Reset())
	})
	if err != nil {
		return nil, fmt.Errorf("running the example: %w", err)
	}
	c.samples.Store(key, &example)
	return &example, nil
}
