package store

import (
	"context"
	"database/sql"
	"time"

	"tempano/server/domain"
)

// Admission is what a launch leads to.
type Admission struct {
	Student, Class string
	// Staff is the person's id among the class's staff, or "".
	Staff string
}

// Admit finds or makes an entrant's record and their course's class, adds lessons to that
// class, and gives them the role that the platform says and no other. newID is the id of
// a record that has to be made. limit is the most members in a class.
func (s *Store) Admit(ctx context.Context, e domain.Entrant, lessons []string, newID string, limit int) (a Admission, err error) {
	err = s.write(ctx, "admitting a launch", func(t *transaction) {
		now := s.now()
		a.Student = newID
		t.get(&a.Student, `SELECT student FROM platform_users WHERE issuer = ? AND subject = ?`, e.Platform.Issuer, e.Subject)
		t.exec(`INSERT INTO students (id, seen_at) VALUES (?, ?) ON CONFLICT DO UPDATE SET seen_at = excluded.seen_at`, a.Student, now.Unix())
		t.exec(`INSERT OR IGNORE INTO platform_users VALUES (?, ?, ?)`, e.Platform.Issuer, e.Subject, a.Student)
		a.Class = t.classOfCourse(e, now)
		for _, lesson := range lessons {
			t.exec(`UPDATE classes SET lessons = json_insert(lessons, '$[#]', ?2)
				WHERE code = ?1 AND ?2 NOT IN (SELECT value FROM json_each(lessons))`, a.Class, lesson)
		}
		if e.Role == domain.Student {
			t.enrol(e, a, now, limit)
		} else {
			t.exec(`UPDATE members SET left_ns = ? WHERE class = ? AND student = ? AND left_ns IS NULL`, now.UnixNano(), a.Class, a.Student)
		}
		a.Staff = t.appoint(e, a)
	})
	return a, err
}

func (t *transaction) classOfCourse(e domain.Entrant, now time.Time) (code string) {
	t.get(&code, `SELECT class FROM platform_courses WHERE issuer = ? AND deployment = ? AND context = ?`, e.Platform.Issuer, e.Deployment, e.Context)
	for code == "" && t.err == nil {
		t.get(&code, `INSERT INTO classes (code, name, lessons, closed, created_at) VALUES (?, ?, '[]', TRUE, ?) ON CONFLICT DO NOTHING RETURNING code`,
			domain.NewClassCode(), e.ClassName, now.Unix())
	}
	t.exec(`INSERT INTO platform_courses (class, issuer, deployment, context, platform, launched_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
		ON CONFLICT (class) DO UPDATE SET platform = ifnull(platform, ?5), launched_at = ?6`, code, e.Platform.Issuer, e.Deployment, e.Context, e.Platform.ID, now.Unix())
	if e.RosterURL != "" {
		// Open edX registers each link by itself, and only that registration may read its roster.
		t.exec(`UPDATE platform_courses SET platform = ?, roster_url = ? WHERE class = ?`, e.Platform.ID, e.RosterURL, code)
	}
	return code
}

func (t *transaction) enrol(e domain.Entrant, a Admission, now time.Time, limit int) {
	var others int
	var inside sql.NullBool
	t.get(&inside, `SELECT left_ns IS NULL FROM members WHERE class = ? AND student = ?`, a.Class, a.Student)
	t.get(&others, `SELECT count(*) FROM members WHERE class = ?`, a.Class)
	if !inside.Valid {
		if others >= limit {
			t.fail(domain.ErrClassFull)
		}
		t.exec(`INSERT INTO members (class, student, name, joined_at) VALUES (?, ?, ?, ?)`, a.Class, a.Student, e.Name, now.Unix())
	}
	t.exec(`UPDATE members SET name = ?, left_ns = NULL, student_id = ?, id_given = TRUE WHERE class = ? AND student = ?`, e.Name, e.StudentID, a.Class, a.Student)
	if !inside.Bool {
		t.exec(`DELETE FROM removals WHERE class = ? AND student = ?`, a.Class, a.Student)
		// Work that they did before counts now.
		t.exec(`UPDATE platform_links SET changes = changes + 1 WHERE class = ?`, a.Class)
	}
}

