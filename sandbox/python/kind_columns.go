package python

import "tempano/sandbox"

var addColumn = kind{
	code: func(w *writer, st *step) (setup, action block) {
		op := st.Op
		args := append([]string{quote(op.Name), w.icebergType(op.Type)}, columnOptions(op)...)
		if op.Default != nil {
			t, _ := op.Type.Canonical()
			args = append(args, "default_value="+w.value(t, op.Default))
		}
		return nil, w.updateSchema(st, "add_column", args...)
	},
	raises: valueErrors(sandbox.RequiredNeedsDefault, sandbox.ColumnExists, sandbox.DottedName),
	judge: func(st *step) {
		if _, known := st.Op.Type.Canonical(); !known {
			st.omit(playgroundRule)
		}
	},
}

var renameColumn = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.updateSchema(st, "rename_column", quote(st.Op.Name), quote(st.Op.NewName))
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.ColumnExists),
	judge: func(st *step) {
		// PyIceberg looks for a name clash only as it commits.
		if st.refusedAs(sandbox.ColumnExists) && st.Op.Uncommitted {
			st.omit(playgroundRule)
		}
	},
}

var dropColumn = kind{
	code: func(w *writer, st *step) (setup, action block) {
		return nil, w.updateSchema(st, "delete_column", quote(st.Op.Name))
	},
	raises: valueErrors(sandbox.NoSuchColumn),
}

var moveColumn = kind{
	code: func(w *writer, st *step) (setup, action block) {
		if st.Op.First {
			return nil, w.updateSchema(st, "move_first", quote(st.Op.Name))
		}
		return nil, w.updateSchema(st, "move_after", quote(st.Op.Name), quote(st.Op.After))
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.MoveAfterItself),
}

var updateColumn = kind{
	code: func(w *writer, st *step) (setup, action block) {
		args := []string{quote(st.Op.Name)}
		if st.Op.Type != "" {
			args = append(args, w.icebergType(st.Op.Type))
		}
		return nil, w.updateSchema(st, "update_column", append(args, columnOptions(st.Op)...)...)
	},
	raises: map[sandbox.Code]string{
		sandbox.NoSuchColumn:       valueError,
		sandbox.OptionalToRequired: valueError,
		sandbox.IllegalTypeChange:  "ValidationError",
	},
	judge: func(st *step) {
		op := st.Op
		if op.Type == "" && op.Required == nil && op.Doc == nil {
			st.omit(playgroundRule)
		}
		if i := st.seen.Schema.Index(op.Name); i >= 0 && st.refusedAs(sandbox.IllegalTypeChange) {
			wider, _ := op.Type.Canonical()
			from, _, wasDecimal := st.seen.Schema[i].Type.Decimal()
			if to, _, isDecimal := wider.Decimal(); wasDecimal && isDecimal && to >= from {
				st.omit(decimalScale)
			}
		}
	},
}

func columnOptions(op sandbox.Op) []string {
	var options []string
	if op.Required != nil && (*op.Required || op.Kind == sandbox.UpdateColumn) {
		options = append(options, "required="+boolean(*op.Required))
	}
	if op.Doc != nil {
		options = append(options, "doc="+quote(*op.Doc))
	}
	return options
}

func (w *writer) updateSchema(st *step, method string, args ...string) block {
	op, change := st.Op, call("update."+method, atoms(args...)...)
	// A with block commits even when it raises, which would keep the first half
	// of a change that is refused for making the column required.
	halves := op.Kind == sandbox.UpdateColumn && op.Required != nil && *op.Required && (op.Type != "" || op.Doc != nil)
	if !op.Uncommitted && !halves {
		return concat(block{"with " + st.handle + ".update_schema() as update:"}, change.linesAt(indent))
	}
	staged := concat(block{"update = " + st.handle + ".update_schema()"}, change.lines())
	if op.Uncommitted {
		return concat(staged, w.neverCommitted())
	}
	return append(staged, "update.commit()")
}

func (st *step) refusedAs(code sandbox.Code) bool {
	return st.Refusal != nil && st.Refusal.Code == code
}
