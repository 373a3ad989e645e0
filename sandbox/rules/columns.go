package rules

import (
	"slices"

	"tempano/sandbox"
)

func (e *schemaEdit) add(op sandbox.Op) *sandbox.Refusal {
	parent, refusal := e.findParent(op.Parent)
	if refusal != nil {
		return refusal
	}
	if refusal := e.checkNewField(parent, op.Path()); refusal != nil {
		return refusal
	}
	field, refusal := e.newField(op)
	if refusal != nil {
		return refusal
	}
	siblings := &e.draft
	if parent.ID != 0 {
		inDraft, refusal := e.touch(parent.ID, op.Parent)
		if refusal != nil {
			return refusal
		}
		siblings = inDraft.Fields
	}
	*siblings = append(*siblings, field)
	e.added[addedName{parent.ID, field.Name}] = field.ID
	// The finished schema is checked exactly. This stops a huge draft early.
	if e.lastID-e.before.LastColumnID > e.limits.Columns+e.limits.NestedFields {
		return sandbox.Refuse(sandbox.TooManyNestedFields, "limit", e.limits.NestedFields)
	}
	return nil
}

// findParent returns the struct to add to. For no path it is the table, with the id 0.
func (e *schemaEdit) findParent(path sandbox.Path) (sandbox.Field, *sandbox.Refusal) {
	if len(path) == 0 {
		return sandbox.Field{Fields: &e.before.Schema}, nil
	}
	field, _, refusal := e.find(path)
	if refusal != nil {
		return field, refusal
	}
	parent := field.HeldStruct()
	if parent.Type.Family() != sandbox.StructFamily {
		return parent, sandbox.Refuse(sandbox.NotAStruct, "name", path, "type", field.Type)
	}
	return parent, nil
}

// checkNewField refuses a new field that is one column too many, or whose name is bad or taken.
func (e *schemaEdit) checkNewField(parent sandbox.Field, path sandbox.Path) *sandbox.Refusal {
	kept := slices.DeleteFunc(slices.Clone(e.draft), func(f sandbox.Field) bool { return e.dropped[f.ID] })
	if parent.ID == 0 && len(kept) >= e.limits.Columns {
		return sandbox.Refuse(sandbox.TooManyColumns, "limit", e.limits.Columns)
	}
	_, name := path.Split()
	if refusal := e.limits.CheckName(name); refusal != nil {
		return refusal
	}
	i := parent.Children().Index(name)
	if (i >= 0 && !e.dropped[parent.Children()[i].ID]) || e.added[addedName{parent.ID, name}] != 0 {
		return sandbox.Refuse(sandbox.ColumnExists, "name", path)
	}
	return nil
}

// newField returns the field that add_column describes, with the next ids.
func (e *schemaEdit) newField(op sandbox.Op) (sandbox.Field, *sandbox.Refusal) {
	field, refusal := sandbox.ParseType(op.Type, e.limits)
	if refusal != nil {
		return field, refusal
	}
	field.Name, field.Required = op.Name, op.Required != nil && *op.Required
	if op.Doc != nil {
		field.Doc = *op.Doc
	}
	switch {
	case field.Required && op.Default == nil:
		return field, sandbox.Refuse(sandbox.RequiredNeedsDefault, "name", op.Path())
	case op.Default != nil && e.before.FormatVersion < 3:
		return field, sandbox.Refuse(sandbox.DefaultNeedsV3, "name", op.Path())
	case op.Default != nil && field.Fields != nil:
		return field, sandbox.Refuse(sandbox.NestedDefault, "name", op.Path())
	}
	var fits bool
	if field.Default, fits = field.Type.Value(op.Default); !fits {
		return field, sandbox.Refuse(sandbox.BadDefault, "name", op.Path(), "type", field.Type, "value", sandbox.JSONText(op.Default))
	}
	numbered := sandbox.Schema{field}
	e.lastID = number(numbered, e.lastID)
	return numbered[0], nil
}

