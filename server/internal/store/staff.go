package store

import (
	"context"
	"database/sql"
	"strings"

	"tempano/server/domain"
)

// AddStaff adds a person, unless one with that id was ever added.
func (s *Store) AddStaff(ctx context.Context, person domain.Staff) error {
	return s.write(ctx, "adding staff", func(t *transaction) {
		var added bool
		t.get(&added, `INSERT INTO staff VALUES (?, ?, ?, FALSE, NULL) ON CONFLICT DO NOTHING RETURNING TRUE`, person.ID, person.Name, person.Role)
		for _, code := range person.Classes {
			if added {
				t.exec(`INSERT INTO class_staff VALUES (?, ?)`, code, person.ID)
			}
		}
	})
}

// AllStaff lists those who were invited and have not been revoked, in the order of their invitations.
func (s *Store) AllStaff(ctx context.Context) ([]domain.Staff, error) {
	return s.staff(ctx, `AND student IS NULL ORDER BY rowid`)
}

// Staff finds a person who has not been revoked.
func (s *Store) Staff(ctx context.Context, id string) (person domain.Staff, found bool, err error) {
	all, err := s.staff(ctx, `AND id = ?`, id)
	if err != nil || len(all) == 0 {
		return domain.Staff{}, false, err
	}
	return all[0], true, nil
}

func (s *Store) staff(ctx context.Context, clause string, args ...any) (all []domain.Staff, err error) {
	err = s.each(ctx, "reading staff", func(rows *sql.Rows) error {
		var person domain.Staff
		var classes sql.NullString
		err := rows.Scan(&person.ID, &person.Name, &person.Role, &person.FromPlatform, &classes)
		person.Classes = strings.Fields(classes.String)
		all = append(all, person)
		return err
	}, `SELECT id, name, role, student IS NOT NULL, (SELECT group_concat(class, ' ') FROM class_staff WHERE class_staff.staff = id)
		FROM staff WHERE NOT revoked `+clause, args...)
	return all, err
}

// RevokeStaff ends all that a person may do. Their classes stay.
func (s *Store) RevokeStaff(ctx context.Context, id string) error {
	return s.write(ctx, "revoking staff", func(t *transaction) {
		t.exec(`UPDATE staff SET revoked = TRUE WHERE id = ?`, id)
		t.exec(`DELETE FROM staff_keys WHERE staff = ?`, id)
		t.exec(`DELETE FROM sign_ins WHERE staff = ?`, id)
	})
}

// TakeOffClass ends what a person may do in one class.
func (s *Store) TakeOffClass(ctx context.Context, id, code string) error {
	return s.write(ctx, "taking staff off a class", func(t *transaction) {
		t.exec(`DELETE FROM class_staff WHERE class = ? AND staff = ?`, code, id)
	})
}
