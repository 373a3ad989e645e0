package sqlcode

import (
	"slices"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.AddColumn], kinds[sandbox.MoveColumn], kinds[sandbox.UpdateColumn] = addColumn, moveColumn, updateColumn
	kinds[sandbox.RenameColumn] = func(st *step) { st.alter("RENAME COLUMN " + st.column() + " TO " + Name(st.Op.NewName)) }
	kinds[sandbox.DropColumn] = func(st *step) { st.alter("DROP COLUMN " + st.column()) }
	kinds[sandbox.SetIdentifier] = setIdentifier
}

// exact adds the "element" or "value" that an op may leave out of a path, and Spark needs.
func (st *step) exact(path sandbox.Path, found func(sandbox.Field) sandbox.Field) sandbox.Path {
	field, refusal := st.before.Schema.Lookup(path)
	if refusal != nil || len(path) == 0 {
		return path
	}
	path, _, _ = st.before.Schema.ByID(found(field).ID)
	return path
}

func (st *step) path() sandbox.Path {
	return st.exact(st.Op.Path(), func(f sandbox.Field) sandbox.Field { return f })
}

func (st *step) column() string { return PathName(st.path()) }

func addColumn(st *step) {
	op := st.Op
	path := st.exact(op.Parent, sandbox.Field.HeldStruct).Child(op.Name)
	change := "ADD COLUMN " + PathName(path) + " " + st.declared(op.Type) + notNull(op.Required != nil && *op.Required && op.Default == nil)
	if op.Doc != nil {
		change += described(*op.Doc)
	}
	st.alter(change)
	if op.Default == nil {
		return
	}
	st.standInFor(noDefaults)
	if field, refusal := st.after.Schema.Lookup(path); refusal == nil && !st.after.Schema.InCollection(path) {
		fill := "UPDATE " + st.table() + " SET " + PathName(path) + " = " + literal(field, field.Default)
		if parent, _ := path.Split(); parent != nil {
			fill += " WHERE " + PathName(parent) + " IS NOT NULL"
		}
		st.add(fill)
	}
}

// moveColumn reads the new place from the schema, because SQL has no BEFORE.
func moveColumn(st *step) {
	parent, name := st.path().Split()
	after := st.Op.After
	if holder, refusal := st.after.Schema.Lookup(parent); refusal == nil && st.planned {
		if i := holder.Children().Index(name); i > 0 {
			after = holder.Children()[i-1].Name
		}
	} else if st.Op.Before != "" {
		return
	}
	if after == "" {
		st.alter("ALTER COLUMN " + st.column() + " FIRST")
	} else {
		st.alter("ALTER COLUMN " + st.column() + " AFTER " + Name(after))
	}
}

func updateColumn(st *step) {
	op, change := st.Op, "ALTER COLUMN "+st.column()
	if op.Type != "" {
		st.alter(change + " TYPE " + st.declared(op.Type))
	}
	if op.Required != nil && *op.Required {
		st.alter(change + " SET NOT NULL")
	} else if op.Required != nil {
		st.alter(change + " DROP NOT NULL")
	}
	if op.Doc != nil {
		st.alter(change + " COMMENT " + text(*op.Doc))
	}
	st.noteCommits()
}

func setIdentifier(st *step) {
	if names := slices.Compact(slices.Clone(st.Op.Names)); len(names) > 0 {
		st.alter("SET IDENTIFIER FIELDS " + list(each(names, st.dotted)))
	} else if len(st.before.Identifier) > 0 {
		st.alter("DROP IDENTIFIER FIELDS " + list(each(st.before.IdentifierNames(), st.dotted)))
	}
}
