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
	Lessons     []string
}

// Member is a student as their instructor knows them.
type Member struct {
	ID       int
	Student  string
	Name     string
	JoinedAt time.Time
}

// Join adds a student to a class that has fewer than limit members. For one who
// is already in it, even if it is closed or full, it only changes the name.
func (s *Store) Join(ctx context.Context, student, code, name string, limit int) error {
	return s.writeFor(ctx, "joining a class", student, func(t *transaction) {
		var member, size int
		t.get(&member, `UPDATE members SET name = ? WHERE class = ? AND student = ? RETURNING id`, name, code, student)
		if member != 0 {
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
		t.exec(`INSERT INTO members (class, student, name, joined_at) VALUES (?, ?, ?, ?)`, code, student, name, s.now().Unix())
	})
}

// Leave takes a student out of a class. They keep their progress, and count as
// seen now, so that it does not expire the moment that it becomes anonymous.
func (s *Store) Leave(ctx context.Context, student, code string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "leaving a class", func(t *transaction) {
		t.exec(`DELETE FROM members WHERE class = ? AND student = ?`, code, student)
		t.exec(`UPDATE students SET seen_at = ? WHERE id = ?`, s.now().Unix(), student)
	})
}

// Memberships lists a student's classes, the last joined first.
func (s *Store) Memberships(ctx context.Context, student string) (all []Membership, err error) {
	err = s.each(ctx, "reading a student's classes", func(rows *sql.Rows) error {
		var m Membership
		var lessons []byte
		if err := rows.Scan(&m.ClassName, &m.ClassCode, &m.DisplayName, &lessons); err != nil {
			return err
		}
		err := json.Unmarshal(lessons, &m.Lessons)
		all = append(all, m)
		return err
	}, `SELECT classes.name, code, members.name, lessons FROM members JOIN classes ON code = class
		WHERE student = ? ORDER BY id DESC`, student)
	return all, err
}

// Members lists a class's students in the order that they joined.
func (s *Store) Members(ctx context.Context, code string) (all []Member, err error) {
	err = s.each(ctx, "reading a class's members", func(rows *sql.Rows) error {
		var m Member
		var joined int64
		err := rows.Scan(&m.ID, &m.Student, &m.Name, &joined)
		m.JoinedAt = time.Unix(joined, 0)
		all = append(all, m)
		return err
	}, `SELECT id, student, name, joined_at FROM members WHERE class = ? ORDER BY id`, code)
	return all, err
}
