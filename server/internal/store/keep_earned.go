package store

import (
	"context"
	"errors"
	"fmt"

	"tempano/lessons"
)

// gradedStudents selects, in the replaced database, the members of classes that
// have assignments.
const gradedStudents = `(SELECT student FROM replaced.members WHERE class IN (SELECT class FROM replaced.assignments))`

// KeepEarned copies into a restored backup what it would otherwise take from
// students: the classes that have assignments, with their staff, members and
// marks, as the database at path has them. Logs stay as they are in the backup.
func (s *Store) KeepEarned(ctx context.Context, path string) (err error) {
	// The writer has one connection, so the transaction below sees what is attached.
	if _, err := s.writer.ExecContext(ctx, `ATTACH ? AS replaced`, path); err != nil {
		return wrap("opening the replaced database", err)
	}
	defer func() {
		_, detached := s.writer.ExecContext(ctx, `DETACH replaced`)
		err = errors.Join(err, detached)
	}()
	return s.write(ctx, "keeping the marks already earned", func(t *transaction) {
		var graded bool
		var ours, theirs int
		t.get(&graded, `SELECT TRUE FROM replaced.sqlite_schema WHERE name = 'assignments'`)
		t.get(&ours, `PRAGMA main.user_version`)
		t.get(&theirs, `PRAGMA replaced.user_version`)
		switch {
		case !graded:
		case ours != theirs:
			t.fail(fmt.Errorf("the replaced database has schema %d, and not %d", theirs, ours))
		default:
			t.copyGradedPeople()
			t.copyGradebooks()
		}
	})
}

func (t *transaction) copyGradedPeople() {
	t.exec(`INSERT OR IGNORE INTO main.classes SELECT * FROM replaced.classes WHERE code IN (SELECT class FROM replaced.assignments)`)
	t.exec(`INSERT OR IGNORE INTO main.students SELECT * FROM replaced.students WHERE id IN ` + gradedStudents)
	t.exec(`REPLACE INTO main.tokens SELECT * FROM replaced.tokens WHERE student IN ` + gradedStudents)
	t.exec(`INSERT INTO main.members (class, student, name, joined_at, student_id, kept_apart)
		SELECT class, student, name, joined_at, student_id, kept_apart FROM replaced.members
		WHERE class IN (SELECT class FROM replaced.assignments) ORDER BY id
		ON CONFLICT (class, student) DO UPDATE SET student_id = excluded.student_id`)
	// A key that was revoked or replaced since the backup must not work again.
	t.exec(`INSERT INTO main.staff SELECT * FROM replaced.staff WHERE TRUE ON CONFLICT DO UPDATE SET revoked = excluded.revoked`)
	t.exec(`DELETE FROM main.sign_ins WHERE staff IN (SELECT id FROM replaced.staff)`)
	t.exec(`DELETE FROM main.staff_keys WHERE staff IN (SELECT id FROM replaced.staff)`)
	t.exec(`INSERT INTO main.staff_keys SELECT * FROM replaced.staff_keys`)
	t.exec(`INSERT OR IGNORE INTO main.class_staff SELECT * FROM replaced.class_staff WHERE class IN (SELECT code FROM main.classes)`)
}

func (t *transaction) copyGradebooks() {
	t.exec(`REPLACE INTO main.assignments SELECT * FROM replaced.assignments ORDER BY rowid`)
	t.exec(`REPLACE INTO main.tasks SELECT * FROM replaced.tasks`)
	for _, table := range []string{"extensions", "overrides", "reviews"} {
		t.exec(`REPLACE INTO main.` + table + ` SELECT * FROM replaced.` + table + ` WHERE student IN ` + gradedStudents)
	}
	const assigned = ` INTO main.marks SELECT * FROM replaced.marks
		WHERE student IN ` + gradedStudents + ` AND (lesson, item) IN (SELECT lesson, item FROM replaced.tasks) AND kind IN (?, ?, ?, ?)`
	t.exec(`INSERT OR IGNORE`+assigned, lessons.Done, lessons.Unaided, lessons.Revealed, lessons.ModelSeen)
	t.exec(`REPLACE`+assigned, lessons.Written, lessons.WrittenUnaided, lessons.WrittenOnTime, lessons.Code)
}