func (e *schemaEdit) rename(op sandbox.Op) *sandbox.Refusal {
	field, refusal := e.findInStruct(op.Path())
	if refusal != nil {
		return refusal
	}
	inDraft, refusal := e.touch(field.ID, op.Path())
	if refusal != nil || op.NewName == inDraft.Name {
		return refusal
	}
	inDraft.Name = op.NewName
	return e.limits.CheckName(op.NewName)
}

func (e *schemaEdit) drop(op sandbox.Op) *sandbox.Refusal {
	field, refusal := e.findInStruct(op.Path())
	if refusal != nil {
		return refusal
	}
	if e.touched[field.ID] {
		return sandbox.Refuse(sandbox.ChangeConflict, "name", op.Path())
	}
	e.dropped[field.ID] = true
	return nil
}

func (e *schemaEdit) move(op sandbox.Op) *sandbox.Refusal {
	id, refusal := e.findToMove(op.Path())
	if refusal != nil {
		return refusal
	}
	targets := slices.DeleteFunc([]bool{op.First, op.After != "", op.Before != ""}, func(given bool) bool { return !given })
	if len(targets) != 1 {
		return sandbox.Refuse(sandbox.MoveNeedsTarget, "name", op.Path())
	}
	siblings, from := e.siblings(id)
	targetID := 0
	if !op.First {
		if targetID, refusal = e.findToMove(op.Target()); refusal != nil {
			return refusal
		}
		if targetID == id {
			return sandbox.Refuse(sandbox.MoveAfterItself, "name", op.Path())
		}
		if siblings.IndexOfID(targetID) < 0 {
			return sandbox.Refuse(sandbox.MoveAcrossStructs, "name", op.Path(), "target", op.Target())
		}
	}
	field := (*siblings)[from]
	*siblings = slices.Delete(*siblings, from, from+1)
	to := siblings.IndexOfID(targetID)
	if op.Before == "" {
		to++ // with no target, from -1 to the first place
	}
	*siblings = slices.Insert(*siblings, to, field)
	return nil
}

// findToMove also knows the fields that earlier changes added.
func (e *schemaEdit) findToMove(path sandbox.Path) (int, *sandbox.Refusal) {
	parentPath, name := path.Split()
	if parent, refusal := e.findParent(parentPath); refusal == nil && e.added[addedName{parent.ID, name}] != 0 {
		return e.added[addedName{parent.ID, name}], nil
	}
	field, refusal := e.findInStruct(path)
	if refusal == nil {
		_, refusal = e.touch(field.ID, path)
	}
	return field.ID, refusal
}

func (e *schemaEdit) update(op sandbox.Op) *sandbox.Refusal {
	field, held, refusal := e.find(op.Path())
	switch {
	case refusal != nil:
		return refusal
	case op.Type == "" && op.Required == nil && op.Doc == nil:
		return sandbox.Refuse(sandbox.NothingToUpdate, "name", op.Path())
	case held && op.Doc != nil && *op.Doc != "":
		return sandbox.Refuse(sandbox.FixedField, "name", op.Path())
	}
	inDraft, refusal := e.touch(field.ID, op.Path())
	if refusal != nil {
		return refusal
	}
	if op.Type != "" {
		wider, refusal := sandbox.ParseType(op.Type, e.limits)
		if refusal != nil {
			return refusal
		}
		if !field.Type.PromotesTo(wider.Type) {
			return sandbox.Refuse(sandbox.IllegalTypeChange, "name", op.Path(), "from", field.Type, "to", wider.Type)
		}
		inDraft.Type = wider.Type
	}
	if op.Required != nil {
		if *op.Required && !field.Required {
			return sandbox.Refuse(sandbox.OptionalToRequired, "name", op.Path())
		}
		inDraft.Required = *op.Required
	}
	if op.Doc != nil {
		inDraft.Doc = *op.Doc
	}
	return nil
}
