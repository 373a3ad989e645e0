package sqlcode

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

func init() { kinds[sandbox.UpdateSchema], kinds[sandbox.UnionByName] = reshape, reshape }

// reshape writes the single changes that lead from the op's old schema to its new one. The
// op's own changes will not do, because each of them names the schema as it was before all.
func reshape(st *step) {
	if !st.planned {
		st.note(noAtomicEdit)
		return
	}
	r := &reshaping{step: st, now: st.before}
	keepsKey := slices.Equal(st.before.Identifier, st.after.Identifier)
	if !keepsKey {
		r.apply(sandbox.Op{Kind: sandbox.SetIdentifier, Names: []string{}})
	}
	for _, field := range fieldsByID(st.before.Schema) {
		r.dropOrRename(field)
	}
	for _, field := range fieldsByID(st.after.Schema) {
		r.addOrUpdate(field)
	}
	r.order(nil, st.after.Schema)
	if !keepsKey {
		r.apply(sandbox.Op{Kind: sandbox.SetIdentifier, Names: st.after.IdentifierNames()})
	}
	st.noteCommits()
}

func fieldsByID(schema sandbox.Schema) (fields []sandbox.Field) {
	for _, field := range schema.All() {
		fields = append(fields, field)
	}
	slices.SortFunc(fields, func(a, b sandbox.Field) int { return a.ID - b.ID })
	return fields
}

// reshaping follows the table through the changes that have been written.
type reshaping struct {
	*step
	now rules.Outline
}

func (r *reshaping) apply(change sandbox.Op) {
	one := *r.step
	one.Op, one.before = change, r.now
	one.after, _ = r.now.Apply(change, sandbox.NoLimits())
	kinds[change.Kind](&one)
	r.notes, r.statements, r.standIn, r.now = one.notes, one.statements, one.standIn, one.after
}

func (r *reshaping) dropOrRename(field sandbox.Field) {
	path, current, exists := r.now.Schema.ByID(field.ID)
	_, wanted, kept := r.after.Schema.ByID(field.ID)
	switch parent, _ := path.Split(); {
	case exists && !kept:
		r.apply(sandbox.Op{Kind: sandbox.DropColumn}.At(path))
	case exists && current.Name != wanted.Name:
		r.vacate(parent.Child(wanted.Name))
		r.apply(sandbox.Op{Kind: sandbox.RenameColumn, NewName: wanted.Name}.At(path))
	}
}

// vacate moves aside a field that has a name which another is about to take, as in a swap.
func (r *reshaping) vacate(path sandbox.Path) {
	taken := func(path sandbox.Path) bool {
		_, _, found := r.now.Schema.ByName(path.String())
		return found
	}
	if parent, spare := path.Split(); taken(path) {
		for taken(parent.Child(spare)) {
			spare += "_old"
		}
		r.apply(sandbox.Op{Kind: sandbox.RenameColumn, NewName: spare}.At(path))
	}
}

func (r *reshaping) addOrUpdate(wanted sandbox.Field) {
	path, _, _ := r.after.Schema.ByID(wanted.ID)
	_, current, exists := r.now.Schema.ByName(path.String())
	if !exists {
		r.apply(sandbox.Op{Kind: sandbox.AddColumn, Type: wanted.Type, Required: &wanted.Required, Default: wanted.Default, Doc: &wanted.Doc}.At(path))
		return
	}
	change := sandbox.Op{Kind: sandbox.UpdateColumn}.At(path)
	if wanted.Fields == nil && wanted.Type != current.Type {
		change.Type = wanted.Type
	}
	if wanted.Required != current.Required {
		change.Required = &wanted.Required
	}
	if wanted.Doc != current.Doc {
		change.Doc = &wanted.Doc
	}
	r.apply(change)
}

func (r *reshaping) order(parent sandbox.Path, wanted sandbox.Schema) {
	for i, field := range wanted {
		if holder, _ := r.now.Schema.Lookup(parent); holder.Children().Index(field.Name) != i {
			move := sandbox.Op{Kind: sandbox.MoveColumn, First: i == 0}.At(parent.Child(field.Name))
			if i > 0 {
				move.TargetParent, move.After = parent, wanted[i-1].Name
			}
			r.apply(move)
		}
		r.order(parent.Child(field.Name), field.Children())
	}
}
