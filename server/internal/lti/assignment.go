package lti

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/lessons/grading"
	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
)

const (
	defaultPoints = 10
	// A launch reads its line item if that was not done within lineItemLife, and waits for it
	// no longer than launchPatience.
	lineItemLife   = time.Minute
	launchPatience = 5 * time.Second
)

// lineItem is a column of a platform's gradebook.
type lineItem struct {
	Label   string  `json:"label"`
	Maximum float64 `json:"scoreMaximum"`
	End     string  `json:"endDateTime"`
}

// assign keeps the assignment of a launch's link in step with the platform.
func (t *Tool) assign(ctx context.Context, l Launch, who store.Admission, lesson *lessons.Lesson) error {
	c := l.claims
	link, err := t.store.PlatformLink(ctx, who.Class, string(c.Link.ID))
	if err != nil || (link.Assignment == "" && len(lesson.Exercises) == 0) {
		return err
	}
	said := domain.PlatformLink{
		Class: who.Class, Resource: string(c.Link.ID), Platform: l.platform.ID, LineItem: c.Grades.LineItem, ReadScope: readScope(c.Grades.Scope),
	}
	var item *lineItem
	if now := t.store.Now(); said.ReadScope != "" && (who.Staff != "" || now.Sub(link.ReadAt) > lineItemLife) {
		limited, cancel := context.WithTimeout(ctx, launchPatience)
		defer cancel()
		item, said.ReadAt = t.readLineItem(limited, said), now
	}
	// A teacher's date is the class's, and so is having none. A student's may be their own.
	dateIsShared := who.Staff != "" && (item != nil || said.ReadScope == "")
	var shared time.Time
	var dated bool
	err = t.changeLink(ctx, said.Class, said.Resource, func(link *domain.PlatformLink, a *grading.Assignment) {
		link.Platform, link.LineItem, link.ReadScope, link.ReadAt = said.Platform, said.LineItem, said.ReadScope, cmp.Or(said.ReadAt, link.ReadAt)
		if a.Title == "" {
			a.Title = cmp.Or(fitName(string(c.Link.Title)), fitName(cmp.Or(item, &lineItem{}).Label), fitName(lesson.Text(l.Language()).Title.Plain()))
		}
		followLesson(link, a, lesson, strings.Split(c.parameter(togetherParameter), ","))
		dated = followLineItem(link, a, item)
		shared = link.Due
		if !dated && (dateIsShared || link.Due.IsZero()) {
			followDue(link, a, c.due())
		}
	})
	if err == nil && (dated || dateIsShared) {
		err = t.store.ShareDue(ctx, said.Class, said.Resource)
	}
	if err != nil || roleOf(c.Roles) != domain.Student {
		return err
	}
	return t.keepOwnDue(ctx, said, who.Student, c, shared)
}

func readScope(granted []string) string {
	for _, scope := range []string{readLineItemScope, lineItemScope} {
		if slices.Contains(granted, scope) {
			return scope
		}
	}
	return ""
}

// readLineItem returns nil if it cannot. The assignment works without it.
func (t *Tool) readLineItem(ctx context.Context, link domain.PlatformLink) *lineItem {
	var item lineItem
	r := request{method: http.MethodGet, url: link.LineItem, accept: "application/vnd.ims.lis.v2.lineitem+json"}
	if _, err := t.callService(ctx, link.Platform, link.ReadScope, r, &item); err != nil {
		slog.Warn("a platform's line item could not be read", "platform", link.Platform, "error", err)
		return nil
	}
	return &item
}

// refreshLink notices a date that was moved on the platform while nobody opened the link.
func (t *Tool) refreshLink(ctx context.Context, stale domain.PlatformLink) error {
	item := t.readLineItem(ctx, stale)
	return insist(ctx, func() error {
		var dated bool
		err := t.changeLink(ctx, stale.Class, stale.Resource, func(link *domain.PlatformLink, a *grading.Assignment) {
			link.ReadAt, dated = t.store.Now(), followLineItem(link, a, item)
		})
		if err != nil || !dated {
			return err
		}
		return t.store.ShareDue(ctx, stale.Class, stale.Resource)
	})
}

