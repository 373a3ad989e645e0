package sql

import (
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

func (s *session) alterTable(st *syntax.AlterTable) error {
	t, err := s.wholeTable(st.Table)
	if err != nil {
		return err
	}
	ops, err := s.changeOps(t, st.Change)
	if err == nil {
		err = s.apply(ops...)
	}
	return locate(st.Change.Pos(), err)
}

func (s *session) changeOps(t table, change syntax.Change) ([]sandbox.Op, error) {
	switch change := change.(type) {
	case *syntax.RenameTable:
		return s.renameOps(t, change)
	case *syntax.AddColumns:
		return t.schemaOps(additions(t.State.Schema, change))
	case *syntax.DropColumns:
		return t.schemaOps(removals(t.State.Schema, change))
	case *syntax.RenameColumn:
		return t.schemaOps(renaming(t.State.Schema, change))
	case *syntax.AlterColumns:
		return t.schemaOps(alterations(t.State.Schema, change))
	case *syntax.IdentifierFields:
		return t.schemaOps(identifiers(t.State, change))
	case *syntax.SetProperties:
		return propertyOps(t, change)
	case *syntax.PartitionField:
		return partitionOps(t, change)
	case *syntax.WriteOrder:
		return orderOps(t, change)
	case *syntax.CreateRef:
		return createRefOps(t, change)
	case *syntax.DropRef:
		return dropRefOps(t, change)
	}
	return nil, fmt.Errorf("no code runs a %T", change)
}

func (s *session) renameOps(t table, change *syntax.RenameTable) (_ []sandbox.Op, err error) {
	op, to := t.op(sandbox.RenameTable), change.To
	if len(to.Parts) == 1 {
		to.Parts = []string{t.fullName()[1], to.Last()}
	}
	if op.NewName, err = s.newName(to); err == nil {
		namespace, _, _ := strings.Cut(op.NewName, ".")
		_, err = s.findNamespace(nameAt(to.Position, namespace))
	}
	return []sandbox.Op{op}, err
}

func partitionOps(t table, change *syntax.PartitionField) (ops []sandbox.Op, err error) {
	fields := slices.Clone(t.Spec().Fields)
	if change.Drop != nil {
		by, err := partitionBy(*change.Drop)
		if err != nil {
			return nil, err
		}
		drop := t.op(sandbox.DropPartition)
		drop.Name = t.partitionName(by)
		ops, fields = append(ops, drop), slices.DeleteFunc(fields, func(f sandbox.PartitionField) bool { return f.Name == drop.Name })
	}
	if change.Add == nil {
		return ops, nil
	}
	by, err := partitionBy(*change.Add)
	if err != nil {
		return nil, err
	}
	_, source, _ := t.State.Schema.ByName(by.Column)
	ofTime := []sandbox.Transform{sandbox.Year, sandbox.Month, sandbox.Day, sandbox.Hour}
	for _, other := range fields {
		if other.SourceID == source.ID && other.Transform != by.Transform && slices.Contains(ofTime, other.Transform) && slices.Contains(ofTime, by.Transform) {
			both := sandbox.List([]string{t.transformText(other.Transform, source.ID), t.transformText(by.Transform, source.ID)})
			return nil, change.Add.Locate(notOffered("PARTITIONED BY ("+both+")").With("reason", TwoTimeFields, "name", other.Name))
		}
	}
	add := t.op(sandbox.AddPartition)
	add.Column, add.Transform, add.Name = by.Column, by.Transform, change.As
	return append(ops, add), nil
}

// partitionName returns the name of the current field with that transform, or else what was typed.
func (t table) partitionName(by sandbox.PartitionBy) string {
	_, source, _ := t.State.Schema.ByName(by.Column)
	for _, field := range t.Spec().Fields {
		if field.SourceID == source.ID && field.Transform == by.Transform {
			return field.Name
		}
	}
	if by.Transform == sandbox.Identity {
		return by.Column
	}
	return fmt.Sprintf("%s(%s)", by.Transform, by.Column)
}

// orderOps also set the distribution mode, as Spark does.
func orderOps(t table, change *syntax.WriteOrder) (_ []sandbox.Op, err error) {
	order, mode := t.op(sandbox.SetSortOrder), "range"
	if order.By, err = sortKeys(t.State.Schema, change.By); err != nil {
		return nil, err
	}
	switch {
	case change.DistributedByPartition:
		mode = "hash"
	case change.Unordered:
		mode = "none"
	case change.Locally:
		return []sandbox.Op{order}, nil
	}
	if t.Properties[distributionProperty] == mode {
		return []sandbox.Op{order}, nil
	}
	distribute := t.op(sandbox.SetProperties)
	distribute.Properties = sandbox.Properties{distributionProperty: mode}
	return []sandbox.Op{order, distribute}, nil
}

func sortKeys(schema sandbox.Schema, keys []syntax.WriteKey) ([]sandbox.SortBy, error) {
	all := []sandbox.SortBy{}
	for _, key := range keys {
		name, isName := key.Args[0].(*syntax.Name)
		if key.Function != "" || !isName {
			return nil, key.NotOffered("ORDERED BY " + key.Function + "(…)")
		}
		path, _, err := findField(schema, *name)
		if err != nil {
			return nil, err
		}
		by := sandbox.SortBy{Column: path.String()}
		if key.Descending {
			by.Direction = "desc"
		}
		if key.NullsFirst == key.Descending {
			by.Nulls = map[bool]string{true: "first", false: "last"}[key.NullsFirst]
		}
		all = append(all, by)
	}
	return all, nil
}

func refKind(tag bool) sandbox.RefKind {
	if tag {
		return sandbox.Tag
	}
	return sandbox.Branch
}

func createRefOps(t table, change *syntax.CreateRef) (_ []sandbox.Op, err error) {
	old, exists := t.findRef(change.Name)
	kind, id := refKind(change.Tag), t.State.CurrentSnapshot
	if change.Version != nil {
		id = change.Version.Text
	}
	switch {
	case exists && change.IfNotExists:
		return nil, nil
	case change.Retain != nil:
		return nil, change.Retain.NotOffered("RETAIN")
	case change.SnapshotAge != nil || change.Snapshots != 0:
		return nil, change.NotOffered("WITH SNAPSHOT RETENTION")
	case id == "" && kind == sandbox.Branch:
		return nil, change.Locate(notOffered("CREATE BRANCH").With("reason", EmptyBranch))
	case !exists && change.Replace && !change.OrCreate:
		return nil, t.checkRef(change.Name)
	case exists && change.Replace && old.Kind != kind:
		return nil, sandbox.Refuse(WrongRefKind, "name", old.Name, "kind", strings.ToUpper(string(old.Kind)))
	case change.Replace && change.Name == sandbox.MainBranch:
		return nil, change.Locate(notOffered("REPLACE BRANCH main").With("reason", MovesMain))
	}
	var position *int
	if change.Version != nil {
		if position, err = t.position(id); err != nil {
			return nil, locate(change.Version.Position, err)
		}
	}
	return t.pointRef(kind, change.Name, position, exists && change.Replace), nil
}

// pointRef returns the ops that make a ref other than main name a snapshot, or the current one for nil.
func (t table) pointRef(kind sandbox.RefKind, name string, position *int, replace bool) []sandbox.Op {
	drop, create := t.op(sandbox.DropRef), t.op(sandbox.CreateBranch)
	drop.Name, create.Name, create.Snapshot = name, name, position
	if kind == sandbox.Tag {
		create.Kind = sandbox.CreateTag
	}
	if replace {
		return []sandbox.Op{drop, create}
	}
	return []sandbox.Op{create}
}

func dropRefOps(t table, change *syntax.DropRef) ([]sandbox.Op, error) {
	switch ref, exists := t.findRef(change.Name); {
	case !exists && change.IfExists:
		return nil, nil
	case exists && ref.Kind != refKind(change.Tag):
		return nil, sandbox.Refuse(WrongRefKind, "name", ref.Name, "kind", strings.ToUpper(string(ref.Kind)))
	}
	op := t.op(sandbox.DropRef)
	op.Name = change.Name
	return []sandbox.Op{op}, nil
}
