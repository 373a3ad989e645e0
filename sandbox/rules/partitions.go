package rules

import (
	"cmp"
	"fmt"
	"slices"

	"tempano/sandbox"
)

func init() { rules[sandbox.AddPartition], rules[sandbox.DropPartition] = addPartition, dropPartition }

// Spec returns the partition spec that new files follow.
func (o Outline) Spec() sandbox.Spec { return sandbox.State{Specs: o.Specs, SpecID: o.SpecID}.Spec() }

// firstPartitionID is the id that Iceberg gives to a table's first partition field.
const firstPartitionID = 1000

// partitionedBy gives a new table its first spec, which has the id 0.
func (o Outline) partitionedBy(declared []sandbox.PartitionBy, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	for _, by := range declared {
		field, refusal := o.newPartitionField(by, limits)
		if refusal != nil {
			return o, refusal
		}
		o.Specs = []sandbox.Spec{{Fields: append(o.Spec().Fields, field)}}
	}
	return o, o.checkSpecs(o.Schema)
}

func addPartition(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	field, refusal := o.newPartitionField(sandbox.PartitionBy{Column: op.Column, Transform: op.Transform, Name: op.Name}, limits)
	if refusal != nil {
		return o, refusal
	}
	o = o.withSpec(append(slices.Clone(o.Spec().Fields), field))
	return o, o.checkSpecs(o.Schema)
}

func dropPartition(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	var kept []sandbox.PartitionField
	var names []string
	for _, field := range o.Spec().Fields {
		names = append(names, field.Name)
		if field.Name != op.Name {
			kept = append(kept, field)
		}
	}
	if len(kept) == len(names) {
		return o, sandbox.Refuse(sandbox.NoSuchPartition, "name", op.Name, "partitions", sandbox.List(names))
	}
	return o.withSpec(kept), nil
}

// withSpec makes those fields the current spec, which is an earlier one if it had them.
func (o Outline) withSpec(fields []sandbox.PartitionField) Outline {
	if o.Specs == nil {
		o.Specs = []sandbox.Spec{{}}
	}
	if i := slices.IndexFunc(o.Specs, func(s sandbox.Spec) bool { return slices.Equal(s.Fields, fields) }); i >= 0 {
		o.SpecID = o.Specs[i].ID
		return o
	}
	o.SpecID = len(o.Specs)
	o.Specs = append(slices.Clone(o.Specs), sandbox.Spec{ID: o.SpecID, Fields: fields})
	return o
}

func (o Outline) newPartitionField(by sandbox.PartitionBy, limits sandbox.Limits) (sandbox.PartitionField, *sandbox.Refusal) {
	field, refusal := partitionSource(o.Schema, by)
	if refusal != nil {
		return field, refusal
	}
	field = o.identified(field, by)
	if refusal := limits.CheckName(field.Name); refusal != nil {
		return field, refusal
	}
	for _, other := range o.Spec().Fields {
		// Of two units of time, the finer says all that the other does.
		if other.SourceID == field.SourceID && (other.Transform == field.Transform || (ofTime(other.Transform) && ofTime(field.Transform))) {
			return field, sandbox.Refuse(sandbox.PartitionExists, "name", other.Name, "column", by.Column, "transform", other.Transform)
		}
		if other.Name == field.Name {
			return field, sandbox.Refuse(sandbox.PartitionNameTaken, "name", field.Name)
		}
		if family := o.fixedFamily(field); family != "" && family == o.fixedFamily(other) {
			return field, sandbox.Refuse(sandbox.TwinPartition, "name", other.Name, "type", family)
		}
	}
	if len(o.Spec().Fields) >= limits.PartitionFields {
		return field, sandbox.Refuse(sandbox.TooManyPartitionFields, "limit", limits.PartitionFields)
	}
	return field, nil
}

// fixedFamily returns the family of a partition field's values if Avro holds them as
// "fixed", or "". iceberg-go cannot write a manifest with two such fields of one family.
func (o Outline) fixedFamily(field sandbox.PartitionField) sandbox.Family {
	_, source, _ := o.Schema.ByID(field.SourceID)
	name, _ := field.Transform.Parts()
	if family := source.Type.Family(); name != "bucket" && (family == sandbox.DecimalFamily || family == sandbox.UUID.Family()) {
		return family
	}
	return ""
}

func ofTime(t sandbox.Transform) bool {
	return t == sandbox.Year || t == sandbox.Month || t == sandbox.Day || t == sandbox.Hour
}

// partitionSource returns a partition field with only its source and its transform.
func partitionSource(s sandbox.Schema, by sandbox.PartitionBy) (sandbox.PartitionField, *sandbox.Refusal) {
	path, source, refusal := s.Named(by.Column)
	transform, known := by.Transform.Canonical()
	switch {
	case refusal != nil:
	case !known:
		refusal = sandbox.Refuse(sandbox.BadTransform, "transform", by.Transform)
	case s.InCollection(path):
		refusal = sandbox.Refuse(sandbox.InsideCollection, "name", by.Column)
	case !transform.AppliesTo(source.Type):
		refusal = sandbox.Refuse(sandbox.TransformType, "transform", transform, "name", by.Column, "type", source.Type)
	case source.Type == sandbox.Float || source.Type == sandbox.Double:
		// The engines disagree on = for such a partition, and PyIceberg can miss rows.
		refusal = sandbox.Refuse(sandbox.FloatPartition, "name", by.Column, "type", source.Type)
	}
	return sandbox.PartitionField{SourceID: source.ID, Transform: transform}, refusal
}

// identified gives a field its id and name. One that an earlier spec had gets its own back.
func (o Outline) identified(field sandbox.PartitionField, by sandbox.PartitionBy) sandbox.PartitionField {
	field.ID, field.Name = firstPartitionID, cmp.Or(by.Name, defaultName(field.Transform, by.Column))
	for _, spec := range o.Specs {
		for _, old := range spec.Fields {
			if old.SourceID == field.SourceID && old.Transform == field.Transform && (by.Name == "" || by.Name == old.Name) {
				return old
			}
			field.ID = max(field.ID, old.ID+1)
		}
	}
	return field
}

// checkSpecs makes two checks that iceberg-go does not. The current spec keeps its
// sources, which the earlier schema names. In any spec, only an identity field shares
// its name with a column, and only with its own source.
func (o Outline) checkSpecs(earlier sandbox.Schema) *sandbox.Refusal {
	for _, field := range o.Spec().Fields {
		if _, _, kept := o.Schema.ByID(field.SourceID); !kept {
			path, _, _ := earlier.ByID(field.SourceID)
			return sandbox.Refuse(sandbox.PartitionSource, "name", path, "partition", field.Name)
		}
	}
	for _, spec := range o.Specs {
		for _, field := range spec.Fields {
			_, namesake, found := o.Schema.ByName(field.Name)
			if found && (field.Transform != sandbox.Identity || namesake.ID != field.SourceID) {
				return sandbox.Refuse(sandbox.PartitionNameTaken, "name", field.Name)
			}
		}
	}
	return nil
}

// defaultName is what PyIceberg calls a partition field that was given no name.
func defaultName(t sandbox.Transform, column string) string {
	switch name, n := t.Parts(); name {
	case "identity":
		return column
	case "bucket":
		return fmt.Sprintf("%s_bucket_%d", column, n)
	case "truncate":
		return fmt.Sprintf("%s_trunc_%d", column, n)
	default:
		return column + "_" + name
	}
}
