package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tempano/server/domain"
)

// CreateClass makes an open class for a teacher, or for the owner if teacher is "",
// and returns its code. A request that has made one already gets the same code.
func (s *Store) CreateClass(ctx context.Context, class domain.Class, teacher, request string) (code string, err error) {
	err = s.write(ctx, "creating a class", func(t *transaction) {
		t.get(&code, `SELECT code FROM classes WHERE request = ?`, request)
		for code == "" && t.err == nil {
			t.get(&code, `INSERT INTO classes VALUES (?, ?, ?, FALSE, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING code`,
				domain.NewClassCode(), class.Name, jsonList(class.Lessons), s.now().Unix(), request, class.AsksID)
		}
		if teacher != "" {
			t.exec(`INSERT OR IGNORE INTO class_staff VALUES (?, ?)`, code, teacher)
		}
	})
	return code, err
}

func jsonList(items []string) string {
	list, _ := json.Marshal(items) // strings always marshal
	return string(list)
}

// Class finds a class by its code, in any case and with any spaces or hyphens.
func (s *Store) Class(ctx context.Context, code string) (domain.Class, error) {
	found, err := s.classes(ctx, `WHERE code = ?`, domain.CleanClassCode(code))
	if err != nil {
		return domain.Class{}, err
	}
	if len(found) == 0 {
		return domain.Class{}, domain.ErrNoClass
	}
	return found[0], nil
}

// Classes lists every class, newest first.
func (s *Store) Classes(ctx context.Context) ([]domain.Class, error) {
	return s.classes(ctx, `ORDER BY created_at DESC, rowid DESC`)
}

func (s *Store) classes(ctx context.Context, clause string, args ...any) (all []domain.Class, err error) {
	err = s.each(ctx, "reading classes", func(rows *sql.Rows) error {
		var class domain.Class
		var lessons []byte
		if err := rows.Scan(&class.Code, &class.Name, &lessons, &class.Closed, &class.AsksID, &class.Size, &class.FromPlatform); err != nil {
			return err
		}
		err := json.Unmarshal(lessons, &class.Lessons)
		all = append(all, class)
		return err
	}, `SELECT code, name, lessons, closed, asks_id, (SELECT count(*) FROM members WHERE class = code),
		code IN (SELECT class FROM platform_courses) FROM classes `+clause, args...)
	return all, err
}

// EditClass changes a class's name, its lessons and whether it asks for ids.
func (s *Store) EditClass(ctx context.Context, class domain.Class) error {
	return s.write(ctx, "editing a class", func(t *transaction) {
		t.exec(`UPDATE classes SET name = ?, lessons = ?, asks_id = ? WHERE code = ?`, class.Name, jsonList(class.Lessons), class.AsksID, class.Code)
	})
}

// SetClosed closes or reopens joining.
func (s *Store) SetClosed(ctx context.Context, code string, closed bool) error {
	return s.write(ctx, "opening or closing a class", func(t *transaction) {
		t.exec(`UPDATE classes SET closed = ? WHERE code = ?`, closed, code)
	})
}

// OnlyIn lists the students who are in a class, and of whom no other keeps a row.
func (s *Store) OnlyIn(ctx context.Context, code string) (students []string, err error) {
	err = s.each(ctx, "listing a class's students", func(rows *sql.Rows) error {
		var student string
		err := rows.Scan(&student)
		students = append(students, student)
		return err
	}, `SELECT student FROM members AS m WHERE class = ? AND left_ns IS NULL
		AND NOT EXISTS (SELECT 1 FROM members WHERE student = m.student AND class <> m.class)`, code)
	return students, err
}

// DeleteClass deletes a class, its assignments, its assistants, the staff that its platform
// gave it and its list of members.
// As with Remove, they keep their progress and count as seen now.
func (s *Store) DeleteClass(ctx context.Context, code string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "deleting a class", func(t *transaction) {
		t.exec(`DELETE FROM staff WHERE (role = ? OR student IS NOT NULL) AND id IN (SELECT staff FROM class_staff WHERE class = ?)`, domain.Assistant, code)
		t.exec(`UPDATE students SET seen_at = ? WHERE id IN (SELECT student FROM members WHERE class = ?)`, s.now().Unix(), code)
		t.exec(`DELETE FROM classes WHERE code = ?`, code)
	})
}
