package store

import (
	"context"
	"database/sql"
	"strings"

	"tempano/sandbox/workspace"
	"tempano/server/domain"
)

var guidePrefix = domain.Scope{Kind: domain.GuideScope}.String()

// boundGuides fails if saving that log would give its student one guide's warehouse too many.
func (t *transaction) boundGuides(key workspace.Key) {
	if !strings.HasPrefix(key.Scope, guidePrefix) {
		return
	}
	var full bool
	t.get(&full, `SELECT count(*) >= ?4 AND total(scope = ?2) = 0 FROM logs WHERE student = ?1 AND instr(scope, ?3) = 1`,
		key.Student, key.Scope, guidePrefix, domain.MaxGuideWarehouses)
	if full {
		t.fail(domain.ErrTooManyGuides)
	}
}

// Guides lists a student's warehouses of guides, beginning with the one written to longest ago.
func (s *Store) Guides(ctx context.Context, student string) (all []domain.Scope, err error) {
	// A new op's rowid is above that of every op that is stored.
	err = s.each(ctx, "listing the warehouses of guides", func(rows *sql.Rows) error {
		var stored string
		err := rows.Scan(&stored)
		scope, _ := domain.ParseScope(stored)
		all = append(all, scope)
		return err
	}, `SELECT scope FROM logs WHERE student = ? AND instr(scope, ?) = 1
		ORDER BY (SELECT max(rowid) FROM ops WHERE log = logs.id)`, student, guidePrefix)
	return all, err
}
