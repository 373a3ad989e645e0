package sandbox

import "slices"

// schemaChanges says how each kind of change edits a schema.
var schemaChanges = map[Kind]func(*schemaEdit, Op) *Refusal{
	AddColumn:     (*schemaEdit).add,
	RenameColumn:  (*schemaEdit).rename,
	DropColumn:    (*schemaEdit).drop,
	MoveColumn:    (*schemaEdit).move,
	UpdateColumn:  (*schemaEdit).update,
	UnionByName:   (*schemaEdit).union,
	SetIdentifier: (*schemaEdit).setIdentifier,
}

// schemaEdit gathers the changes of one commit. Paths are looked up in the schema as
// it was, and the fields that they name are changed, by id, in a draft. Dropped fields
// stay in the draft until the end.
type schemaEdit struct {
	before Outline
	limits Limits

	draft      Schema
	lastID     int
	added      map[addedName]int
	dropped    map[int]bool
	touched    map[int]bool // renamed, updated, moved, moved next to or added to
	identifier *[]string    // nil to keep the table's
}

// addedName is a new field's name inside the field with that id, or 0 for the table.
type addedName struct {
	parent int
	name   string
}

func changeSchema(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	return updateSchema(o, Op{Changes: []Op{op}}, limits)
}

func updateSchema(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	if len(op.Changes) == 0 {
		return o, Refuse(NoChanges)
	}
	if len(op.Changes) > limits.Changes() {
		return o, Refuse(TooManyChanges, "limit", limits.Changes())
	}
	edit := &schemaEdit{
		before: o, limits: limits, draft: o.Schema.Clone(), lastID: o.LastColumnID,
		added: map[addedName]int{}, dropped: map[int]bool{}, touched: map[int]bool{},
	}
	for i, change := range op.Changes {
		if !change.Kind.IsChange() {
			return o, refuseChange(change.Kind)
		}
		refusal := schemaChanges[change.Kind](edit, change)
		if refusal != nil && len(op.Changes) > 1 {
			refusal = refusal.With("change", i+1)
		}
		if refusal != nil {
			return o, refusal
		}
	}
	return edit.finish()
}

// finish checks the schema as a whole, so that two changes can swap two names.
func (e *schemaEdit) finish() (Outline, *Refusal) {
	after := e.before
	after.LastColumnID = e.lastID
	var refusal *Refusal
	if after.Schema, refusal = e.withoutDropped(e.draft); refusal != nil {
		return after, refusal
	}
	if refusal := after.Schema.check(e.limits); refusal != nil {
		return after, refusal
	}
	if after.Identifier, refusal = e.identifierIn(after.Schema); refusal != nil {
		return after, refusal
	}
	return after, after.checkSpecs(e.before.Schema)
}

// withoutDropped also spells the type of each nested field anew.
func (e *schemaEdit) withoutDropped(fields Schema) (Schema, *Refusal) {
	var kept Schema
	for _, field := range fields {
		if e.dropped[field.ID] {
			continue
		}
		if field.Fields != nil {
			children, refusal := e.withoutDropped(field.Children())
			if refusal != nil {
				return nil, refusal
			}
			field = field.Nest(field.Type.Family(), children)
		}
		kept = append(kept, field)
	}
	if kept == nil {
		path, _, _ := e.before.Schema.ByID(fields[0].ID)
		return nil, Refuse(LastColumn, "name", path)
	}
	return kept, nil
}

// siblings returns the fields of the draft that include the one with that id, and its
// position among them.
func (e *schemaEdit) siblings(id int) (*Schema, int) {
	if i := e.draft.IndexOfID(id); i >= 0 {
		return &e.draft, i
	}
	for _, field := range e.draft.All() {
		if i := field.Children().IndexOfID(id); i >= 0 {
			return field.Fields, i
		}
	}
	return nil, -1
}

// touch returns the draft's copy of a field, for a change other than its drop.
func (e *schemaEdit) touch(id int, path Path) (*Field, *Refusal) {
	if e.dropped[id] {
		return nil, Refuse(ChangeConflict, "name", path)
	}
	e.touched[id] = true
	siblings, i := e.siblings(id)
	return &(*siblings)[i], nil
}

// find looks up a field that is to change, and reports whether it is a list's element
// or a map's value. No part of a map's key can change.
func (e *schemaEdit) find(path Path) (field Field, held bool, refusal *Refusal) {
	schema := e.before.Schema
	if field, refusal = schema.Lookup(path); refusal != nil {
		return field, false, refusal
	}
	exact, _, _ := schema.ByID(field.ID)
	for i, ancestor := range schema.ancestors(exact) {
		if ancestor.Type.Family() == MapFamily && exact[i+1] == KeyName {
			return field, false, Refuse(MapKey, "name", exact[:i+1])
		}
		held = ancestor.isCollection()
	}
	return field, held, nil
}

// findInStruct is find for a change that only a column or a struct's field can take.
func (e *schemaEdit) findInStruct(path Path) (Field, *Refusal) {
	field, held, refusal := e.find(path)
	if held {
		return field, Refuse(FixedField, "name", path)
	}
	return field, refusal
}

func (e *schemaEdit) setIdentifier(op Op) *Refusal {
	// An empty list clears the identifier. No list at all is a slip.
	if op.Names == nil {
		return Refuse(EmptyName)
	}
	if len(op.Names) > e.limits.Changes() {
		return Refuse(TooManyColumns, "limit", e.limits.Columns)
	}
	e.identifier = &op.Names
	return nil
}

// identifierIn returns the ids of the identifier fields in the finished schema. As in
// PyIceberg, set_identifier calls them by their new names.
func (e *schemaEdit) identifierIn(schema Schema) ([]int, *Refusal) {
	if e.identifier == nil {
		for _, id := range e.before.Identifier {
			if path, field, kept := schema.ByID(id); !kept || !schema.canIdentify(path, field) {
				path, _, _ = e.before.Schema.ByID(id)
				return nil, Refuse(IdentifierInUse, "name", path)
			}
		}
		return e.before.Identifier, nil
	}
	var ids []int
	for _, name := range *e.identifier {
		path, field, refusal := schema.findNamed(name)
		if refusal != nil {
			return nil, refusal
		}
		if !schema.canIdentify(path, field) {
			return nil, Refuse(BadIdentifier, "name", name)
		}
		ids = append(ids, field.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// canIdentify is the specification's rule, which iceberg-go does not check.
func (s Schema) canIdentify(path Path, field Field) bool {
	mayBeAbsent := func(f Field) bool { return !f.Required || f.isCollection() }
	return field.Required && field.Fields == nil && field.Type != Float && field.Type != Double &&
		!slices.ContainsFunc(s.ancestors(path), mayBeAbsent)
}

// IdentifierNames returns the dotted names of the identifier fields.
func (o Outline) IdentifierNames() []string {
	var names []string
	for _, id := range o.Identifier {
		path, _, _ := o.Schema.ByID(id)
		names = append(names, path.String())
	}
	return names
}
