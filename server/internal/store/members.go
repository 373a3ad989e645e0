package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"tempano/server/domain"
)

// Join adds a student to a class that is open and has fewer than limit members. One
// who left gets their row back. For one who is in it, even if it is closed, Join only
// changes the name and the student id, unless that is empty or they were given one.
func (s *Store) Join(ctx context.Context, student, code, name, studentID string, limit int) error {
	return s.writeFor(ctx, "joining a class", student, func(t *transaction) {
		var closed, inside sql.NullBool
		var size int
		t.get(&closed, `SELECT closed FROM classes WHERE code = ?`, code)
		t.get(&inside, `SELECT left_ns IS NULL FROM members WHERE class = ? AND student = ?`, code, student)
		t.get(&size, `SELECT count(*) FROM members WHERE class = ?`, code)
		switch {
		case !closed.Valid:
			t.fail(domain.ErrNoClass)
		case closed.Bool && !inside.Bool:
			t.fail(domain.ErrClassClosed)
		case inside.Valid:
			t.exec(`UPDATE members SET name = ?, left_ns = NULL WHERE class = ? AND student = ?`, name, code, student)
			t.exec(`UPDATE members SET student_id = ?1, kept_apart = FALSE
				WHERE class = ?2 AND student = ?3 AND NOT id_given AND ?1 NOT IN ('', student_id)`, studentID, code, student)
		case size >= limit:
			t.fail(domain.ErrClassFull)
		default:
			t.exec(`INSERT INTO members (class, student, name, joined_at, student_id) VALUES (?, ?, ?, ?, ?)`, code, student, name, s.now().Unix(), studentID)
			t.exec(`DELETE FROM removals WHERE class = ? AND student = ?`, code, student)
		}
	})
}

// Leave records that a student has left a class. The class keeps their row, and
// the progress that they had by then.
func (s *Store) Leave(ctx context.Context, student, code string) error {
	return s.write(ctx, "leaving a class", func(t *transaction) {
		t.exec(`UPDATE members SET left_ns = ? WHERE class = ? AND student = ? AND left_ns IS NULL`, s.now().UnixNano(), code, student)
	})
}

// Remove deletes a member's row, and Removals tells them unless they had left. They
// keep their progress, and count as seen now, so that it does not expire the moment
// that it becomes anonymous.
func (s *Store) Remove(ctx context.Context, student, code string) error {
	defer s.unscrubbed.Store(true)
	return s.write(ctx, "removing a member", func(t *transaction) {
		t.exec(`INSERT OR IGNORE INTO removals SELECT student, class FROM members WHERE class = ? AND student = ? AND left_ns IS NULL`, code, student)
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

// ClassesWith lists the codes of the classes that have a row for a student, which
// include those that they left.
func (s *Store) ClassesWith(ctx context.Context, student string) (codes []string, err error) {
	err = s.each(ctx, "listing a student's classes", func(rows *sql.Rows) error {
		var code string
		err := rows.Scan(&code)
		codes = append(codes, code)
		return err
	}, `SELECT class FROM members WHERE student = ?`, student)
	return codes, err
}

// Memberships lists the classes that a student is in, the last joined first.
func (s *Store) Memberships(ctx context.Context, student string) (all []domain.Membership, err error) {
	err = s.each(ctx, "reading a student's classes", func(rows *sql.Rows) error {
		var m domain.Membership
		var lessons []byte
		if err := rows.Scan(&m.ClassName, &m.ClassCode, &m.DisplayName, &m.StudentID, &lessons, &m.FromPlatform); err != nil {
			return err
		}
		err := json.Unmarshal(lessons, &m.Lessons)
		all = append(all, m)
		return err
	}, `SELECT classes.name, code, members.name, student_id, lessons, code IN (SELECT class FROM platform_courses)
		FROM members JOIN classes ON code = class WHERE student = ? AND left_ns IS NULL ORDER BY id DESC`, student)
	return all, err
}

// Members lists a class's students in the order that they joined, with those who left.
func (s *Store) Members(ctx context.Context, code string) (all []domain.Member, err error) {
	err = s.each(ctx, "reading a class's members", func(rows *sql.Rows) error {
		var m domain.Member
		var joined int64
		var left sql.NullInt64
		err := rows.Scan(&m.ID, &m.Student, &m.Name, &joined, &left, &m.StudentID, &m.IDGiven, &m.KeptApart, &m.Subject)
		m.JoinedAt = time.Unix(joined, 0)
		if left.Valid {
			m.LeftAt = time.Unix(0, left.Int64)
		}
		all = append(all, m)
		return err
	}, `SELECT id, student, name, joined_at, left_ns, student_id, id_given, kept_apart, ifnull(subject, '')
		FROM members LEFT JOIN platform_users USING (student) WHERE class = ? ORDER BY id`, code)
	return all, err
}

// mergeMembers prepares a merge. In a class that has both students, the staff keep the
// member that they met first, with the surer student id. It has left only if both had.
func (t *transaction) mergeMembers(old, kept string) {
	t.exec(`UPDATE members AS m SET
			(student_id, id_given) = (SELECT student_id, id_given FROM members WHERE class = m.class AND student IN (?1, ?2)
				ORDER BY id_given DESC, student_id = '', id),
			left_ns = (SELECT left_ns FROM members WHERE class = m.class AND student IN (?1, ?2) ORDER BY left_ns DESC NULLS FIRST)
		WHERE student IN (?1, ?2)`, old, kept)
	t.exec(`DELETE FROM members WHERE student IN (?1, ?2)
		AND id NOT IN (SELECT min(id) FROM members WHERE student IN (?1, ?2) GROUP BY class)`, old, kept)
}
