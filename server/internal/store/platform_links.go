package store

import (
	"context"
	"database/sql"
	"time"

	"tempano/lessons/grading"
	"tempano/server/domain"
)

// PlatformLink returns the zero value for a link that is no assignment.
func (s *Store) PlatformLink(ctx context.Context, class, resource string) (domain.PlatformLink, error) {
	found, err := s.platformLinks(ctx, `class = ? AND resource = ?`, class, resource)
	if len(found) == 0 {
		return domain.PlatformLink{}, err
	}
	return found[0], err
}

// ChangedLinks lists the links whose marks may differ from their scores.
func (s *Store) ChangedLinks(ctx context.Context) ([]domain.PlatformLink, error) {
	return s.platformLinks(ctx, `changes <> queued`)
}

// StaleLinks lists a platform's links whose line item was last asked for before one time,
// in the courses that were launched since another.
func (s *Store) StaleLinks(ctx context.Context, platform int, readBefore, launchedSince time.Time) ([]domain.PlatformLink, error) {
	return s.platformLinks(ctx, `platform = ? AND read_scope <> '' AND read_ns < ? AND class IN (SELECT class FROM platform_courses WHERE launched_at > ?)`,
		platform, readBefore.UnixNano(), launchedSince.Unix())
}

func (s *Store) platformLinks(ctx context.Context, condition string, args ...any) (all []domain.PlatformLink, err error) {
	err = s.each(ctx, "reading a platform's links", func(rows *sql.Rows) error {
		var l domain.PlatformLink
		err := rows.Scan(&l.Assignment, &l.Class, &l.Resource, &l.Platform, &l.LineItem, &l.ReadScope, &l.Lesson, &l.Points, moment{&l.Due}, moment{&l.ReadAt}, &l.Changes)
		all = append(all, l)
		return err
	}, `SELECT assignment, class, resource, ifnull(platform, 0), line_item, read_scope, lesson, points, due_ns, read_ns, changes
		FROM platform_links WHERE `+condition, args...)
	return all, err
}

// SaveLink stores a link and, unless it is nil, its assignment. If the link has another
// line item than before, every score is sent there.
func (s *Store) SaveLink(ctx context.Context, l domain.PlatformLink, a *grading.Assignment) error {
	return s.write(ctx, "saving a platform's link", func(t *transaction) {
		if a != nil {
			t.saveAssignment(*a)
		}
		t.resend(s.now(), `assignment IN (SELECT assignment FROM platform_links WHERE assignment = ?2 AND line_item <> ?3)`, l.Assignment, l.LineItem)
		t.exec(`INSERT INTO platform_links (assignment, class, resource, platform, line_item, read_scope, lesson, points, due_ns, read_ns)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (assignment) DO UPDATE
			SET platform = ?4, line_item = ?5, read_scope = ?6, lesson = ?7, points = ?8, due_ns = ?9, read_ns = ?10`,
			l.Assignment, l.Class, l.Resource, l.Platform, l.LineItem, l.ReadScope, l.Lesson, l.Points, moment{&l.Due}, moment{&l.ReadAt})
	})
}

// SetPlatformDue stores the due time that a platform gives one student. The zero time
// leaves them with the assignment's.
func (s *Store) SetPlatformDue(ctx context.Context, assignment, student string, due time.Time) error {
	return s.write(ctx, "saving a student's due time", func(t *transaction) {
		var stored time.Time
		t.get(moment{&stored}, `SELECT due_ns FROM platform_dues WHERE assignment = ? AND student = ?`, assignment, student)
		if stored.Equal(due) {
			return
		}
		t.exec(`DELETE FROM platform_dues WHERE assignment = ? AND student = ?`, assignment, student)
		if !due.IsZero() {
			t.exec(`INSERT INTO platform_dues VALUES (?, ?, ?)`, assignment, student, due.UnixNano())
		}
		t.marksChanged(assignment)
	})
}

// ShareDue is for when a link's due time is known to be the class's. Students who were given
// that same time as their own follow the class from now on.
func (s *Store) ShareDue(ctx context.Context, class, resource string) error {
	return s.write(ctx, "sharing a due time", func(t *transaction) {
		var assignment string
		t.get(&assignment, `DELETE FROM platform_dues WHERE (assignment, due_ns) IN (
			SELECT assignment, due_ns FROM platform_links WHERE class = ? AND resource = ?) RETURNING assignment`, class, resource)
		t.marksChanged(assignment)
	})
}

// marksChanged belongs in every write that may change a mark, so that the new mark is sent
// to its platform even if the server stops right after the commit.
func (t *transaction) marksChanged(assignment string) {
	t.exec(`UPDATE platform_links SET changes = changes + 1 WHERE assignment = ?`, assignment)
}

// workChanged is marksChanged for each of a student's assignments that has an exercise.
func (t *transaction) workChanged(student, lesson, item string) {
	t.exec(`UPDATE platform_links SET changes = changes + 1 WHERE class IN (SELECT class FROM members WHERE student = ?1)
		AND EXISTS (SELECT 1 FROM tasks WHERE assignment = platform_links.assignment AND lesson = ?2 AND item = ?3)`, student, lesson, item)
}
