package python

import (
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.AddColumn] = changeSchema
	kinds[sandbox.RenameColumn] = changeSchema
	kinds[sandbox.DropColumn] = changeSchema
	kinds[sandbox.MoveColumn] = changeSchema
	kinds[sandbox.UpdateColumn] = changeSchema
	kinds[sandbox.UnionByName] = changeSchema
	kinds[sandbox.SetIdentifier] = changeSchema
	kinds[sandbox.UpdateSchema] = changeSchema
}

// changeSchema is update_schema, and each kind of change on its own.
var changeSchema = kind{
	code: func(w *writer, st *step) (setup, action block) {
		var calls []expr
		lastID := st.seen.LastColumnID
		for _, change := range changesOf(st.Op) {
			calls = append(calls, w.change(change, &lastID))
			if change.Default != nil && st.now.FormatVersion == 3 {
				setup = w.comment("python.note.default")
			}
		}
		if hasSeveralParts(st.Op) {
			return setup, w.stageThenCommit(st, "update", "update_schema", calls...)
		}
		return setup, w.stage(st, "update", "update_schema", calls...)
	},
	raises: map[sandbox.Code]string{
		sandbox.NoSuchColumn: valueError, sandbox.ColumnExists: valueError, sandbox.RequiredNeedsDefault: valueError,
		sandbox.MoveAfterItself: valueError, sandbox.MoveAcrossStructs: valueError, sandbox.OptionalToRequired: valueError,
		sandbox.NotAStruct: valueError, sandbox.BadIdentifier: validationError, sandbox.IdentifierInUse: valueError,
		sandbox.MapKey: valueError, sandbox.PartitionNameTaken: valueError,
		sandbox.IllegalTypeChange: validationError, sandbox.PartitionSource: validationError,
	},
	judge:   judgeChanges,
	asserts: assertsSchema,
}

const validationError = "ValidationError"

func changesOf(op sandbox.Op) []sandbox.Op {
	if op.Kind == sandbox.UpdateSchema {
		return op.Changes
	}
	return []sandbox.Op{op}
}

// hasSeveralParts reports whether PyIceberg could stage some of an op and then raise.
func hasSeveralParts(op sandbox.Op) bool {
	makesRequired := op.Kind == sandbox.UpdateColumn && op.Required != nil && *op.Required
	return op.Kind == sandbox.UpdateSchema || op.Kind == sandbox.UnionByName || (makesRequired && (op.Type != "" || op.Doc != nil))
}

// change writes one call on the variable update. It gives new fields the ids after lastID.
func (w *writer) change(op sandbox.Op, lastID *int) expr {
	path := pathArgument(op.Path())
	switch op.Kind {
	case sandbox.AddColumn:
		field := declared([]sandbox.Column{{Type: op.Type}}, lastID)[0]
		args := append([]expr{path, w.icebergType(field)}, columnOptions(op)...)
		if op.Default != nil {
			args = append(args, w.literal(field.Type, op.Default).named("default_value"))
		}
		return call("update.add_column", args...)
	case sandbox.RenameColumn:
		return call("update.rename_column", path, atom(quote(op.NewName)))
	case sandbox.DropColumn:
		return call("update.delete_column", path)
	case sandbox.MoveColumn:
		return moveColumn(op)
	case sandbox.UnionByName:
		return call("update.union_by_name", w.schema(declared(op.Columns, new(0))))
	case sandbox.SetIdentifier:
		return call("update.set_identifier_fields", quoted(op.Names)...)
	}
	args := []expr{path}
	if op.Type != "" {
		args = append(args, w.icebergType(declared([]sandbox.Column{{Type: op.Type}}, new(0))[0]))
	}
	return call("update.update_column", append(args, columnOptions(op)...)...)
}

func moveColumn(op sandbox.Op) expr {
	path, target := pathArgument(op.Path()), pathArgument(op.Target())
	switch {
	case op.First:
		return call("update.move_first", path)
	case op.Before != "":
		return call("update.move_before", path, target)
	}
	return call("update.move_after", path, target)
}

