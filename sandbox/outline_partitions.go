package sandbox

import (
	"cmp"
	"slices"
)

// firstPartitionID is the id that Iceberg gives to a table's first partition field.
const firstPartitionID = 1000

// partitionedBy gives a new table its first spec, which has the id 0.
func (o Outline) partitionedBy(declared []PartitionBy, limits Limits) (Outline, *Refusal) {
	for _, by := range declared {
		field, refusal := o.newPartitionField(by, limits)
		if refusal != nil {
			return o, refusal
		}
		o.Specs = []Spec{{Fields: append(o.Spec().Fields, field)}}
	}
	return o, o.checkSpecs(o.Schema)
}

func addPartition(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	field, refusal := o.newPartitionField(PartitionBy{op.Column, op.Transform, op.Name}, limits)
	if refusal != nil {
		return o, refusal
	}
	o = o.withSpec(append(slices.Clone(o.Spec().Fields), field))
	return o, o.checkSpecs(o.Schema)
}

func dropPartition(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	var kept []PartitionField
	var names []string
	for _, field := range o.Spec().Fields {
		names = append(names, field.Name)
		if field.Name != op.Name {
			kept = append(kept, field)
		}
	}
	if len(kept) == len(names) {
		return o, Refuse(NoSuchPartition, "name", op.Name, "partitions", join(names))
	}
	return o.withSpec(kept), nil
}

// withSpec makes those fields the current spec, which is an earlier one if it had them.
func (o Outline) withSpec(fields []PartitionField) Outline {
	if o.Specs == nil {
		o.Specs = []Spec{{}}
	}
	if i := slices.IndexFunc(o.Specs, func(s Spec) bool { return slices.Equal(s.Fields, fields) }); i >= 0 {
		o.SpecID = o.Specs[i].ID
		return o
	}
	o.SpecID = len(o.Specs)
	o.Specs = append(slices.Clone(o.Specs), Spec{ID: o.SpecID, Fields: fields})
	return o
}

func (o Outline) newPartitionField(by PartitionBy, limits Limits) (PartitionField, *Refusal) {
	field, refusal := o.Schema.partitionSource(by)
	if refusal != nil {
		return field, refusal
	}
	field = o.identified(field, by)
	if refusal := checkName(field.Name, limits); refusal != nil {
		return field, refusal
	}
	for _, other := range o.Spec().Fields {
		// Of two units of time, the finer says all that the other does.
		if other.SourceID == field.SourceID && (other.Transform == field.Transform || (other.Transform.ofTime() && field.Transform.ofTime())) {
			return field, Refuse(PartitionExists, "name", other.Name, "column", by.Column, "transform", other.Transform)
		}
		if other.Name == field.Name {
			return field, Refuse(PartitionNameTaken, "name", field.Name)
		}
		if family := o.fixedFamily(field); family != "" && family == o.fixedFamily(other) {
			return field, Refuse(TwinPartition, "name", other.Name, "type", family)
		}
	}
	if len(o.Spec().Fields) >= limits.PartitionFields {
		return field, Refuse(TooManyPartitionFields, "limit", limits.PartitionFields)
	}
	return field, nil
}

// fixedFamily returns the family of a partition field's values if Avro holds them as
// "fixed", or "". iceberg-go cannot write a manifest with two such fields of one family.
func (o Outline) fixedFamily(field PartitionField) Family {
	_, source, _ := o.Schema.ByID(field.SourceID)
	name, _ := field.Transform.Parts()
	if family := source.Type.Family(); name != "bucket" && (family == DecimalFamily || family == UUID.Family()) {
		return family
	}
	return ""
}

func (t Transform) ofTime() bool { return t == Year || t == Month || t == Day || t == Hour }

// partitionSource returns a partition field with only its source and its transform.
func (s Schema) partitionSource(by PartitionBy) (PartitionField, *Refusal) {
	path, source, refusal := s.findNamed(by.Column)
	transform, known := by.Transform.Canonical()
	switch {
	case refusal != nil:
	case !known:
		refusal = Refuse(BadTransform, "transform", by.Transform)
	case s.inCollection(path):
		refusal = Refuse(InsideCollection, "name", by.Column)
	case !transform.AppliesTo(source.Type):
		refusal = Refuse(TransformType, "transform", transform, "name", by.Column, "type", source.Type)
	case source.Type == Float || source.Type == Double:
		refusal = Refuse(FloatPartition, "name", by.Column, "type", source.Type)
	}
	return PartitionField{SourceID: source.ID, Transform: transform}, refusal
}

// identified gives a field its id and name. One that an earlier spec had gets its own back.
func (o Outline) identified(field PartitionField, by PartitionBy) PartitionField {
	field.ID, field.Name = firstPartitionID, cmp.Or(by.Name, field.Transform.defaultName(by.Column))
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
func (o Outline) checkSpecs(earlier Schema) *Refusal {
	for _, field := range o.Spec().Fields {
		if _, _, kept := o.Schema.ByID(field.SourceID); !kept {
			path, _, _ := earlier.ByID(field.SourceID)
			return Refuse(PartitionSource, "name", path, "partition", field.Name)
		}
	}
	for _, spec := range o.Specs {
		for _, field := range spec.Fields {
			_, namesake, found := o.Schema.ByName(field.Name)
			if found && (field.Transform != Identity || namesake.ID != field.SourceID) {
				return Refuse(PartitionNameTaken, "name", field.Name)
			}
		}
	}
	return nil
}
