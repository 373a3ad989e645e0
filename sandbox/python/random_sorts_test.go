package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

// logSort is a family of random logs. Each dwells on a few features, because a log
// is compared only up to its first write that may go otherwise in PyIceberg.
type logSort struct {
	types       []sandbox.Type
	partitioned bool
	// more makes half of the ops.
	more func(*generator) sandbox.Op
}

var (
	plainTypes  = []sandbox.Type{"string", "int", "date", "timestamptz", "decimal(4,2)"}
	laterTypes  = []sandbox.Type{"string", "int", "long", "timestamp", "timestamptz", "time", "binary", "uuid", "date", "boolean", "decimal(4,2)", "double"}
	nestedTypes = []sandbox.Type{
		"int", "string", "struct<a: int, b: string>", "struct<a: int not null, c: struct<b: timestamptz, d: float>>", "struct<b: uuid, c: list<date>>",
		"list<int>", "list<string not null>", "list<struct<a: int, b: decimal(4,2)>>", "map<string, int>", "map<int, struct<a: string>>", "list<list<binary>>",
	}
	logSorts = map[string]logSort{
		"flat":        {types: flatTypes},
		"nested":      {types: nestedTypes, more: (*generator).schemaOp},
		"upserts":     {types: laterTypes, more: (*generator).upsertOp},
		"partitions":  {types: laterTypes[:len(laterTypes)-1], partitioned: true, more: (*generator).partitionOp},
		"refs":        {types: plainTypes, more: (*generator).refOp},
		"deletes":     {types: plainTypes, more: (*generator).rowChangeOp},
		"maintenance": {types: plainTypes, more: (*generator).maintenanceOp},
	}
)

func (g *generator) path() sandbox.Path {
	var paths []sandbox.Path
	for path := range g.outline.Schema.All() {
		paths = append(paths, path)
	}
	return pick(g, paths...)
}

func (g *generator) change() sandbox.Op {
	path, name, t := g.path(), pick(g, "a", "b", "e", "f", "n.º"), pick(g, g.types...)
	parent, _ := path.Split()
	move := sandbox.Op{Kind: sandbox.MoveColumn}
	move.TargetParent, move.Before = pick(g, g.path(), parent.Child("a")).Split()
	return pick(g,
		sandbox.Op{Kind: sandbox.AddColumn, Type: t}.At(pick(g, path, parent, parent).Child(name)),
		sandbox.Op{Kind: sandbox.AddColumn, Type: "int", Default: pick(g, nil, g.value("int"))}.At(parent.Child(name)),
		sandbox.Op{Kind: sandbox.RenameColumn, NewName: name}.At(path),
		sandbox.Op{Kind: sandbox.DropColumn}.At(path),
		sandbox.Op{Kind: sandbox.UpdateColumn, Type: pick(g, "", "long", "double", t), Required: pick(g, nil, new(g.oneIn(3)))}.At(path),
		pick(g, move, sandbox.Op{Kind: sandbox.MoveColumn, First: true}).At(path),
		sandbox.Op{Kind: sandbox.UnionByName, Columns: []sandbox.Column{{Name: path[0], Type: t}, {Name: "g", Type: t, Required: g.oneIn(8)}}},
	)
}

func (g *generator) schemaOp() sandbox.Op {
	return pick(g, g.change(), g.change(), sandbox.Op{Kind: sandbox.UpdateSchema, Changes: []sandbox.Op{g.change(), g.change()}})
}

func (g *generator) upsertOp() sandbox.Op {
	on := pick(g, nil, []string{g.field().Name}, []string{g.field().Name}, []string{g.field().Name, g.field().Name})
	rows := g.rows()
	for _, row := range rows {
		for _, field := range g.outline.Schema {
			if slices.Contains(on, field.Name) && !g.oneIn(15) {
				row[field.Name] = g.value(field.Type)
			}
		}
	}
	upsert := sandbox.Op{Kind: sandbox.Upsert, Rows: rows, On: on}
	return pick(g, upsert, upsert, upsert,
		sandbox.Op{Kind: sandbox.Overwrite, Rows: rows, Where: g.filter(1)},
		sandbox.Op{Kind: sandbox.SetIdentifier, Names: append([]string{}, on...)})
}

func (g *generator) transform(t sandbox.Type) sandbox.Transform {
	all := []sandbox.Transform{sandbox.Identity, sandbox.Year, sandbox.Month, sandbox.Day, sandbox.Hour, sandbox.Bucket(2), sandbox.Truncate(2)}
	if g.outline.Table == "" || !g.oneIn(8) {
		all = slices.DeleteFunc(all, func(transform sandbox.Transform) bool { return !transform.AppliesTo(t) })
	}
	return pick(g, all...)
}

