package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"
)

// Why a student cannot join a class.
var (
	ErrClassClosed = errors.New("the class is closed")
	ErrClassFull   = errors.New("the class is full")
)

// Membership is a class as one of its students knows it.
type Membership struct {
	ClassName   string
	ClassCode   string
	DisplayName string
	StudentID   string
	Lessons     []string
}

// Member is a student as their instructor knows them.
type Member struct {
	ID       int
	Student  string
	Name     string
	JoinedAt time.Time
	// StudentID is the one that the school gave, as the student typed it. It proves nothing.
	StudentID string
	// KeptApart is true once a teacher has said that others with that id are other people.
	KeptApart bool
}

// Join adds a student to a class that has fewer than limit members. For one who
// is already in it, even if it is closed or full, it only changes the name and,
// unless it is empty, the student id.
func (s *Store) Join(ctx context.Context, student, code, name, studentID string, limit int) error {
	return s.writeFor(ctx, "joining a class", student, func(t *transaction) {
		var member, size int
		t.get(&member, `UPDATE members SET name = ? WHERE class = ? AND student = ? RETURNING id`, name, code, student)
		if member != 0 {
			if studentID != "" {
				t.setStudentID(member, studentID)
			}
			return
		}
		var closed sql.NullBool
		t.get(&closed, `SELECT closed FROM classes WHERE code = ?`, code)
		t.get(&size, `SELECT count(*) FROM members WHERE class = ?`, code)
		switch {
		case !closed.Valid:
			t.fail(ErrNoClass)
		case closed.Bool:
			t.fail(ErrClassClosed)
		case size >= limit:
			t.fail(ErrClassFull)
		}
		t.exec(`INSERT INTO members (class, student, name, joined_at, student_id) VALUES (?, ?, ?, ?, ?)`, code, student, name, s.now().Unix(), studentID)
		t.exec(`DELETE FROM removals WHERE class = ? AND student = ?`, code, student)
	})
}

// Leave takes a student out of a class. They keep their progress, and count as
// seen now, so that it does not expire the moment that it becomes anonymous. If
// removed is true, they did not ask to leave, and Removals will tell them.
func (s *Store) Leave(ctx context.Context, student, code string, removed bool) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "leaving a class", func(t *transaction) {
		if removed {
			t.exec(`INSERT OR IGNORE INTO removals SELECT student, class FROM members WHERE class = ? AND student = ?`, code, student)
		}
		t.exec(`DELETE FROM members WHERE class = ? AND student = ?`, code, student)
		t.exec(`UPDATE students SET seen_at = ? WHERE id = ?`, s.now().Unix(), student)
	})
}

// Removals names the classes that a student was removed from, and is not in again.
func (s *Store) Removals(ctx context.Context, student string) (names []string, err error) {
	err = s.each(ctx, "reading a student's removals", func(rows *sql.Rows) error {
		var name string
		err := rows.Scan(&name)
		names = append(names, name)
		return err
	}, `SELECT name FROM removals JOIN classes ON code = class
		WHERE student = ?1 AND class NOT IN (SELECT class FROM members WHERE student = ?1)`, student)
	return names, err
}

// ForgetRemovals empties a student's Removals.
func (s *Store) ForgetRemovals(ctx context.Context, student string) error {
	return s.write(ctx, "forgetting removals", func(t *transaction) { t.exec(`DELETE FROM removals WHERE student = ?`, student) })
}

// Memberships lists a student's classes, the last joined first.
func (s *Store) Memberships(ctx context.Context, student string) (all []Membership, err error) {
	err = s.each(ctx, "reading a student's classes", func(rows *sql.Rows) error {
		var m Membership
		var lessons []byte
		if err := rows.Scan(&m.ClassName, &m.ClassCode, &m.DisplayName, &m.StudentID, &lessons); err != nil {
			return err
		}
		err := json.Unmarshal(lessons, &m.Lessons)
		all = append(all, m)
		return err
	}, `SELECT classes.name, code, members.name, student_id, lessons FROM members JOIN classes ON code = class
		WHERE student = ? ORDER BY id DESC`, student)
	return all, err
}

// Members lists a class's students in the order that they joined.
func (s *Store) Members(ctx context.Context, code string) (all []Member, err error) {
	err = s.each(ctx, "reading a class's members", func(rows *sql.Rows) error {
		var m Member
		var joined int64
		err := rows.Scan(&m.ID, &m.Student, &m.Name, &joined, &m.StudentID, &m.KeptApart)
		m.JoinedAt = time.Unix(joined, 0)
		all = append(all, m)
		return err
	}, `SELECT id, student, name, joined_at, student_id, kept_apart FROM members WHERE class = ? ORDER BY id`, code)
	return all, err
}
