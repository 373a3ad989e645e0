package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

// countRefusal takes a refused record, and its refusal as JSON.
func (t *transaction) countRefusal(key workspace.Key, record workspace.Record, refusal []byte) {
	if domain.TagOf(record).Own() {
		t.exec(`INSERT INTO refusals VALUES (?, ?, ?, 1, ?) ON CONFLICT DO UPDATE SET times = times + 1, example = excluded.example`,
			key.Student, key.Scope, string(record.Refusal.Code), refusal)
	}
}

// StuckRefusals returns the refusals that a class's members have met in the exercises
// of a lesson where they are stuck, each as they last met it.
func (s *Store) StuckRefusals(ctx context.Context, code, lesson string) (map[domain.MetRefusal]*sandbox.Refusal, error) {
	all := map[domain.MetRefusal]*sandbox.Refusal{}
	err := s.each(ctx, "reading a class's refusals", func(rows *sql.Rows) error {
		var met domain.MetRefusal
		var example []byte
		if err := rows.Scan(&met.Member, &met.Exercise, &met.Code, &example); err != nil {
			return err
		}
		all[met] = new(sandbox.Refusal)
		return json.Unmarshal(example, all[met])
	}, `SELECT member, item, code, example FROM class_marks AS m JOIN refusals AS r ON r.student = m.student AND scope = ?4 || item
		WHERE class = ?1 AND lesson = ?2 AND kind = ?3 AND member IN (SELECT id FROM members WHERE class = ?1 AND left_ns IS NULL)`,
		code, lesson, lessons.Stuck, domain.Scope{Kind: domain.ExerciseScope, Lesson: lesson}.String())
	return all, err
}

// ClassRefusals counts the refusals that a class has met in a lesson or, with ""
// for the lesson, in the lab. The most widespread come first.
func (s *Store) ClassRefusals(ctx context.Context, code, lesson string, limit int) (all []domain.RefusalCount, err error) {
	scopePrefix := domain.Scope{}.String()
	if lesson != "" {
		scopePrefix = domain.Scope{Kind: domain.StepsScope, Lesson: lesson}.String() + "/"
	}
	err = s.each(ctx, "counting refusals", func(rows *sql.Rows) error {
		var count domain.RefusalCount
		var example []byte
		if err := rows.Scan(&example, &count.Students, &count.Times); err != nil {
			return err
		}
		err := json.Unmarshal(example, &count.Example)
		all = append(all, count)
		return err
	}, `SELECT min(example), count(DISTINCT id), sum(times) FROM members JOIN refusals USING (student)
		WHERE class = ? AND left_ns IS NULL AND instr(scope, ?) = 1 GROUP BY code ORDER BY 2 DESC, 3 DESC, 1 LIMIT ?`, code, scopePrefix, limit)
	return all, err
}
