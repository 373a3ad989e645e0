package store

import (
	"context"
	"database/sql"

	"tempano/server/domain"
)

// SetExpected replaces a class's roster.
func (s *Store) SetExpected(ctx context.Context, code string, roster []domain.Expected) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "saving a roster", func(t *transaction) {
		t.exec(`DELETE FROM rosters WHERE class = ?`, code)
		for i, entry := range roster {
			t.exec(`INSERT INTO rosters VALUES (?, ?, ?, ?, ?)`, code, i, entry.StudentID, entry.Name, entry.Subject)
			if entry.StudentID != "" && entry.Subject == "" {
				t.exec(`UPDATE classes SET asks_id = TRUE WHERE code = ? AND NOT asks_id`, code)
			}
		}
	})
}

// Expected returns a class's roster, in the order of its file.
func (s *Store) Expected(ctx context.Context, code string) (roster []domain.Expected, err error) {
	err = s.each(ctx, "reading a roster", func(rows *sql.Rows) error {
		var entry domain.Expected
		err := rows.Scan(&entry.StudentID, &entry.Name, &entry.Subject)
		roster = append(roster, entry)
		return err
	}, `SELECT student_id, name, subject FROM rosters WHERE class = ? ORDER BY position`, code)
	return roster, err
}

// SetStudentID gives a member a student id that they cannot replace. With an empty
// one, they can type their own again.
func (s *Store) SetStudentID(ctx context.Context, member int, studentID string) error {
	return s.write(ctx, "changing a student id", func(t *transaction) {
		t.exec(`UPDATE members SET student_id = ?1, id_given = ?1 <> '', kept_apart = kept_apart AND student_id = ?1 WHERE id = ?2`, studentID, member)
	})
}

// KeepApart records that members who share a student id are different people.
func (s *Store) KeepApart(ctx context.Context, members ...int) error {
	return s.write(ctx, "keeping members apart", func(t *transaction) {
		for _, member := range members {
			t.exec(`UPDATE members SET kept_apart = TRUE WHERE id = ?`, member)
		}
	})
}
