package store

import (
	"context"
	"database/sql"
	"strings"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
)

// sharedLessons selects the lessons that both students have begun, and
// divergedLessons those of them that they began in different revisions.
const (
	sharedLessons = `SELECT old.lesson FROM marks old JOIN marks kept USING (lesson, kind)
		WHERE kind = :pinned AND old.student = :old AND kept.student = :kept`
	divergedLessons = sharedLessons + ` AND old.value != kept.value`
)

// conflicts settles, in order, what would be wrong to move or to drop.
var conflicts = []string{
	// Logs and answers make sense only in their own revision.
	`DELETE FROM logs WHERE student = :old AND EXISTS (
		SELECT 1 FROM (` + divergedLessons + `) WHERE instr(scope || '/', '/lessons/' || lesson || '/') = 1)`,
	`DELETE FROM marks WHERE student = :old AND kind = :answer AND lesson IN (` + divergedLessons + `)`,
	`DELETE FROM marks WHERE student = :old AND kind = :stuck AND lesson IN (` + sharedLessons + `)`,

	`UPDATE marks AS kept SET value = old.value FROM marks old
		WHERE kept.student = :kept AND old.student = :old AND kept.kind = :best
		AND (old.lesson, old.item, old.kind) = (kept.lesson, kept.item, kept.kind)
		AND CAST(old.value AS INTEGER) < CAST(kept.value AS INTEGER)`,

	// Two links to the same log must both stay theirs, to be deleted with them.
	`UPDATE shares SET digest = code WHERE student = :old AND digest IN (SELECT digest FROM shares WHERE student = :kept)`,

	// A log in which everything was undone displaces nothing.
	`DELETE FROM logs WHERE student = :kept AND scope IN (SELECT scope FROM logs WHERE student = :old)
		AND NOT EXISTS (SELECT 1 FROM ops WHERE log = logs.id AND tag != :seed)`,

	`REPLACE INTO previous_labs
		SELECT :kept, CAST(format('{"version":%d,"ops":[%s]}', :version,
			group_concat(CAST(ifnull(whole, head) AS TEXT), ',' ORDER BY position)) AS BLOB)
		FROM logs JOIN ops ON ops.log = logs.id
		WHERE student = :old AND scope = '/lab' AND EXISTS (SELECT 1 FROM logs WHERE student = :kept AND scope = '/lab')
		HAVING max(tag != :seed)`,
}

// Merge makes two students one, in one commit. All that the old one has moves
// to the kept one, whose own row wins where both have one. A lab that is
// displaced so becomes the previous lab. The old student's tokens go on working.
func (s *Store) Merge(ctx context.Context, old, kept string) error {
	if old == kept {
		return nil
	}
	args := []any{
		sql.Named("old", old), sql.Named("kept", kept), sql.Named("seed", session.SeedTag), sql.Named("version", sandbox.LogVersion),
		sql.Named("pinned", lessons.Pinned), sql.Named("answer", lessons.Answer), sql.Named("stuck", lessons.Stuck), sql.Named("best", lessons.BestScore),
	}
	return s.writeFor(ctx, kept, func(t *transaction) {
		for _, statement := range conflicts {
			t.exec(statement, args...)
		}
		// The schema is asked, so that a later migration's table is not left behind.
		var tables string
		t.get(&tables, `SELECT group_concat(owner.name, ' ') FROM sqlite_schema owner, pragma_table_info(owner.name) field
			WHERE owner.type = 'table' AND field.name = 'student'`)
		for table := range strings.FieldsSeq(tables) {
			t.exec(`UPDATE OR IGNORE `+table+` SET student = ? WHERE student = ?`, kept, old)
		}
		t.exec(`DELETE FROM students WHERE id = ?`, old)
		// A student's id is the hash of their first token.
		t.exec(`INSERT OR IGNORE INTO tokens (hash, student) VALUES (?, ?)`, old, kept)
	})
}
