package store

import (
	"context"
	"database/sql"

	"tempano/sandbox/workspace"
)

// earlierCodeKept is how many versions are kept for one editor.
const earlierCodeKept = 10

// KeepEarlierCode keeps a version of an editor's code that another is about to replace.
func (s *Store) KeepEarlierCode(ctx context.Context, editor workspace.Key, code string) error {
	return s.writeFor(ctx, "keeping earlier code", editor.Student, func(t *transaction) {
		const own = ` FROM earlier_code WHERE student = ?1 AND scope = ?2`
		t.exec(`DELETE`+own+` AND code = ?3`, editor.Student, editor.Scope, code)
		t.exec(`INSERT INTO earlier_code (student, scope, code) VALUES (?, ?, ?)`, editor.Student, editor.Scope, code)
		t.exec(`DELETE`+own+` AND id NOT IN (SELECT id`+own+` ORDER BY id DESC LIMIT ?3)`, editor.Student, editor.Scope, earlierCodeKept)
	})
}

// EarlierCode returns the versions that are kept for an editor, the latest first.
func (s *Store) EarlierCode(ctx context.Context, editor workspace.Key) (versions []string, err error) {
	err = s.each(ctx, "reading earlier code", func(rows *sql.Rows) error {
		var code string
		err := rows.Scan(&code)
		versions = append(versions, code)
		return err
	}, `SELECT code FROM earlier_code WHERE student = ? AND scope = ? ORDER BY id DESC`, editor.Student, editor.Scope)
	return versions, err
}
