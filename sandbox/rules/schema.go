package rules

import (
	"cmp"
	"slices"

	"tempano/sandbox"
)

// schemaChanges says how each kind of change edits a schema.
var schemaChanges = map[sandbox.Kind]func(*schemaEdit, sandbox.Op) *sandbox.Refusal{
	sandbox.AddColumn:     (*schemaEdit).add,
	sandbox.RenameColumn:  (*schemaEdit).rename,
	sandbox.DropColumn:    (*schemaEdit).drop,
	sandbox.MoveColumn:    (*schemaEdit).move,
	sandbox.UpdateColumn:  (*schemaEdit).update,
	sandbox.UnionByName:   (*schemaEdit).union,
	sandbox.SetIdentifier: (*schemaEdit).setIdentifier,
}

func init() {
	rules[sandbox.UpdateSchema] = updateSchema
	for kind := range schemaChanges {
		rules[kind] = changeSchema
	}
}

// schemaEdit gathers the changes of one commit. Paths are looked up in the schema as
// it was, and the fields that they name are changed, by id, in a draft. Dropped fields
// stay in the draft until the end.
type schemaEdit struct {
	before Outline
	limits sandbox.Limits

	draft      sandbox.Schema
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

func changeSchema(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	return updateSchema(o, sandbox.Op{Changes: []sandbox.Op{op}}, limits)
}

func updateSchema(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if len(op.Changes) == 0 {
		return o, sandbox.Refuse(sandbox.NoChanges)
	}
	if len(op.Changes) > limits.Changes() {
		return o, sandbox.Refuse(sandbox.TooManyChanges, "limit", limits.Changes())
	}
	edit := &schemaEdit{
		before: o, limits: limits, draft: o.Schema.Clone(), lastID: o.LastColumnID,
		added: map[addedName]int{}, dropped: map[int]bool{}, touched: map[int]bool{},
	}
	for i, change := range op.Changes {
		if !change.Kind.IsChange() {
			return o, sandbox.RefuseChange(change.Kind)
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
func (e *schemaEdit) finish() (Outline, *sandbox.Refusal) {
	after := e.before
	after.LastColumnID = e.lastID
	var refusal *sandbox.Refusal
	if after.Schema, refusal = e.withoutDropped(e.draft); refusal != nil {
		return after, refusal
	}
	if refusal := checkSchema(after.Schema, e.limits); refusal != nil {
		return after, refusal
	}
	if after.Identifier, refusal = e.identifierIn(after.Schema); refusal != nil {
		return after, refusal
	}
	return after, cmp.Or(after.checkSpecs(e.before.Schema), after.checkSortSources(e.before.Schema))
}

// withoutDropped also spells the type of each nested field anew.
func (e *schemaEdit) withoutDropped(fields sandbox.Schema) (sandbox.Schema, *sandbox.Refusal) {
	var kept sandbox.Schema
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
		return nil, sandbox.Refuse(sandbox.LastColumn, "name", path)
	}
	return kept, nil
}

// siblings returns the fields of the draft that include the one with that id, and its
// position among them.
func (e *schemaEdit) siblings(id int) (*sandbox.Schema, int) {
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
func (e *schemaEdit) touch(id int, path sandbox.Path) (*sandbox.Field, *sandbox.Refusal) {
	if e.dropped[id] {
		return nil, sandbox.Refuse(sandbox.ChangeConflict, "name", path)
	}
	e.touched[id] = true
	siblings, i := e.siblings(id)
	return &(*siblings)[i], nil
}

// find looks up a field that is to change, and reports whether it is a list's element
// or a map's value. No part of a map's key can change.
func (e *schemaEdit) find(path sandbox.Path) (field sandbox.Field, held bool, refusal *sandbox.Refusal) {
	schema := e.before.Schema
	if field, refusal = schema.Lookup(path); refusal != nil {
		return field, false, refusal
	}
	exact, _, _ := schema.ByID(field.ID)
	for i, ancestor := range schema.Ancestors(exact) {
		if ancestor.Type.Family() == sandbox.MapFamily && exact[i+1] == sandbox.KeyName {
			return field, false, sandbox.Refuse(sandbox.MapKey, "name", exact[:i+1])
		}
		held = ancestor.IsCollection()
	}
	return field, held, nil
}

// findInStruct is find for a change that only a column or a struct's field can take.
func (e *schemaEdit) findInStruct(path sandbox.Path) (sandbox.Field, *sandbox.Refusal) {
	field, held, refusal := e.find(path)
	if held {
		return field, sandbox.Refuse(sandbox.FixedField, "name", path)
	}
	return field, refusal
}

func (e *schemaEdit) setIdentifier(op sandbox.Op) *sandbox.Refusal {
	// An empty list clears the identifier. No list at all is a slip.
	if op.Names == nil {
		return sandbox.Refuse(sandbox.EmptyName)
	}
	if len(op.Names) > e.limits.Changes() {
		return sandbox.Refuse(sandbox.TooManyColumns, "limit", e.limits.Columns)
	}
	e.identifier = &op.Names
	return nil
}

// identifierIn returns the ids of the identifier fields in the finished schema. As in
// PyIceberg, set_identifier calls them by their new names.
func (e *schemaEdit) identifierIn(schema sandbox.Schema) ([]int, *sandbox.Refusal) {
	if e.identifier == nil {
		for _, id := range e.before.Identifier {
			if path, field, kept := schema.ByID(id); !kept || !canIdentify(schema, path, field) {
				path, _, _ = e.before.Schema.ByID(id)
				return nil, sandbox.Refuse(sandbox.IdentifierInUse, "name", path)
			}
		}
		return e.before.Identifier, nil
	}
	var ids []int
	for _, name := range *e.identifier {
		path, field, refusal := schema.Named(name)
		if refusal != nil {
			return nil, refusal
		}
		if !canIdentify(schema, path, field) {
			return nil, sandbox.Refuse(sandbox.BadIdentifier, "name", name)
		}
		ids = append(ids, field.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// canIdentify is the specification's rule, which iceberg-go does not check.
func canIdentify(s sandbox.Schema, path sandbox.Path, field sandbox.Field) bool {
	mayBeAbsent := func(f sandbox.Field) bool { return !f.Required || f.IsCollection() }
	return field.Required && field.Fields == nil && field.Type != sandbox.Float && field.Type != sandbox.Double &&
		!slices.ContainsFunc(s.Ancestors(path), mayBeAbsent)
}

// number gives the fields the ids after last, and returns the highest. As in PyIceberg
// and Iceberg Java, siblings are numbered before any of their children.
func number(s sandbox.Schema, last int) int {
	for i := range s {
		last++
		s[i].ID = last
	}
	for _, field := range s {
		last = number(field.Children(), last)
	}
	return last
}

// checkSchema refuses a schema that is over a limit, or in which a dotted name is not unique.
func checkSchema(s sandbox.Schema, limits sandbox.Limits) *sandbox.Refusal {
	seen := map[string]sandbox.Path{}
	for path := range s.All() {
		other, taken := seen[path.String()]
		switch {
		case taken && slices.Equal(other, path):
			return sandbox.Refuse(sandbox.ColumnExists, "name", path)
		case taken:
			return sandbox.Refuse(sandbox.AmbiguousName, "name", path)
		case len(path)-1 > limits.NestingDepth:
			return sandbox.Refuse(sandbox.TooDeep, "limit", limits.NestingDepth)
		}
		seen[path.String()] = path
	}
	if len(seen)-len(s) > limits.NestedFields {
		return sandbox.Refuse(sandbox.TooManyNestedFields, "limit", limits.NestedFields)
	}
	return nil
}

// IdentifierNames returns the dotted names of the identifier fields.
func (o Outline) IdentifierNames() []string { return o.Schema.NamesOf(o.Identifier) }
