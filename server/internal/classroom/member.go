package classroom

import (
	"context"
	"errors"
	"maps"
	"slices"

	"tempano/lessons"
	"tempano/server/domain"
)

// ErrOutOfReach means that an act would touch a student beyond the person's own classes.
var ErrOutOfReach = errors.New("the student has left, or is also in someone else's class")

// CheckReach guards what acts on the whole of a student, and not only on their row in
// one class.
func (c *Classes) CheckReach(ctx context.Context, who domain.Staff, action domain.Action, members ...domain.Member) error {
	for _, m := range members {
		codes, err := c.store.ClassesWith(ctx, m.Student)
		if err != nil {
			return err
		}
		if !domain.MayReach(who, action, codes, m.Left()) {
			return ErrOutOfReach
		}
	}
	return nil
}

// ResumeCode returns a code that lets one more browser in as a member.
func (c *Classes) ResumeCode(ctx context.Context, who domain.Staff, m domain.Member) (string, error) {
	if err := c.CheckReach(ctx, who, domain.Help, m); err != nil {
		return "", err
	}
	return c.sessions.NewResumeCode(ctx, m.Student, who.ID)
}

// EndSessions signs a member out everywhere, and returns a code to come back with. It
// returns "" for one who comes back through a platform.
func (c *Classes) EndSessions(ctx context.Context, who domain.Staff, m domain.Member) (string, error) {
	if err := c.CheckReach(ctx, who, domain.Help, m); err != nil {
		return "", err
	}
	if err := c.sessions.EndAll(ctx, m.Student); err != nil || m.Subject != "" {
		return "", err
	}
	return c.sessions.NewResumeCode(ctx, m.Student, who.ID)
}

// Work is what a class's staff may see of a member's work.
type Work struct {
	Progress map[string]lessons.Progress // by lesson
	Logs     map[domain.Scope]int        // the number of ops in each
	// InReach is true if CheckReach allows the person to help the member.
	InReach bool
}

// Work reads a member's work in the class's lessons, and leaves their warehouses alone.
// It has their lab only if they are in reach, since a lab may hold a copy of another
// class's homework. It has no logs of a member who left, since those go on changing.
func (c *Classes) Work(ctx context.Context, who domain.Staff, class domain.Class, m domain.Member) (work Work, err error) {
	err = c.CheckReach(ctx, who, domain.Help, m)
	if err != nil && !errors.Is(err, ErrOutOfReach) {
		return work, err
	}
	work.InReach = err == nil
	hidden := func(lesson string) bool {
		if lesson == "" || lesson == (domain.Scope{}).String() { // the lab, in a scope or in a fact
			return !work.InReach
		}
		return !slices.Contains(class.Lessons, lesson)
	}
	work.Progress, err = c.store.MemberProgress(ctx, m.ID)
	maps.DeleteFunc(work.Progress, func(lesson string, _ lessons.Progress) bool { return hidden(lesson) })
	if err != nil || m.Left() {
		return work, err
	}
	work.Logs, err = c.store.LogSizes(ctx, m.Student)
	maps.DeleteFunc(work.Logs, func(scope domain.Scope, _ int) bool { return hidden(scope.Lesson) })
	return work, err
}
