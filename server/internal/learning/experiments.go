package learning

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// Experiment is an op that the lab offers ready to run, on the table of stores.
type Experiment struct {
	ID string
	Op sandbox.Op
	// column must exist for the experiment to make sense, and newColumn must not.
	column, newColumn string
}

var experiments = []Experiment{
	{ID: "add", Op: sandbox.Op{Kind: sandbox.AddColumn, Name: "country", Type: sandbox.String}, column: "store_id", newColumn: "country"},
	{ID: "rename", Op: sandbox.Op{Kind: sandbox.RenameColumn, Name: "store_name", NewName: "name"}, column: "store_name", newColumn: "name"},
	{ID: "drop", Op: sandbox.Op{Kind: sandbox.DropColumn, Name: "city"}, column: "city"},
	{ID: "retype", Op: sandbox.Op{Kind: sandbox.UpdateColumn, Name: "store_id", Type: sandbox.Int}, column: "store_id"},
	{ID: "delete", Op: sandbox.Op{Kind: sandbox.Delete, Where: "store_id = 'S02'"}, column: "store_id"},
}

// Experiments lists those for a table: none, unless it is the stores.
func Experiments(table rules.Outline) []Experiment {
	if table.Table != labSeed[0].Table {
		return nil
	}
	return experiments
}

// Fits reports whether the experiment makes sense on a table with that schema.
func (e Experiment) Fits(schema sandbox.Schema) bool {
	return schema.Index(e.column) >= 0 && schema.Index(e.newColumn) < 0
}

// Try runs an experiment on the table of stores, as RunForm does a form.
func (l Lab) Try(requestKey, id string) (Change, error) {
	i := slices.IndexFunc(experiments, func(e Experiment) bool { return e.ID == id })
	if i < 0 {
		return nil, ErrNotFound
	}
	return l.RunForm(requestKey, labSeed[0].Table, func(sandbox.Schema) (sandbox.Op, *sandbox.Refusal) { return experiments[i].Op, nil }), nil
}
