package rules

import (
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

func init() {
	rules[sandbox.Append], rules[sandbox.Overwrite], rules[sandbox.Upsert] = writeRows, overwriteRows, upsertRows
	rules[sandbox.Delete], rules[sandbox.Scan] = deleteRows, scanRows
	rules[sandbox.RemoveOrphans] = keepOutline
}

func writeRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	return o, o.checkRows(op, limits, func([]sandbox.Value) *sandbox.Refusal { return nil })
}

// checkRows checks the op's branch and rows, and passes each row to a further check.
func (o Outline) checkRows(op sandbox.Op, limits sandbox.Limits, further func(row []sandbox.Value) *sandbox.Refusal) *sandbox.Refusal {
	// An empty list is a write of no rows. No list at all is a slip, and an
	// overwrite would empty the table for it.
	if op.Rows == nil {
		return sandbox.Refuse(sandbox.NoRows)
	}
	if len(op.Rows) > limits.Rows {
		return sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
	}
	read := o.Schema.RowReader(limits)
	for i, row := range op.Rows {
		cells, refusal := read(row)
		if refusal == nil {
			refusal = further(cells)
		}
		if refusal != nil {
			return refusal.With("row", op.RowNumber(i))
		}
	}
	return o.checkBranch(op.Branch)
}

func overwriteRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if op.Dynamic && op.Where != "" {
		return o, sandbox.Refuse(sandbox.BadField, "field", "where", "value", op.Where)
	}
	if _, refusal := scanRows(o, op, limits); refusal != nil {
		return o, refusal
	}
	return writeRows(o, op, limits)
}

func upsertRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	key, refusal := o.UpsertKey(op)
	if refusal != nil {
		return o, refusal
	}
	for _, field := range key.Fields() {
		if op.Equality && (field.Type == sandbox.Float || field.Type == sandbox.Double) {
			return o, sandbox.Refuse(sandbox.EqualityKey, "name", field.Name, "type", field.Type)
		}
	}
	seen := map[string]bool{}
	return o, o.checkRows(op, limits, func(row []sandbox.Value) *sandbox.Refusal {
		for _, path := range key.paths {
			if o.Schema.Cell(row, path) == nil {
				return sandbox.Refuse(sandbox.NullKey, "name", path)
			}
		}
		value := key.Of(row)
		if seen[value] {
			return sandbox.Refuse(sandbox.RepeatedKey, "key", key, "value", value)
		}
		seen[value] = true
		return nil
	})
}

func deleteRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if strings.TrimSpace(op.Where) == "" {
		return o, sandbox.Refuse(sandbox.FilterMissing)
	}
	if refusal := o.checkBranch(op.Branch); refusal != nil {
		return o, refusal
	}
	return scanRows(o, op, limits)
}

func scanRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if op.Ref != "" && op.Snapshot != nil {
		return o, sandbox.Refuse(sandbox.RefAndSnapshot)
	}
	ref, refusal := o.findRef(op.Ref)
	if refusal != nil {
		return o, refusal
	}
	if _, refusal := sandbox.ChooseMetadataColumns(op.With, o.FormatVersion); refusal != nil {
		return o, refusal
	}
	where, refusal := filter.Parse(op.Where, limits)
	// A snapshot or a tag is filtered by its own schema, which only the engine knows.
	if refusal == nil && op.Snapshot == nil && ref.Kind == sandbox.Branch {
		_, refusal = where.Bind(o.Schema)
	}
	return o, refusal
}