func (g *generator) partitionOp() sandbox.Op {
	field, names := g.field(), []string{"p"}
	for _, partition := range g.outline.Spec().Fields {
		names = append(names, partition.Name)
	}
	return pick(g,
		sandbox.Op{Kind: sandbox.AddPartition, Column: field.Name, Transform: g.transform(field.Type), Name: pick(g, "", "", "p", "d")},
		sandbox.Op{Kind: sandbox.DropPartition, Name: pick(g, names...)},
		sandbox.Op{Kind: sandbox.Overwrite, Rows: g.rows(), Where: g.filter(0)},
		sandbox.Op{Kind: sandbox.Scan, Where: g.filter(0)},
		pick(g, g.upsertOp(), sandbox.Op{Kind: sandbox.Compact}))
}

func (g *generator) refOp() sandbox.Op {
	name, known := pick(g, "x", "y"), "x"
	if len(g.outline.Refs) > 0 {
		known = pick(g, g.outline.Refs...).Name
	}
	if g.oneIn(12) {
		known = sandbox.MainBranch
	}
	create := sandbox.Op{Kind: pick(g, sandbox.CreateTag, sandbox.CreateBranch, sandbox.CreateBranch), Name: name, Snapshot: pick(g, nil, new(1+g.IntN(2)))}
	if len(g.outline.Refs) == 0 && !g.oneIn(4) {
		return create
	}
	write := pick(g, sandbox.Op{Kind: pick(g, sandbox.Append, sandbox.Overwrite), Rows: g.rows()},
		sandbox.Op{Kind: sandbox.Delete, Where: g.filter(0)}, sandbox.Op{Kind: sandbox.Upsert, Rows: g.rows(), On: []string{g.field().Name}})
	write.Branch = known
	return pick(g, create, write, write,
		sandbox.Op{Kind: sandbox.Scan, Ref: known, Where: pick(g, "", g.filter(0))},
		sandbox.Op{Kind: pick(g, sandbox.FastForward, sandbox.FastForward, sandbox.DropRef), Name: known})
}

func (g *generator) maintenanceOp() sandbox.Op {
	expire := sandbox.Op{Kind: sandbox.ExpireSnapshots, Snapshots: []int{1 + g.IntN(2), 1 + g.IntN(4)}[:1+g.IntN(2)]}
	return pick(g, expire, expire, g.refOp(),
		sandbox.Op{Kind: sandbox.Append, Rows: g.rows()},
		sandbox.Op{Kind: pick(g, sandbox.Compact, sandbox.RemoveOrphans)})
}

func (g *generator) rowChangeOp() sandbox.Op {
	field := g.field()
	mode := sandbox.Properties{pick(g, sandbox.Statements()...).ModeProperty(): sandbox.MergeOnReadMode}
	return pick(g,
		sandbox.Op{Kind: sandbox.SetProperties, Properties: mode},
		sandbox.Op{Kind: sandbox.SetSortOrder, By: []sandbox.SortBy{{Column: field.Name}}[:g.IntN(2)]},
		sandbox.Op{Kind: sandbox.Update, Set: sandbox.Row{field.Name: g.value(field.Type)}, Where: pick(g, "", g.filter(0)), Spark: g.oneIn(2)},
		sandbox.Op{Kind: sandbox.Delete, Where: g.filter(0), Spark: true},
		sandbox.Op{Kind: sandbox.Overwrite, Rows: g.rows(), Spark: true},
		sandbox.Op{Kind: sandbox.Compact})
}

func (g *generator) nestedValue(t sandbox.Type) sandbox.Value {
	fields := t.Fields()
	child := func(field sandbox.Field) sandbox.Value {
		if (field.Required && !g.oneIn(30)) || !g.oneIn(4) {
			return g.value(field.Type)
		}
		return nil
	}
	elements, object := []any{}, map[string]any{}
	if t.Family() == sandbox.StructFamily {
		for _, field := range fields {
			object[field.Name] = child(field)
		}
		return object
	}
	for range g.IntN(3) {
		value := child(fields[len(fields)-1])
		elements, object[sandbox.Text(g.value(fields[0].Type))] = append(elements, value), value
	}
	if t.Family() == sandbox.ListFamily {
		return elements
	}
	return object
}

// filterField returns a field, mostly one that can be compared, and its name in a filter.
func (g *generator) filterField() (sandbox.Field, string) {
	field := g.field()
	path := sandbox.Path{field.Name}
	for field.Type.Family() == sandbox.StructFamily && !g.oneIn(6) {
		field = pick(g, field.Type.Fields()...)
		path = path.Child(field.Name)
	}
	return field, `"` + strings.Join(path, `"."`) + `"`
}

func (g *generator) laterPredicate(t sandbox.Type, literal func() string) string {
	switch {
	case t == sandbox.String:
		return pick(g, "", "NOT ") + "LIKE " + pick(g, "'a%'", "'%'", "'a'", `'\%%'`)
	case t.Nested():
		return pick(g, "IS NULL", "IS NOT NULL")
	case (t == sandbox.Float || t == sandbox.Double) && g.oneIn(2):
		return pick(g, "IS NAN", "IS NOT NAN")
	}
	return pick(g, "", "NOT ") + "BETWEEN " + literal() + " AND " + literal()
}
