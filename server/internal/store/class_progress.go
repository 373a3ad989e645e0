package store

import (
	"context"
	"database/sql"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
)

// ClassProgress returns a class's facts in one lesson, by member id.
func (s *Store) ClassProgress(ctx context.Context, code, lesson string) (map[int]lessons.Progress, error) {
	all := map[int]lessons.Progress{}
	err := s.each(ctx, "reading a class's facts", func(rows *sql.Rows) error {
		var member int
		var fact lessons.Fact
		err := rows.Scan(&member, &fact.Item, (*string)(&fact.Kind), &fact.Value)
		all[member] = append(all[member], fact)
		return err
	}, `SELECT member, item, kind, value FROM class_marks
		WHERE class = ? AND lesson = ? AND kind NOT IN (?, ?, ?, ?) AND instr(kind, ?) <> 1`,
		code, lesson, lessons.Answer, lessons.Code, lessons.SQL, lessons.WrittenUnaided, lessons.WrittenOnTime)
	return all, err
}

// ClassActivity returns what a class has been doing, by lesson. No one is stuck
// on an exercise that they have solved before.
func (s *Store) ClassActivity(ctx context.Context, code string) (map[string]domain.Activity, error) {
	all := map[string]domain.Activity{}
	err := s.each(ctx, "reading a class's activity", func(rows *sql.Rows) error {
		var lesson string
		var a domain.Activity
		err := rows.Scan(&lesson, &a.Begun, &a.Stuck, &a.Latest)
		all[lesson] = a
		return err
	}, `SELECT lesson, count(*) FILTER (WHERE kind = ?2), count(DISTINCT member) FILTER (WHERE kind = ?3), max(at)
		FROM class_marks AS m
		WHERE class = ?1 AND (kind = ?2 OR kind = ?3 AND NOT EXISTS (
			SELECT 1 FROM marks WHERE (student, lesson, item, kind) = (m.student, m.lesson, m.item, ?4)))
		GROUP BY lesson`, code, lessons.Pinned, lessons.Stuck, lessons.Done)
	return all, err
}

// MemberProgress returns the facts of a member that their class may see, by lesson.
func (s *Store) MemberProgress(ctx context.Context, member int) (map[string]lessons.Progress, error) {
	all := map[string]lessons.Progress{}
	err := s.each(ctx, "reading a member's facts", func(rows *sql.Rows) error {
		var lesson string
		var fact lessons.Fact
		err := rows.Scan(&lesson, &fact.Item, &fact.Kind, &fact.Value)
		all[lesson] = append(all[lesson], fact)
		return err
	}, `SELECT lesson, item, kind, value FROM class_marks WHERE member = ?`, member)
	return all, err
}

// LogSizes counts the ops in each of a student's logs, by scope.
func (s *Store) LogSizes(ctx context.Context, student string) (map[domain.Scope]int, error) {
	all := map[domain.Scope]int{}
	err := s.each(ctx, "counting a student's ops", func(rows *sql.Rows) error {
		var stored string
		var ops int
		err := rows.Scan(&stored, &ops)
		scope, _ := domain.ParseScope(stored)
		all[scope] = ops
		return err
	}, `SELECT scope, count(*) FROM logs JOIN ops ON ops.log = logs.id WHERE student = ? GROUP BY scope`, student)
	return all, err
}

// ClassDoneTimes returns when each member first completed each item of a lesson,
// by member id and item.
func (s *Store) ClassDoneTimes(ctx context.Context, code, lesson string) (map[int]map[string]time.Time, error) {
	all := map[int]map[string]time.Time{}
	err := s.each(ctx, "reading a class's completion times", func(rows *sql.Rows) error {
		var member int
		var item string
		var at int64
		err := rows.Scan(&member, &item, &at)
		if all[member] == nil {
			all[member] = map[string]time.Time{}
		}
		all[member][item] = time.Unix(at, 0)
		return err
	}, `SELECT member, item, at FROM class_marks WHERE class = ? AND lesson = ? AND kind = ?`, code, lesson, lessons.Done)
	return all, err
}
