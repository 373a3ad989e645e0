package inspect

import (
	"fmt"

	"github.com/apache/iceberg-go"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
)

// Layout is a partition spec joined to its sources.
type Layout struct {
	Spec   sandbox.Spec
	Schema *iceberg.Schema // the newest that has all the sources
	Fields []Partitioner
}

// Layout finds a spec by its id. The source of an earlier spec may since have been dropped.
func (t *Table) Layout(specID int) (*Layout, error) {
	if known := t.layouts[specID]; known != nil {
		return known, nil
	}
	spec := t.Metadata().PartitionSpecByID(specID)
	if spec == nil {
		return nil, fmt.Errorf("the table has no partition spec %d", specID)
	}
	found := joinSpec(*spec, t.Schema())
	for older := t.Metadata().Schemas(); found == nil; older = older[:len(older)-1] {
		if len(older) == 0 {
			return nil, fmt.Errorf("no schema has the sources of partition spec %d", specID)
		}
		found = joinSpec(*spec, older[len(older)-1])
	}
	if t.layouts == nil {
		t.layouts = map[int]*Layout{}
	}
	t.layouts[specID] = found
	return found, nil
}

// joinSpec returns nil if the schema lacks a source.
func joinSpec(spec iceberg.PartitionSpec, schema *iceberg.Schema) *Layout {
	l := &Layout{Spec: codec.DescribeSpec(spec), Schema: schema}
	for i, field := range l.Spec.Fields {
		path, source, found := codec.DescribeSchema(schema).ByID(field.SourceID)
		if !found {
			return nil
		}
		l.Fields = append(l.Fields, Partitioner{field, spec.Field(i).Transform, source, path})
	}
	return l
}

// ValuesOf returns a data file's partition values, in the spec's order.
func (l *Layout) ValuesOf(file iceberg.DataFile) []sandbox.Value {
	if len(l.Fields) == 0 {
		return nil
	}
	stored := file.Partition()
	values := make([]sandbox.Value, len(l.Fields))
	for i, field := range l.Fields {
		values[i] = codec.DescribeValue(field.ResultType(), stored[field.ID])
	}
	return values
}

// describe returns nil under a spec with no fields.
func (l *Layout) describe(values []sandbox.Value) *sandbox.Partition {
	if len(l.Fields) == 0 {
		return nil
	}
	partition := &sandbox.Partition{SpecID: l.Spec.ID}
	for i, field := range l.Fields {
		partition.Values = append(partition.Values, sandbox.PartitionValue{Name: field.Name, Value: field.Readable(values[i])})
	}
	return partition
}

// PartitionOf returns nil for a file whose spec has no fields.
func (t *Table) PartitionOf(file iceberg.DataFile) (*sandbox.Partition, error) {
	l, err := t.Layout(int(file.SpecID()))
	if err != nil {
		return nil, err
	}
	return l.describe(l.ValuesOf(file)), nil
}
