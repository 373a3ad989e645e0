package sql

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sql/syntax"
)

// schemaOps makes one commit of a statement's changes. It takes the error of what found them.
func (t table) schemaOps(changes []sandbox.Op, err error) ([]sandbox.Op, error) {
	if err != nil || changes == nil {
		return nil, err
	}
	op := changes[0]
	if len(changes) > 1 {
		op = sandbox.Op{Kind: sandbox.UpdateSchema, Changes: changes}
	}
	op.Table = t.name
	return []sandbox.Op{op}, nil
}

func additions(schema sandbox.Schema, change *syntax.AddColumns) (changes []sandbox.Op, err error) {
	var names []syntax.Name
	added := map[string][]string{} // by the path of their struct
	for _, written := range change.Columns {
		column, err := declaredColumn(written)
		if err != nil {
			return nil, err
		}
		parent, holder, err := findField(schema, nameAt(written.Position, written.Parts[:len(written.Parts)-1]...))
		switch siblings := holder.Children().Names(); {
		case err != nil:
			return nil, err
		case parent != nil && holder.Type.Family() != sandbox.StructFamily:
			return nil, written.Refuse(sandbox.NotAStruct, "name", parent, "type", holder.Type)
		case indexFold(siblings, column.Name) >= 0:
			column.Name = siblings[indexFold(siblings, column.Name)] // for the rules to refuse
		}
		add := sandbox.Op{Kind: sandbox.AddColumn, Parent: parent, Name: column.Name, Type: column.Type, Doc: written.Comment}
		if column.Required {
			add.Required = new(true)
		}
		moves, err := moving(add.Path(), written.Place, slices.Concat(holder.Children().Names(), added[parent.String()]))
		if err != nil {
			return nil, locate(written.Position, err)
		}
		changes, names = append(append(changes, add), moves...), append(names, written.Name)
		added[parent.String()] = append(added[parent.String()], column.Name)
	}
	return changes, checkDistinct(names)
}

// moving returns the change that puts a field in a place, if one was given.
func moving(path sandbox.Path, place syntax.Place, siblings []string) ([]sandbox.Op, error) {
	move := sandbox.Op{Kind: sandbox.MoveColumn, First: place.First}.At(path)
	switch i := indexFold(siblings, place.After); {
	case place.First:
	case place.After == "":
		return nil, nil
	case i < 0:
		return nil, noSuchColumn(move.Parent.Child(place.After), siblings)
	default:
		move.TargetParent, move.After = move.Parent, siblings[i]
	}
	return []sandbox.Op{move}, nil
}

func siblingsOf(schema sandbox.Schema, path sandbox.Path) []string {
	if ancestors := schema.Ancestors(path); ancestors != nil {
		schema = ancestors[len(ancestors)-1].Children()
	}
	return schema.Names()
}

func removals(schema sandbox.Schema, change *syntax.DropColumns) (changes []sandbox.Op, err error) {
	for _, name := range change.Columns {
		path, _, err := findField(schema, name)
		if err == nil {
			changes = append(changes, sandbox.Op{Kind: sandbox.DropColumn}.At(path))
		} else if !change.IfExists {
			return nil, err
		}
	}
	return changes, nil
}

func renaming(schema sandbox.Schema, change *syntax.RenameColumn) ([]sandbox.Op, error) {
	path, _, err := findField(schema, change.Column)
	if err != nil {
		return nil, err
	}
	op, siblings := sandbox.Op{Kind: sandbox.RenameColumn, NewName: change.To}.At(path), siblingsOf(schema, path)
	// Spark refuses even the column's own name, in any letter case.
	if i := indexFold(siblings, change.To); i >= 0 && siblings[i] == op.Name {
		return nil, sandbox.Refuse(sandbox.ColumnExists, "name", path)
	} else if i >= 0 {
		op.NewName = siblings[i] // for the rules to refuse
	}
	return []sandbox.Op{op}, nil
}

func alterations(schema sandbox.Schema, change *syntax.AlterColumns) (changes []sandbox.Op, err error) {
	var names []syntax.Name
	for _, written := range change.Columns {
		more, err := alteration(schema, written)
		if err != nil {
			return nil, locate(written.Position, err)
		}
		changes, names = append(changes, more...), append(names, written.Name)
	}
	return changes, checkDistinct(names)
}

func alteration(schema sandbox.Schema, written syntax.ColumnChange) ([]sandbox.Op, error) {
	path, field, err := findField(schema, written.Name)
	op := sandbox.Op{Kind: sandbox.UpdateColumn, Doc: written.Comment, Required: written.NotNull}.At(path)
	switch {
	case err != nil:
	case written.Default != nil || written.DropDefault:
		err = sandbox.Refuse(NoDefaults)
	case written.Place != syntax.Place{}:
		return moving(path, written.Place, siblingsOf(schema, path))
	case written.Type != nil:
		op.Type, err = declaredType(*written.Type)
		// These are stored as an int and a string, but Spark takes them for narrower ones.
		asked, _ := spark.Declared(*written.Type) // declaredType has met any error
		if err == nil && (asked.Kind == spark.TinyInt || asked.Kind == spark.SmallInt || strings.Contains(written.Type.Name, "CHAR")) {
			err = sandbox.Refuse(sandbox.IllegalTypeChange, "name", path, "from", field.Type, "to", strings.ToLower(written.Type.Name))
		}
	}
	return []sandbox.Op{op}, err
}

func identifiers(state sandbox.State, change *syntax.IdentifierFields) ([]sandbox.Op, error) {
	op := sandbox.Op{Kind: sandbox.SetIdentifier, Names: []string{}}
	if change.Drop {
		op.Names = append(op.Names, state.IdentifierNames()...)
	}
	for _, name := range change.Fields {
		switch i := slices.Index(op.Names, name.String()); {
		case !change.Drop:
			op.Names = append(op.Names, name.String())
		case i < 0:
			return nil, name.Refuse(NotIdentifier, "name", name, "suggestion", syntax.Nearest(name.String(), op.Names))
		default:
			op.Names = slices.Delete(op.Names, i, i+1)
		}
	}
	return []sandbox.Op{op}, nil
}
