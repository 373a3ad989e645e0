package rules

import (
	"maps"
	"slices"

	"tempano/sandbox"
)

func init() { rules[sandbox.Update] = updateRows }

func updateRows(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if _, refusal := o.Assignments(op, limits); refusal != nil {
		return o, refusal
	}
	if refusal := o.checkBranch(op.Branch); refusal != nil {
		return o, refusal
	}
	return scanRows(o, op, limits)
}

// Assignment is a canonical value for a column, or for a field of a struct.
type Assignment struct {
	Path  sandbox.Path
	Field sandbox.Field
	Value sandbox.Value
}

// Assignments returns what an update sets, in the order of their names.
func (o Outline) Assignments(op sandbox.Op, limits sandbox.Limits) ([]Assignment, *sandbox.Refusal) {
	if len(op.Set) == 0 {
		return nil, sandbox.Refuse(sandbox.NothingToSet)
	}
	var all []Assignment
	for _, name := range slices.Sorted(maps.Keys(op.Set)) {
		path, field, refusal := o.Schema.Named(name)
		if refusal != nil {
			return nil, refusal
		}
		holdsIt := func(a Assignment) bool { return len(a.Path) <= len(path) && slices.Equal(a.Path, path[:len(a.Path)]) }
		if o.Schema.InCollection(path) || slices.ContainsFunc(all, holdsIt) {
			return nil, sandbox.Refuse(sandbox.BadAssignment, "name", name)
		}
		cells, refusal := sandbox.Schema{field}.RowReader(limits)(sandbox.Row{field.Name: op.Set[name]})
		if refusal != nil {
			return nil, refusal.With("row", 1)
		}
		all = append(all, Assignment{path, field, cells[0]})
	}
	return all, nil
}

// Assign returns a copy of a row with the assignments. As in Spark, a null struct that is
// given a field becomes one whose other fields are null, so it may lack a required one.
func (o Outline) Assign(row []sandbox.Value, assignments []Assignment) ([]sandbox.Value, *sandbox.Refusal) {
	row = slices.Clone(row)
	for _, a := range assignments {
		i := o.Schema.Index(a.Path[0])
		row[i] = assign(o.Schema[i], row[i], a.Path[1:], a.Value)
	}
	for _, a := range assignments {
		if len(a.Path) == 1 {
			continue
		}
		i := o.Schema.Index(a.Path[0])
		if _, refusal := o.Schema[i : i+1].Cells([]sandbox.Row{{a.Path[0]: row[i]}}); refusal != nil {
			return nil, refusal
		}
	}
	return row, nil
}

func assign(field sandbox.Field, old sandbox.Value, inside sandbox.Path, value sandbox.Value) sandbox.Value {
	if len(inside) == 0 {
		return value
	}
	before, _ := old.(map[string]any)
	after := make(map[string]any, len(field.Children()))
	for _, child := range field.Children() {
		if after[child.Name] = before[child.Name]; child.Name == inside[0] {
			after[child.Name] = assign(child, before[child.Name], inside[1:], value)
		}
	}
	return after
}
