// Package classroom keeps classes, their members, staff and assignments, and reads
// how they are doing from stored progress. It takes and returns plain values.
package classroom

import (
	"context"
	"errors"
	"slices"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/store"
)

// Classes is all the classes of a server. It is safe for concurrent use.
type Classes struct {
	store    *store.Store
	course   *learning.Course
	sessions *identity.Sessions
	size     int
}

// NewClasses returns classes that take up to size students each.
func NewClasses(db *store.Store, course *learning.Course, sessions *identity.Sessions, size int) *Classes {
	return &Classes{db, course, sessions, size}
}

// Find returns the class with a code, as someone typed it, or domain.ErrNoClass.
func (c *Classes) Find(ctx context.Context, code string) (domain.Class, error) {
	return c.store.Class(ctx, code)
}

// FindToJoin is Find for a student. Only its platform lets anyone into a platform's course.
func (c *Classes) FindToJoin(ctx context.Context, code string) (domain.Class, error) {
	class, err := c.Find(ctx, code)
	if class.FromPlatform {
		return domain.Class{}, domain.ErrNoClass
	}
	return class, err
}

// All lists the classes that a person may see.
func (c *Classes) All(ctx context.Context, who domain.Staff) ([]domain.Class, error) {
	all, err := c.store.Classes(ctx)
	return slices.DeleteFunc(all, func(class domain.Class) bool { return !domain.May(who, domain.See, class.Code) }), err
}

// Lessons returns those of a class's lessons that are still served.
func (c *Classes) Lessons(class domain.Class) lessons.Module {
	return c.course.LessonsAmong(class.Lessons)
}

// Create makes an open class with the draft's name, lessons and AsksID, and puts a
// teacher on it. A request that is sent twice makes one class.
func (c *Classes) Create(ctx context.Context, who domain.Staff, draft domain.Class, request string) (class domain.Class, err error) {
	class = draft
	if class.Name, err = c.check(draft.Name, draft.Lessons); err != nil {
		return class, err
	}
	class.Code, err = c.store.CreateClass(ctx, class, who.ID, identity.HashToken(who.ID+" "+request))
	return class, err
}

// Edit stores a class's name, lessons and AsksID.
func (c *Classes) Edit(ctx context.Context, class domain.Class) (err error) {
	if class.Name, err = c.check(class.Name, class.Lessons); err != nil {
		return err
	}
	return c.store.EditClass(ctx, class)
}

// check returns the name, tidied.
func (c *Classes) check(name string, lessonIDs []string) (string, error) {
	name, err := domain.CleanName(name)
	if err != nil {
		return "", err
	}
	if len(lessonIDs) == 0 {
		return "", domain.ErrNoLessons
	}
	for _, id := range lessonIDs {
		if c.course.Lessons().Find(id) == nil {
			return "", domain.UnknownLessonError{ID: id}
		}
	}
	return name, nil
}

// SetClosed decides whether more students may join.
func (c *Classes) SetClosed(ctx context.Context, class domain.Class, closed bool) error {
	return c.store.SetClosed(ctx, class.Code, closed)
}

// OnlyIn lists the students whom Delete would delete: those who are in the class, and
// of whom no other keeps a row.
func (c *Classes) OnlyIn(ctx context.Context, class domain.Class) ([]string, error) {
	return c.store.OnlyIn(ctx, class.Code)
}

// Delete removes a class and the students who are in no other. The class goes
// last, so that Delete can be called again after a failure part-way.
func (c *Classes) Delete(ctx context.Context, class domain.Class) error {
	if err := c.SetClosed(ctx, class, true); err != nil {
		return err
	}
	students, err := c.OnlyIn(ctx, class)
	if err != nil {
		return err
	}
	if err := c.sessions.Delete(ctx, students...); err != nil {
		return err
	}
	return errors.Join(c.store.DeleteClass(ctx, class.Code), c.store.Scrub(ctx))
}