// pathArgument writes a tuple for a nested field, and for a name that has a dot.
func pathArgument(path sandbox.Path) expr {
	switch {
	case len(path) > 1:
		return call("", quoted(path)...)
	case strings.Contains(path[0], "."):
		return atom("(" + quote(path[0]) + ",)")
	}
	return atom(quote(path[0]))
}

func columnOptions(op sandbox.Op) []expr {
	var options []string
	if op.Required != nil && (*op.Required || op.Kind == sandbox.UpdateColumn) {
		options = append(options, "required="+boolean(*op.Required))
	}
	if op.Doc != nil {
		options = append(options, "doc="+quote(*op.Doc))
	}
	return atoms(options...)
}

func judgeChanges(st *step) {
	changes := changesOf(st.Op)
	if st.Refusal == nil {
		if movesReusedName(changes) {
			st.doubt(reusedName)
		}
		return
	}
	if number, _ := strconv.Atoi(st.Refusal.Args["change"]); number >= 1 && number <= len(changes) {
		changes = changes[:number]
	}
	switch {
	case st.refusedAs(sandbox.IllegalTypeChange):
		judgeTypeChange(st, changes[len(changes)-1])
	case st.Op.Uncommitted && !st.refusedAsStaged(), slices.ContainsFunc(changes, isIncomplete):
		st.omit(playgroundRule)
	case st.refusedAs(sandbox.MapKey) && st.Op.Kind != sandbox.RenameColumn && st.Op.Kind != sandbox.DropColumn:
		st.omit(playgroundRule)
	}
}

// refusedAsStaged reports whether PyIceberg finds the fault without a commit.
func (st *step) refusedAsStaged() bool {
	switch st.Op.Kind {
	case sandbox.AddColumn, sandbox.MoveColumn, sandbox.UpdateColumn, sandbox.DropColumn, sandbox.RenameColumn:
		return st.refusedAs(sandbox.NoSuchColumn, sandbox.RequiredNeedsDefault, sandbox.MoveAfterItself, sandbox.OptionalToRequired) ||
			(st.Op.Kind == sandbox.AddColumn && st.refusedAs(sandbox.ColumnExists))
	}
	return false
}

// isIncomplete is true of a change that has no sound Python.
func isIncomplete(op sandbox.Op) bool {
	unknown := func(t sandbox.Type) bool { _, known := t.Canonical(); return !known }
	switch op.Kind {
	case sandbox.AddColumn:
		return unknown(op.Type)
	case sandbox.UpdateColumn:
		return op.Type == "" && op.Required == nil && op.Doc == nil
	}
	return slices.ContainsFunc(op.Columns, func(c sandbox.Column) bool { return unknown(c.Type) })
}

// judgeTypeChange finds the changes that PyIceberg allows against the specification.
func judgeTypeChange(st *step, change sandbox.Op) {
	from, to := sandbox.Type(st.Refusal.Args["from"]), sandbox.Type(st.Refusal.Args["to"])
	precision, _, wasDecimal := from.Decimal()
	wider, _, isDecimal := to.Decimal()
	isUnion := change.Kind == sandbox.UnionByName
	switch {
	case wasDecimal && isDecimal && (wider >= precision || isUnion):
		st.omit(decimalScale)
	case (from == sandbox.String && to == sandbox.Binary) || (from == sandbox.Binary && to == sandbox.String):
		st.omit(stringToBinary)
	case isUnion && (isNestedSpelling(from) || isNestedSpelling(to)):
		st.omit(playgroundRule)
	}
}

// isNestedSpelling also knows a type that a refusal has cut short.
func isNestedSpelling(t sandbox.Type) bool { return strings.Contains(string(t), "<") }

// movesReusedName reports whether a move names a field that the same commit drops and adds.
func movesReusedName(changes []sandbox.Op) bool {
	dropped := map[string]bool{}
	for _, change := range changes {
		if change.Kind == sandbox.MoveColumn && (dropped[change.Path().String()] || dropped[change.Target().String()]) {
			return true
		}
		if change.Kind == sandbox.DropColumn {
			dropped[change.Path().String()] = true
		}
	}
	return false
}