// changeLink stores what change makes of a link and its assignment. For a link that is not
// stored, it is given new ones, which are kept only if it gives them exercises.
func (t *Tool) changeLink(ctx context.Context, class, resource string, change func(*domain.PlatformLink, *grading.Assignment)) error {
	t.linking.Lock()
	defer t.linking.Unlock()
	stored, linkErr := t.store.PlatformLink(ctx, class, resource)
	all, err := t.store.Assignments(ctx, class)
	if err := errors.Join(linkErr, err); err != nil {
		return err
	}
	a := grading.Assignment{ID: identity.NewToken()[:12], Class: class, Due: grading.NoDue, Points: defaultPoints}
	if i := slices.IndexFunc(all, func(a grading.Assignment) bool { return a.ID == stored.Assignment }); i >= 0 {
		a = all[i]
	}
	link := stored
	link.Assignment, link.Class, link.Resource = a.ID, class, resource
	change(&link, &a)
	switch {
	case link == stored, len(a.Tasks) == 0:
		return nil
	case link.Lesson == stored.Lesson && link.Points == stored.Points && link.Due.Equal(stored.Due):
		return t.store.SaveLink(ctx, link, nil)
	case stored.Assignment == "":
		a.Title = freeTitle(a.Title, all)
	}
	return t.store.SaveLink(ctx, link, &a)
}

// freeTitle numbers a title that the class has already.
func freeTitle(wanted string, others []grading.Assignment) string {
	title := wanted
	for n := 2; domain.ReservedTitle(title) || slices.ContainsFunc(others, func(a grading.Assignment) bool { return a.Title == title }); n++ {
		number := fmt.Sprintf(" (%d)", n)
		title = fitText(wanted, domain.MaxName-len(number)) + number
	}
	return title
}

// followLesson gives the assignment the lesson that its link now opens. The lessons that were
// picked together with it stay, because Open edX shows all those under one link and one mark.
func followLesson(link *domain.PlatformLink, a *grading.Assignment, lesson *lessons.Lesson, together []string) {
	if link.Lesson == lesson.ID || len(lesson.Exercises) == 0 {
		return
	}
	link.Lesson = lesson.ID
	a.Tasks = slices.DeleteFunc(a.Tasks, func(task grading.Task) bool {
		return task.Lesson != lesson.ID && !slices.Contains(together, task.Lesson)
	})
	if !slices.Contains(a.Lessons(), lesson.ID) {
		a.Tasks = append(a.Tasks, grading.TasksOf(lesson)...)
	}
}

// followLineItem reports whether the item, which may be nil, has a due time. A maximum that
// an assignment cannot have is left out, and the platform scales the marks to it.
func followLineItem(link *domain.PlatformLink, a *grading.Assignment, item *lineItem) (dated bool) {
	if item == nil {
		return false
	}
	if points := grading.Round(item.Maximum); points != link.Points && points > 0 && points <= domain.MaxPoints {
		link.Points, a.Points = points, points
	}
	due := parseTime(item.End)
	if !due.IsZero() {
		followDue(link, a, due)
	}
	return !due.IsZero()
}

// followDue takes the zero time for none.
func followDue(link *domain.PlatformLink, a *grading.Assignment, due time.Time) {
	if !due.Equal(link.Due) {
		link.Due, a.Due = due, cmp.Or(due, grading.NoDue).In(a.Due.Location())
	}
}

// keepOwnDue stores a student's due time unless it is the one that the class was known to
// share, which they then follow when it moves.
func (t *Tool) keepOwnDue(ctx context.Context, link domain.PlatformLink, student string, c claims, shared time.Time) error {
	link, err := t.store.PlatformLink(ctx, link.Class, link.Resource)
	if err != nil {
		return err
	}
	own := c.due()
	switch {
	case own.Equal(shared):
		own = time.Time{}
	case c.hasNoDue():
		own = grading.NoDue
	}
	return t.store.SetPlatformDue(ctx, link.Assignment, student, own)
}
