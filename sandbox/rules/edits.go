package rules

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

func init() { rules[sandbox.EditRows] = editRows }

func editRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	switch {
	case !slices.Contains(sandbox.Statements(), op.As):
		return o, sandbox.Refuse(sandbox.BadProperty, "name", "as", "value", op.As, "allowed", sandbox.List(sandbox.Statements()))
	case op.Rows == nil:
		return o, sandbox.Refuse(sandbox.NoRows)
	case len(op.Rows) > 2*limits.Rows: // enough to delete every row, and to fill the table again
		return o, sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
	}
	if refusal := o.EachEdit(op, limits, func(Edit) {}); refusal != nil {
		return o, refusal
	}
	return o, o.checkBranch(op.Branch)
}

// Edit is a sandbox.Edit with whole rows, in the schema's order. Old is nil for an insert,
// and New for a delete.
type Edit struct {
	Old, New      []sandbox.Value
	Kept, Skipped bool // Old stays as it is
}

// EachEdit reads the rows of edit_rows, up to the first that is refused.
func (o Outline) EachEdit(op sandbox.Op, limits sandbox.Limits, visit func(Edit)) *sandbox.Refusal {
	readOld, readNew := o.Schema.RowReader(limits), o.Schema.RowReader(limits)
	for i, row := range op.Rows {
		given, wellFormed := sandbox.EditOf(row)
		if !wellFormed {
			return sandbox.Refuse(sandbox.BadEdit, "row", i+1)
		}
		edit := Edit{Kept: given.Kept != nil, Skipped: given.Skipped != nil}
		var refusal *sandbox.Refusal
		if edit.Kept {
			given.Old = given.Kept
		} else if edit.Skipped {
			given.Old = given.Skipped
		}
		if given.Old != nil {
			edit.Old, refusal = readOld(given.Old)
		}
		if given.New != nil && refusal == nil {
			whole := sandbox.Row{}
			maps.Copy(whole, given.Old)
			maps.Copy(whole, given.New)
			edit.New, refusal = readNew(whole)
		}
		if refusal != nil {
			return refusal.With("row", i+1)
		}
		visit(edit)
	}
	return nil
}
