package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"time"

	"tempano/lessons"
	"tempano/server/domain"
)

// Merge makes two students one, in one commit, as plan decides. All else that the
// old one has moves to the kept one, and their tokens go on working.
func (s *Store) Merge(ctx context.Context, old, kept string, plan func(old, kept domain.Work) domain.MergePlan) error {
	if old == kept {
		return nil
	}
	pairs, err := s.standingsOfBoth(ctx, old, kept)
	if err != nil {
		return err
	}
	return s.writeFor(ctx, "merging two students", kept, func(t *transaction) {
		for _, pair := range pairs {
			t.dropLowerScores(old, pair.old, pair.kept)
			t.dropLowerScores(kept, pair.kept, pair.old)
		}
		decided := plan(t.work(old), t.work(kept))
		for _, key := range decided.Save {
			t.saveLab(kept, t.entries(key), true, s.now())
		}
		for _, key := range append(decided.Save, decided.Drop...) {
			t.exec(`DELETE FROM logs WHERE student = ? AND scope = ?`, key.Student, key.Scope)
		}
		t.exec(`DELETE FROM marks WHERE student IN (?, ?)`, old, kept)
		for _, m := range decided.Facts {
			t.exec(`INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)`, kept, m.Lesson, m.Item, m.Kind, m.Value, m.At.Unix(), m.At.Nanosecond())
		}
		t.moveRest(old, kept)
	})
}

func (t *transaction) work(student string) domain.Work {
	work := domain.Work{Student: student, Logs: map[domain.Scope]domain.LogSize{}}
	t.each(func(rows *sql.Rows) error {
		var m domain.TimedFact
		var seconds, nanos int64
		err := rows.Scan(&m.Lesson, &m.Item, &m.Kind, &m.Value, &seconds, &nanos)
		m.At = time.Unix(seconds, nanos)
		work.Facts = append(work.Facts, m)
		return err
	}, `SELECT lesson, item, kind, value, at, nanos FROM marks WHERE student = ?`, student)
	t.each(func(rows *sql.Rows) error {
		var stored string
		var tag domain.Tag
		err := rows.Scan(&stored, &tag)
		scope, _ := domain.ParseScope(stored)
		size := work.Logs[scope]
		if tag != domain.SeedTag {
			size.Ops++
		}
		if tag.Own() {
			size.Own++
		}
		work.Logs[scope] = size
		return err
	}, `SELECT scope, ifnull(tag, ?) FROM logs LEFT JOIN ops ON ops.log = logs.id WHERE student = ?`, domain.SeedTag, student)
	return work
}

// moveRest gives the kept student every row of the old one's, and deletes the old one.
func (t *transaction) moveRest(old, kept string) {
	// Two links to the same log must both stay theirs, to be deleted with them.
	t.exec(`UPDATE shares SET digest = code WHERE student = ?1 AND digest IN (SELECT digest FROM shares WHERE student = ?2)`, old, kept)
	t.exec(`UPDATE refusals AS kept SET times = kept.times + old.times FROM refusals AS old
		WHERE old.student = ?1 AND kept.student = ?2 AND (old.scope, old.code) = (kept.scope, kept.code)`, old, kept)
	t.keepBetterTerms(old, kept)
	t.mergeMembers(old, kept)
	t.listFirstToken(old)

	// The schema is asked, so that a later migration's table is not left behind.
	var tables string
	t.get(&tables, `SELECT group_concat(owner.name, ' ') FROM sqlite_schema owner, pragma_table_info(owner.name) field
		WHERE owner.type = 'table' AND field.name = 'student'`)
	for table := range strings.FieldsSeq(tables) {
		t.exec(`UPDATE OR IGNORE `+table+` SET student = ? WHERE student = ?`, kept, old)
	}
	t.exec(`DELETE FROM students WHERE id = ?`, old)
}

// MergedInto says, of those students who have become part of another, which one that is.
func (s *Store) MergedInto(ctx context.Context, students []string) (kept map[string]string, err error) {
	var pairs []byte
	err = s.reader.QueryRowContext(ctx, `SELECT json_group_object(hash, student) FROM tokens
		WHERE hash IN (SELECT value FROM json_each(?)) AND hash != student`, jsonList(students)).Scan(&pairs)
	if err == nil {
		err = json.Unmarshal(pairs, &kept)
	}
	return kept, wrap("finding merged students", err)
}

// Holdings returns zero for a student of whom nothing is stored.
func (s *Store) Holdings(ctx context.Context, student string) (h domain.Holdings, err error) {
	err = s.reader.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM marks WHERE student = ?1 AND kind = ?2),
		(SELECT count(*) FROM logs WHERE student = ?1 AND scope = ?3) + (SELECT count(*) FROM saved_labs WHERE student = ?1),
		EXISTS (SELECT 1 FROM marks WHERE student = ?1) OR EXISTS (SELECT 1 FROM members WHERE student = ?1)
		OR EXISTS (SELECT 1 FROM shares WHERE student = ?1) OR EXISTS (SELECT 1 FROM logs WHERE student = ?1 AND instr(scope, ?4) = 1)`,
		student, lessons.Done, domain.Scope{}.String(), guidePrefix).Scan(&h.Done, &h.Labs, &h.Any)
	h.Any = h.Any || h.Labs > 0
	return h, wrap("summing up a student", err)
}
