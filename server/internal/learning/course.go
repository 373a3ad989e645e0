// Package learning runs what a student does: a lesson's steps, its exercises and
// their grading, and the lab. It takes and returns plain values.
//
// The caller runs one request of a student at a time, so what a method reads is
// what the previous one left.
package learning

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/internal/store"
)

// ErrNotFound means that there is no such lesson, item or saved lab.
var ErrNotFound = errors.New("not found")

// Course is the lessons on offer and every student's work on them. It is safe for
// concurrent use.
type Course struct {
	store      *store.Store
	workspaces *workspace.Manager
	limits     sandbox.Limits
	module     atomic.Pointer[lessons.Module]
	revisions  revisions
	samples    sync.Map // what steps and solutions leave in warehouses that are nobody's, by revision
	rebuilds   atomic.Int64
}

// NewCourse returns a course with no lessons; see SetLessons.
func NewCourse(db *store.Store, workspaces *workspace.Manager, limits sandbox.Limits) *Course {
	c := &Course{store: db, workspaces: workspaces, limits: limits, revisions: revisions{store: db}}
	c.module.Store(&lessons.Module{})
	return c
}

// Student is whose work a method acts on.
type Student struct {
	ID string
	// Arrived is when their request had arrived whole. It dates their work, so that
	// the time spent waiting for the server does not count against them.
	Arrived time.Time
	// InClass makes the student's warehouses the last to be evicted.
	InClass bool
	// NoRebuild makes a read fail with ErrDormant instead of rebuilding a warehouse.
	NoRebuild bool
	// Pace lets other requests run between the ops of a long one. It may be nil.
	Pace workspace.Pace
}

// SetLessons replaces the lessons. A student keeps the revision that they began.
func (c *Course) SetLessons(ctx context.Context, module lessons.Module) error {
	if err := c.revisions.keep(ctx, module); err != nil {
		return fmt.Errorf("storing the lessons: %w", err)
	}
	c.module.Store(&module)
	return nil
}

// Lessons returns the current revision of each lesson.
func (c *Course) Lessons() lessons.Module { return *c.module.Load() }

// LessonsAmong returns those of the lessons that are still served, in order.
func (c *Course) LessonsAmong(ids []string) lessons.Module {
	return slices.DeleteFunc(slices.Clone(c.Lessons()), func(l *lessons.Lesson) bool { return !slices.Contains(ids, l.ID) })
}

// Progress returns a student's facts, by lesson.
func (c *Course) Progress(ctx context.Context, student string) (map[string]lessons.Progress, error) {
	return c.store.Progress(ctx, student)
}

// Revision returns the revision of a lesson that some progress belongs to.
func (c *Course) Revision(ctx context.Context, id string, progress lessons.Progress) (*lessons.Lesson, error) {
	current, pinned := c.Lessons().Find(id), progress.Get("", lessons.Pinned)
	switch {
	case current != nil && (pinned == "" || pinned == current.Revision):
		return current, nil
	case pinned == "":
		return nil, ErrNotFound
	}
	return c.revisions.find(ctx, pinned)
}

// Rebuilds counts the warehouses that have been rebuilt from their logs.
func (c *Course) Rebuilds() int64 { return c.rebuilds.Load() }
