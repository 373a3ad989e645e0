package store

import (
	"context"
	"database/sql"

	"tempano/lessons"
	"tempano/server/domain"
)

// SaveFacts records facts, in one commit. Their table is called marks.
func (s *Store) SaveFacts(ctx context.Context, student string, facts domain.Facts) error {
	return s.writeFor(ctx, "saving facts", student, func(t *transaction) { t.saveFacts(student, facts) })
}

func (t *transaction) saveFacts(student string, m domain.Facts) {
	for _, fact := range m.Facts {
		if fact.Value == "" {
			t.exec(`DELETE FROM marks WHERE student = ? AND lesson = ? AND item = ? AND kind = ?`, student, m.Lesson, fact.Item, fact.Kind)
			continue
		}
		onConflict := `UPDATE SET value = excluded.value, at = excluded.at, nanos = excluded.nanos`
		if fact.Kind.KeepsFirst() {
			onConflict = `NOTHING`
		}
		t.exec(`INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO `+onConflict,
			student, m.Lesson, fact.Item, fact.Kind, fact.Value, m.At.Unix(), m.At.Nanosecond())
		if fact.Kind == lessons.Done || fact.Kind == lessons.Revealed {
			t.workChanged(student, m.Lesson, fact.Item)
		}
	}
}

// Progress returns a student's facts, by lesson.
func (s *Store) Progress(ctx context.Context, student string) (map[string]lessons.Progress, error) {
	all := map[string]lessons.Progress{}
	err := s.each(ctx, "reading facts", func(rows *sql.Rows) error {
		var lesson string
		var fact lessons.Fact
		err := rows.Scan(&lesson, &fact.Item, &fact.Kind, &fact.Value)
		all[lesson] = append(all[lesson], fact)
		return err
	}, `SELECT lesson, item, kind, value FROM marks WHERE student = ?`, student)
	return all, err
}
