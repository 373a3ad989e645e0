package sandbox

import (
	"slices"
	"strings"
	"unicode/utf8"
)

func addColumn(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	field, refusal := o.newField(op.Name, op.Type, limits)
	if refusal != nil {
		return o, refusal
	}
	field.Required = op.Required != nil && *op.Required
	if op.Doc != nil {
		field.Doc = *op.Doc
	}
	value, fits := field.Type.Value(op.Default)
	switch {
	case field.Required && op.Default == nil:
		return o, Refuse(RequiredNeedsDefault, "name", op.Name)
	case op.Default != nil && o.FormatVersion < 3:
		return o, Refuse(DefaultNeedsV3, "name", op.Name)
	case !fits:
		return o, Refuse(BadDefault, "name", op.Name, "type", field.Type, "value", jsonText(op.Default))
	}
	field.Default = value
	o.Schema, o.LastColumnID = append(o.Schema, field), field.ID
	return o, nil
}

func renameColumn(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	i, refusal := o.Schema.Find(op.Name)
	if refusal != nil || op.NewName == op.Name {
		return o, refusal
	}
	if refusal := o.checkNewName(op.NewName, limits); refusal != nil {
		return o, refusal
	}
	o.Schema[i].Name = op.NewName
	return o, nil
}

func dropColumn(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	i, refusal := o.Schema.Find(op.Name)
	if refusal != nil {
		return o, refusal
	}
	if len(o.Schema) == 1 {
		return o, Refuse(LastColumn, "name", op.Name)
	}
	o.Schema = slices.Delete(o.Schema, i, i+1)
	return o, nil
}

func moveColumn(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	i, refusal := o.Schema.Find(op.Name)
	switch {
	case refusal != nil:
		return o, refusal
	case op.First == (op.After != ""):
		return o, Refuse(MoveNeedsTarget, "name", op.Name)
	case op.After == op.Name:
		return o, Refuse(MoveAfterItself, "name", op.Name)
	case !op.First:
		if _, refusal := o.Schema.Find(op.After); refusal != nil {
			return o, refusal
		}
	}
	field := o.Schema[i]
	o.Schema = slices.Delete(o.Schema, i, i+1)
	o.Schema = slices.Insert(o.Schema, o.Schema.Index(op.After)+1, field)
	return o, nil
}

func updateColumn(o Outline, op Op, _ Limits) (Outline, *Refusal) {
	i, refusal := o.Schema.Find(op.Name)
	if refusal != nil {
		return o, refusal
	}
	if op.Type == "" && op.Required == nil && op.Doc == nil {
		return o, Refuse(NothingToUpdate, "name", op.Name)
	}
	field := &o.Schema[i]
	if op.Type != "" {
		wider, known := op.Type.Canonical()
		if !known {
			return o, Refuse(UnknownType, "type", op.Type)
		}
		if !field.Type.PromotesTo(wider) {
			return o, Refuse(IllegalTypeChange, "name", op.Name, "from", field.Type, "to", wider)
		}
		field.Type = wider
	}
	if op.Required != nil {
		if *op.Required && !field.Required {
			return o, Refuse(OptionalToRequired, "name", op.Name)
		}
		field.Required = *op.Required
	}
	if op.Doc != nil {
		field.Doc = *op.Doc
	}
	return o, nil
}

// newField returns an optional column with the next field id.
func (o Outline) newField(name string, t Type, limits Limits) (Field, *Refusal) {
	if len(o.Schema) >= limits.Columns {
		return Field{}, Refuse(TooManyColumns, "limit", limits.Columns)
	}
	if refusal := o.checkNewName(name, limits); refusal != nil {
		return Field{}, refusal
	}
	canonical, known := t.Canonical()
	if !known {
		return Field{}, Refuse(UnknownType, "type", t)
	}
	return Field{ID: o.LastColumnID + 1, Name: name, Type: canonical}, nil
}

func (o Outline) checkNewName(name string, limits Limits) *Refusal {
	switch {
	case strings.TrimSpace(name) == "":
		// iceberg-go would commit an empty name and never load the table again.
		return Refuse(EmptyName)
	case utf8.RuneCountInString(name) > limits.NameLength:
		return Refuse(NameTooLong, "limit", limits.NameLength)
	case strings.Contains(name, "."):
		return Refuse(DottedName, "name", name)
	case o.Schema.Index(name) >= 0:
		return Refuse(ColumnExists, "name", name)
	}
	return nil
}
