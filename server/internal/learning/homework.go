package learning

import (
	"context"
	"slices"

	"tempano/lessons/grading"
	"tempano/server/domain"
)

// Homework reads a student's assignments that have a lesson or, with "" for the
// lesson, all of them.
func (c *Course) Homework(ctx context.Context, student, lesson string) (domain.Homework, error) {
	h := domain.Homework{Module: c.Lessons(), Now: c.store.Now()}
	assignments, err := c.store.StudentAssignments(ctx, student, lesson)
	if err != nil {
		return h, err
	}
	for _, a := range assignments {
		records, err := c.store.Records(ctx, a, student)
		if err != nil {
			return h, err
		}
		h.Standings = append(h.Standings, grading.Assess(a, *records.Of(student)))
	}
	slices.SortStableFunc(h.Standings, func(a, b grading.Standing) int {
		if grading.Overdue(a.Due, h.Now) || grading.Overdue(b.Due, h.Now) {
			return b.Due.Compare(a.Due)
		}
		return a.Due.Compare(b.Due)
	})
	if h.ClassNames, err = c.classNames(ctx, student); err != nil {
		return h, err
	}
	h.Removals, err = c.store.Removals(ctx, student)
	return h, err
}

func (c *Course) classNames(ctx context.Context, student string) (map[string]string, error) {
	memberships, err := c.store.Memberships(ctx, student)
	names := map[string]string{}
	for _, m := range memberships {
		names[m.ClassCode] = m.ClassName
	}
	return names, err
}

// Homework reads the student's assignments that have this lesson, as they stand now.
func (s *Study) Homework(ctx context.Context) (domain.Homework, error) {
	return s.course.Homework(ctx, s.student.ID, s.Lesson.ID)
}
