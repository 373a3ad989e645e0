package rules

import (
	"tempano/sandbox"
)

// union adds the fields that the table lacks, widens those that come wider, and makes
// optional those that come optional. It never drops, renames or narrows.
func (e *schemaEdit) union(op sandbox.Op) *sandbox.Refusal {
	if len(op.Columns) == 0 {
		return sandbox.Refuse(sandbox.NoColumns)
	}
	if len(op.Columns) > e.limits.Columns {
		return sandbox.Refuse(sandbox.TooManyColumns, "limit", e.limits.Columns)
	}
	var incoming sandbox.Schema
	for _, column := range op.Columns {
		field, refusal := sandbox.ParseType(column.Type, e.limits)
		if refusal != nil {
			return refusal
		}
		if incoming.Index(column.Name) >= 0 {
			return sandbox.Refuse(sandbox.ColumnExists, "name", column.Name)
		}
		if column.Doc != "" {
			return sandbox.Refuse(sandbox.UnknownField, "field", "doc", "known", "name, type, required")
		}
		field.Name, field.Required = column.Name, column.Required
		incoming = append(incoming, field)
	}
	return e.merge(nil, e.before.Schema, incoming)
}

// merge adds inside the fields that both sides have before it adds beside them, which
// is the order in which PyIceberg gives out ids.
func (e *schemaEdit) merge(parent sandbox.Path, existing, incoming sandbox.Schema) *sandbox.Refusal {
	for _, field := range incoming {
		if i := existing.Index(field.Name); i >= 0 {
			if refusal := e.mergeField(parent.Child(field.Name), existing[i], field); refusal != nil {
				return refusal
			}
		}
	}
	for _, field := range incoming {
		if existing.Index(field.Name) < 0 {
			if refusal := e.add(sandbox.Op{Parent: parent, Name: field.Name, Type: field.Type, Required: &field.Required}); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

func (e *schemaEdit) mergeField(path sandbox.Path, existing, incoming sandbox.Field) *sandbox.Refusal {
	var change sandbox.Op
	switch {
	case existing.Fields != nil && existing.Type.Family() == incoming.Type.Family():
		if refusal := e.merge(path, existing.Children(), incoming.Children()); refusal != nil {
			return refusal
		}
	case !incoming.Type.PromotesTo(existing.Type):
		change.Type = incoming.Type
	}
	if existing.Required && !incoming.Required {
		change.Required = new(false)
	}
	if change.Type == "" && change.Required == nil {
		return nil
	}
	return e.update(change.At(path))
}
