package store

import (
	"context"
	"database/sql"
	"time"
	_ "time/tzdata" // the server's machine may have no time zones

	"tempano/lessons/grading"
	"tempano/server/domain"
)

// Now is the clock by which work is timed.
func (s *Store) Now() time.Time { return s.now() }

// SaveAssignment adds an assignment, or replaces the one with its id. If its points
// change, each override keeps its share of them.
func (s *Store) SaveAssignment(ctx context.Context, a grading.Assignment) error {
	return s.write(ctx, "saving an assignment", func(t *transaction) { t.saveAssignment(a) })
}

func (t *transaction) saveAssignment(a grading.Assignment) {
	var taken bool
	t.get(&taken, `SELECT TRUE FROM assignments WHERE class = ? AND title = ? AND id <> ?`, a.Class, a.Title, a.ID)
	if taken {
		t.fail(domain.ErrTitleTaken)
	}
	t.exec(`UPDATE overrides SET points = overrides.points * ?2 / a.points FROM assignments AS a
		WHERE a.id = ?1 AND assignment = ?1 AND a.points <> ?2`, a.ID, a.Points)
	t.exec(`INSERT INTO assignments VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE
		SET title = ?3, due_ns = ?4, zone = ?5, points = ?6, withhold = ?7, late_percent = ?8`,
		a.ID, a.Class, a.Title, a.Due.UnixNano(), a.Due.Location().String(), a.Points, a.Withhold, a.LatePercent)
	t.exec(`DELETE FROM tasks WHERE assignment = ?`, a.ID)
	for i, task := range a.Tasks {
		t.exec(`INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?)`, a.ID, task.Lesson, task.Exercise, i, task.Weight, task.Excused)
	}
	t.marksChanged(a.ID)
}

// DeleteAssignment deletes an assignment, and what staff have said of its students.
func (s *Store) DeleteAssignment(ctx context.Context, id string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "deleting an assignment", func(t *transaction) { t.exec(`DELETE FROM assignments WHERE id = ?`, id) })
}

// Assignments lists a class's assignments, in the order that they were made.
func (s *Store) Assignments(ctx context.Context, code string) ([]grading.Assignment, error) {
	return s.assignments(ctx, `class = ?`, code)
}

// StudentAssignments lists those of all of a student's classes that have a lesson
// or, with "" for the lesson, all of them.
func (s *Store) StudentAssignments(ctx context.Context, student, lesson string) ([]grading.Assignment, error) {
	return s.assignments(ctx, `class IN (SELECT class FROM members WHERE student = ?1 AND left_ns IS NULL)
		AND (?2 = '' OR id IN (SELECT assignment FROM tasks WHERE lesson = ?2))`, student, lesson)
}

func (s *Store) assignments(ctx context.Context, condition string, args ...any) (all []grading.Assignment, err error) {
	err = s.each(ctx, "reading assignments", func(rows *sql.Rows) error {
		var a grading.Assignment
		var task grading.Task
		var due int64
		var zone string
		err := rows.Scan(&a.ID, &a.Class, &a.Title, &due, &zone, &a.Points, &a.Withhold, &a.LatePercent,
			&task.Lesson, &task.Exercise, &task.Weight, &task.Excused)
		if err != nil {
			return err
		}
		if len(all) == 0 || all[len(all)-1].ID != a.ID {
			a.Due, err = inZone(due, zone)
			all = append(all, a)
		}
		last := &all[len(all)-1]
		last.Tasks = append(last.Tasks, task)
		return err
	}, `SELECT id, class, title, due_ns, zone, points, withhold, late_percent, lesson, item, weight, excused
		FROM assignments JOIN tasks ON assignment = id WHERE `+condition+` ORDER BY assignments.rowid, position`, args...)
	return all, err
}

func inZone(nanos int64, zone string) (time.Time, error) {
	location, err := time.LoadLocation(zone)
	if err != nil {
		return time.Time{}, err
	}
	return time.Unix(0, nanos).In(location), nil
}

// Terms reads a student's terms in a lesson, at a moment. An assignment withholds
// solutions until its due time and its last extension have passed. It withholds them
// from its class, from those who left it, and from visitors in no class, whom any
// member could pose as.
func (s *Store) Terms(ctx context.Context, student, lesson string, at time.Time) (terms domain.Terms, err error) {
	err = s.each(ctx, "reading a lesson's assignments", func(rows *sql.Rows) error {
		var until, ownDue int64
		var id, zone string
		var withhold, member bool
		if err := rows.Scan(&id, &withhold, &zone, &until, &ownDue, &member); err != nil {
			return err
		}
		terms.Graded = terms.Graded || member
		if member && !grading.Overdue(time.Unix(0, ownDue), at) {
			terms.NotYetDue = append(terms.NotYetDue, id)
		}
		end := time.Unix(0, until)
		if !withhold || grading.Overdue(end, at) || end.Before(terms.WithheldUntil) {
			return nil
		}
		var err error
		terms.WithheldUntil, err = inZone(until, zone)
		return err
	}, `SELECT id, withhold AND (EXISTS (SELECT 1 FROM members WHERE class = a.class AND student = ?1)
				OR NOT EXISTS (SELECT 1 FROM members WHERE student = ?1 AND left_ns IS NULL)), zone,
			max(due_ns, (SELECT ifnull(max(due_ns), 0) FROM extensions JOIN members USING (student) WHERE assignment = a.id AND class = a.class),
				(SELECT ifnull(max(due_ns), 0) FROM platform_dues JOIN members USING (student) WHERE assignment = a.id AND class = a.class)),
			max(ifnull((SELECT due_ns FROM platform_dues WHERE assignment = a.id AND student = ?1), due_ns),
				ifnull((SELECT due_ns FROM extensions WHERE assignment = a.id AND student = ?1), 0)),
			EXISTS (SELECT 1 FROM members WHERE class = a.class AND student = ?1 AND left_ns IS NULL)
		FROM assignments AS a WHERE id IN (SELECT assignment FROM tasks WHERE lesson = ?2)`, student, lesson)
	return terms, err
}
