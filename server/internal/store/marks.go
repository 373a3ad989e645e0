package store

import (
	"context"
	"database/sql"

	"tempano/lessons"
)

// Mark records facts about a student's way through a lesson, in one commit. A
// mark with an empty value is removed.
func (s *Store) Mark(ctx context.Context, student, lesson string, marks ...lessons.Mark) error {
	return s.writeFor(ctx, "saving marks", student, func(t *transaction) {
		now := s.now()
		for _, mark := range marks {
			if mark.Value == "" {
				t.exec(`DELETE FROM marks WHERE student = ? AND lesson = ? AND item = ? AND kind = ?`, student, lesson, mark.Item, mark.Kind)
				continue
			}
			onConflict := `UPDATE SET value = excluded.value, at = excluded.at, nanos = excluded.nanos`
			if mark.Kind.KeepsFirst() {
				onConflict = `NOTHING`
			}
			t.exec(`INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO `+onConflict,
				student, lesson, mark.Item, mark.Kind, mark.Value, now.Unix(), now.Nanosecond())
		}
	})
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
