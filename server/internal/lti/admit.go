package lti

import (
	"cmp"
	"context"

	"tempano/server/domain"
	"tempano/server/internal/identity"
	"tempano/server/internal/store"
)

// Landing is where a launch leads.
type Landing struct {
	store.Admission
	// Lesson is "" for a link to the playground as a whole.
	Lesson string
}

// Admit puts the person of a launch in their course's class, and makes its link an
// assignment if it has a column in the gradebook.
func (t *Tool) Admit(ctx context.Context, l Launch) (landing Landing, err error) {
	landing.Lesson = l.claims.parameter(lessonParameter)
	lesson, opened := t.course.Lessons().Find(landing.Lesson), []string{landing.Lesson}
	switch {
	case lesson != nil:
	case landing.Lesson != "":
		return landing, refuse(UnknownLesson, landing.Lesson)
	// The student would take their work for graded, and no mark would arrive.
	case l.claims.Grades.LineItem != "":
		return landing, refuse(NoLesson, "")
	default:
		opened = nil
		for _, lesson := range t.course.Lessons() {
			opened = append(opened, lesson.ID)
		}
	}
	if landing.Admission, err = t.enter(ctx, l, opened); err != nil || l.claims.Grades.LineItem == "" {
		return landing, err
	}
	return landing, t.assign(ctx, l, landing.Admission, lesson)
}

func (t *Tool) enter(ctx context.Context, l Launch, lessonIDs []string) (store.Admission, error) {
	c := l.claims
	entrant := domain.Entrant{
		Platform: l.platform, Deployment: string(c.Deployment), Context: string(c.Context.ID), Subject: c.Subject,
		ClassName: cmp.Or(fitName(string(c.Context.Title)), fitName(string(c.Context.Label)), fitName("#"+string(c.Context.ID))),
		RosterURL: c.Roster.URL, Name: c.shownName(c.Subject), StudentID: studentID(c.School.StudentID), Role: roleOf(c.Roles),
	}
	// The id is the hash of a token that nobody is given, so only a launch leads to the record.
	return t.store.Admit(ctx, entrant, lessonIDs, identity.HashToken(identity.NewToken()), t.classSize)
}