// appoint returns "" for an entrant who is not staff, and ends the sign-ins of one who was.
func (t *transaction) appoint(e domain.Entrant, a Admission) (id string) {
	id = a.Student + " " + a.Class
	if e.Role != domain.Teacher && e.Role != domain.Assistant {
		t.exec(`DELETE FROM staff WHERE id = ?`, id)
		return ""
	}
	t.exec(`INSERT INTO staff VALUES (?1, ?2, ?3, FALSE, ?4) ON CONFLICT DO UPDATE SET name = ?2, role = ?3`, id, e.Name, e.Role, a.Student)
	t.exec(`INSERT OR IGNORE INTO class_staff VALUES (?, ?)`, a.Class, id)
	t.exec(`UPDATE platform_courses SET roster_read_ns = 0 WHERE class = ?`, a.Class)
	return id
}

// FromPlatform reports whether either of two students is known through a platform.
func (s *Store) FromPlatform(ctx context.Context, a, b string) (found bool, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM platform_users WHERE student IN (?, ?))`, a, b).Scan(&found)
	return found, wrap("looking for a platform's user", err)
}

// PlatformCourse returns the zero value for a class that came from no platform.
func (s *Store) PlatformCourse(ctx context.Context, class string) (domain.PlatformCourse, error) {
	found, err := s.platformCourses(ctx, `class = ?`, class)
	if len(found) == 0 {
		return domain.PlatformCourse{}, err
	}
	return found[0], err
}

// StaleRosters lists a platform's courses whose roster is awaited, or was last asked for
// before one time in a course that was launched since another.
func (s *Store) StaleRosters(ctx context.Context, platform int, readBefore, launchedSince time.Time) ([]domain.PlatformCourse, error) {
	return s.platformCourses(ctx, `platform = ? AND roster_url <> '' AND (roster_read_ns = 0 OR roster_read_ns < ? AND launched_at > ?)`,
		platform, readBefore.UnixNano(), launchedSince.Unix())
}

func (s *Store) platformCourses(ctx context.Context, condition string, args ...any) (all []domain.PlatformCourse, err error) {
	err = s.each(ctx, "reading a platform's courses", func(rows *sql.Rows) error {
		var c domain.PlatformCourse
		err := rows.Scan(&c.Class, &c.Platform, &c.RosterURL, moment{&c.RosterReadAt}, failure{&c.RosterFailure})
		all = append(all, c)
		return err
	}, `SELECT class, ifnull(platform, 0), roster_url, roster_read_ns, roster_failure FROM platform_courses WHERE `+condition, args...)
	return all, err
}

// NoteRosterReading records when a class's roster was asked for, and any failure. The zero
// time has it read again at once.
func (s *Store) NoteRosterReading(ctx context.Context, class string, at time.Time, failed domain.PlatformFailure) error {
	return s.write(ctx, "noting a roster's reading", func(t *transaction) {
		t.exec(`UPDATE platform_courses SET roster_read_ns = ?, roster_failure = ? WHERE class = ?`, moment{&at}, failure{&failed}, class)
	})
}

// StaffSubjects lists the platform's ids of those who have launched as a class's staff.
func (s *Store) StaffSubjects(ctx context.Context, class string) (subjects []string, err error) {
	err = s.each(ctx, "reading a class's staff", func(rows *sql.Rows) error {
		var subject string
		err := rows.Scan(&subject)
		subjects = append(subjects, subject)
		return err
	}, `SELECT subject FROM class_staff JOIN staff ON id = class_staff.staff JOIN platform_users USING (student) WHERE class = ?`, class)
	return subjects, err
}
