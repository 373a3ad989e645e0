package sql

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

// edits gathers what a statement does to a target's rows.
type edits struct {
	target
	as      sandbox.Statement
	changes map[address]rowChange
	inserts []sandbox.Row
	// Copy-on-write also rewrites the files that a merge has matched, or with rewriteAll every file.
	matchedFiles map[sandbox.Value]bool
	rewriteAll   bool
}

// address is a stored row's file and its position there.
type address [addressWidth]sandbox.Value

const addressWidth = 2

var addressColumns = []string{sandbox.FileColumn, sandbox.PositionColumn}

// addressOf reads the start of a row.
func addressOf(row []sandbox.Value) address { return address(row[:addressWidth]) }

// rowChange has a value for each assignment. With none, the row is deleted.
type rowChange struct {
	set    []assignment
	values []sandbox.Value
}

// newEdits also returns the values with which a query of the target must begin, for addressOf.
func (s *session) newEdits(t target, as sandbox.Statement) (_ *edits, values []syntax.Expr) {
	for _, name := range addressColumns {
		s.needed[name], values = true, append(values, new(nameAt(t.at, append(slices.Clone(t.qualifier), name)...)))
	}
	return &edits{target: t, as: as, changes: map[address]rowChange{}, matchedFiles: map[sandbox.Value]bool{}}, slices.Clip(values)
}

// applyEdits names each row by its values, because a rebuild gives files other names.
func (s *session) applyEdits(e *edits) error {
	scan, err := s.scan(e.table, sandbox.Op{Ref: e.branch, With: addressColumns})
	if err != nil {
		return err
	}
	stored, err := scan.Run(s.ctx)
	if err != nil {
		return err
	}
	op := e.op(sandbox.EditRows)
	if op.Rows, err = e.editsOf(stored.Rows); err != nil {
		return err
	}
	for _, row := range e.inserts {
		op.Rows = append(op.Rows, sandbox.Edit{New: row}.Row())
	}
	op.As, s.result.Reads = e.as, nil
	return s.apply(op)
}

// editsOf takes every row of the target in a scan's order, each with its address at its end.
func (e *edits) editsOf(stored [][]sandbox.Value) ([]sandbox.Row, error) {
	rewritten := map[sandbox.Value]bool{}
	for changed := range e.changes {
		rewritten[changed[0]] = true
	}
	rows := []sandbox.Row{}
	passed := map[string]int{} // the equal rows that no edit has named yet
	for _, row := range stored {
		values, at := row[:len(e.schema)], addressOf(row[len(e.schema):])
		change, changed := e.changes[at]
		kept := !rewritten[at[0]] && (e.rewriteAll || e.matchedFiles[at[0]]) && !e.Properties.MergesOnRead(e.as)
		key := sandbox.JSONText(values)
		if !changed && !kept {
			passed[key]++
			continue
		}
		old := e.schema.Row(values)
		for ; passed[key] > 0; passed[key]-- {
			rows = append(rows, sandbox.Edit{Skipped: old}.Row())
		}
		edit := sandbox.Edit{Old: old}
		if kept {
			edit, rewritten[at[0]] = sandbox.Edit{Kept: old}, true
		} else if change.set != nil {
			var err error
			if edit.New, err = e.changedColumns(values, change.set, change.values); err != nil {
				return nil, err
			}
		}
		rows = append(rows, edit.Row())
	}
	return rows, nil
}
