package rules

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

// Key is the fields by which an upsert matches rows.
type Key struct {
	schema sandbox.Schema
	paths  []sandbox.Path
}

// UpsertKey returns the fields that an upsert names, or else the identifier fields.
func (o Outline) UpsertKey(op sandbox.Op) (Key, *sandbox.Refusal) {
	names := slices.Compact(slices.Sorted(slices.Values(op.On)))
	if len(names) == 0 {
		names = o.IdentifierNames()
	}
	if len(names) == 0 {
		return Key{}, sandbox.Refuse(sandbox.UpsertNeedsKey)
	}
	key := Key{schema: o.Schema}
	for _, name := range names {
		path, field, refusal := o.Schema.Named(name)
		if refusal != nil {
			return Key{}, refusal
		}
		if field.Fields != nil || o.Schema.InCollection(path) {
			return Key{}, sandbox.Refuse(sandbox.BadKey, "name", name)
		}
		key.paths = append(key.paths, path)
	}
	return key, nil
}

// Paths returns the key's fields.
func (k Key) Paths() []sandbox.Path { return k.paths }

// Fields returns the fields that Paths names.
func (k Key) Fields() sandbox.Schema {
	fields := make(sandbox.Schema, len(k.paths))
	for i, path := range k.paths {
		fields[i], _ = k.schema.Lookup(path)
	}
	return fields
}

// Of returns a row's key as text, which is the same for two rows only if their keys are.
func (k Key) Of(row []sandbox.Value) string {
	values := make([]string, len(k.paths))
	for i, path := range k.paths {
		values[i] = sandbox.JSONText(k.schema.Cell(row, path))
		if values[i] == "-0" {
			values[i] = "0"
		}
	}
	return sandbox.List(values)
}

// Filter returns the bound filter that matches a row's key.
func (k Key) Filter(row []sandbox.Value) filter.Filter {
	all := filter.Filter{Operator: filter.And}
	for _, path := range k.paths {
		field, _ := k.schema.Lookup(path)
		all.Operands = append(all.Operands, filter.Filter{
			Operator: filter.Equal, Column: path.String(), Literals: []sandbox.Value{k.schema.Cell(row, path)},
			Field: field, Position: k.schema.Index(path[0]), Path: path,
		})
	}
	return all
}

func (k Key) String() string {
	names := make([]string, len(k.paths))
	for i, path := range k.paths {
		names[i] = path.String()
	}
	return sandbox.List(names)
}
