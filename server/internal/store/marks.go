package store

import (
	"context"
	"database/sql"
	"time"

	"tempano/lessons"
)

// Marks are facts about a student's way through a lesson, and when they came about.
// A mark with an empty value is removed.
type Marks struct {
	Lesson string
	At     time.Time
	Marks  []lessons.Mark
}

// Mark records marks, in one commit.
func (s *Store) Mark(ctx context.Context, student string, marks Marks) error {
	return s.writeFor(ctx, "saving marks", student, func(t *transaction) { t.mark(student, marks) })
}

func (t *transaction) mark(student string, m Marks) {
	for _, mark := range m.Marks {
		if mark.Value == "" {
			t.exec(`DELETE FROM marks WHERE student = ? AND lesson = ? AND item = ? AND kind = ?`, student, m.Lesson, mark.Item, mark.Kind)
			continue
		}
		onConflict := `UPDATE SET value = excluded.value, at = excluded.at, nanos = excluded.nanos`
		if mark.Kind.KeepsFirst() {
			onConflict = `NOTHING`
		}
		t.exec(`INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO `+onConflict,
			student, m.Lesson, mark.Item, mark.Kind, mark.Value, m.At.Unix(), m.At.Nanosecond())
	}
}

// Progress returns a student's marks, by lesson.
func (s *Store) Progress(ctx context.Context, student string) (map[string]lessons.Progress, error) {
	all := map[string]lessons.Progress{}
	err := s.each(ctx, "reading marks", func(rows *sql.Rows) error {
		var lesson string
		var mark lessons.Mark
		err := rows.Scan(&lesson, &mark.Item, &mark.Kind, &mark.Value)
		all[lesson] = append(all[lesson], mark)
		return err
	}, `SELECT lesson, item, kind, value FROM marks WHERE student = ?`, student)
	return all, err
}
