package lessons

import (
	"maps"
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// detourName is the name of whatever a detour creates.
const detourName = "detour"

// detours lists short runs of ops for a table, with every kind of op among them.
// Some may be refused, as a student's may.
func detours(table sandbox.State, may mayLose) [][]sandbox.Op {
	if len(table.Schema) == 0 {
		return nil
	}
	all := slices.Concat(schemaDetours(table, may), rowDetours(table), historyDetours(table), tableDetours(table))
	all = append(all, otherKinds(table, slices.Concat(all...))...)
	for _, detour := range all {
		for i := range detour {
			detour[i].Table = table.Table
		}
	}
	return all
}

// otherKinds has an example of each kind of op that is not among those tried.
func otherKinds(table sandbox.State, tried []sandbox.Op) (all [][]sandbox.Op) {
	for _, kind := range sandbox.Kinds() {
		if slices.ContainsFunc(tried, func(op sandbox.Op) bool { return op.Kind == kind }) {
			continue
		}
		if op, found := rules.OutlineOf(table).Example(kind); found {
			all = append(all, []sandbox.Op{op})
		}
	}
	return all
}

// tableDetours rename the table, drop it, and put an empty one like it in its place.
func tableDetours(table sandbox.State) [][]sandbox.Op {
	again := sandbox.Op{Kind: sandbox.CreateTable}
	for _, field := range table.Schema {
		again.Columns = append(again.Columns, sandbox.Column{Name: field.Name, Type: field.Type, Required: field.Required})
	}
	return [][]sandbox.Op{
		{{Kind: sandbox.RenameTable, NewName: table.Table + "_" + detourName}},
		{{Kind: sandbox.DropTable}},
		{{Kind: sandbox.DropTable}, again},
	}
}

func schemaDetours(table sandbox.State, may mayLose) [][]sandbox.Op {
	first, last := table.Schema[0], table.Schema[len(table.Schema)-1]
	rename := sandbox.Op{Kind: sandbox.RenameColumn, Name: last.Name, NewName: detourName}
	add := sandbox.Op{Kind: sandbox.AddColumn, Name: last.Name, Type: last.Type}
	all := [][]sandbox.Op{
		{rename, add},
		{{Kind: sandbox.UpdateSchema, Changes: []sandbox.Op{{Kind: sandbox.DropColumn, Name: last.Name}, add}}},
		{
			{Kind: sandbox.UpgradeFormat, FormatVersion: 3},
			{Kind: sandbox.UnionByName, Columns: []sandbox.Column{{Name: detourName, Type: sandbox.String}}},
			{Kind: sandbox.MoveColumn, Name: last.Name, First: true},
			{Kind: sandbox.SetIdentifier},
			{Kind: sandbox.UpdateColumn, Name: first.Name, Required: new(false)},
		},
		{{Kind: sandbox.AddPartition, Column: first.Name, Name: detourName}, {Kind: sandbox.Compact}, {Kind: sandbox.DropPartition, Name: detourName}},
	}
	for path, field := range table.Schema.All() {
		if field.ID == first.ID || slices.Contains(may.fields, field.ID) {
			drop := sandbox.Op{Kind: sandbox.DropColumn}.At(path)
			all = append(all, []sandbox.Op{drop}, []sandbox.Op{drop, sandbox.Op{Kind: sandbox.AddColumn, Type: field.Type}.At(path)})
		}
	}
	return all
}

func rowDetours(table sandbox.State) [][]sandbox.Op {
	if len(table.Rows) == 0 {
		return nil
	}
	rows, spoiled := make([]sandbox.Row, len(table.Rows)), make([]sandbox.Row, len(table.Rows))
	for i, cells := range table.Rows {
		rows[i] = sandbox.Row{}
		for j, field := range table.Schema {
			rows[i][field.Name] = cells[j]
		}
		spoiled[i] = maps.Clone(rows[i])
		for _, field := range table.Schema[1:] {
			if field.Type == sandbox.String {
				spoiled[i][field.Name] = detourName
			}
		}
	}
	return [][]sandbox.Op{
		{{Kind: sandbox.Append, Rows: rows[:1]}},
		{{Kind: sandbox.Overwrite, Rows: spoiled}},
		{{Kind: sandbox.Upsert, Rows: spoiled[:1], On: []string{table.Schema[0].Name}}},
		{{Kind: sandbox.Delete, Where: "true"}},
		{{Kind: sandbox.CreateBranch, Name: detourName}, {Kind: sandbox.Append, Branch: detourName, Rows: rows[:1]}, {Kind: sandbox.FastForward, Name: detourName}},
	}
}

func historyDetours(table sandbox.State) (all [][]sandbox.Op) {
	var clean []sandbox.Op
	for _, ref := range table.Refs {
		clean = append(clean, sandbox.Op{Kind: sandbox.DropRef, Name: ref.Name})
	}
	var old []int
	for _, snapshot := range table.Snapshots {
		if snapshot.ID != table.CurrentSnapshot {
			old = append(old, snapshot.Position)
		}
	}
	if len(old) > 0 {
		clean = append(clean, sandbox.Op{Kind: sandbox.ExpireSnapshots, Snapshots: old})
		all = append(all, []sandbox.Op{{Kind: sandbox.CreateTag, Name: detourName}, {Kind: sandbox.Rollback, Snapshot: new(old[0])}})
	}
	return append(all, append(clean, sandbox.Op{Kind: sandbox.RemoveOrphans}, sandbox.Op{Kind: sandbox.Scan}))
}
