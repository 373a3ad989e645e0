package sandbox

import (
	"slices"
	"strings"
)

// Cells lays rows out in the schema's order, as canonical values, with defaults
// for the columns that a row omits. Refusals count rows from 1.
func (s Schema) Cells(rows []Row) ([][]Value, *Refusal) {
	reader := newValueReader(NoLimits())
	cells := make([][]Value, len(rows))
	for i, row := range rows {
		var refusal *Refusal
		if cells[i], refusal = reader.record(s, row); refusal != nil {
			return nil, refusal.With("row", i+1)
		}
	}
	return cells, nil
}

func writeRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	return o, o.checkRows(op, limits, func([]Value) *Refusal { return nil })
}

// checkRows checks the op's branch and rows, and passes each row to a further check.
func (o Outline) checkRows(op Op, limits Limits, further func(row []Value) *Refusal) *Refusal {
	// An empty list is a write of no rows. No list at all is a slip, and an
	// overwrite would empty the table for it.
	if op.Rows == nil {
		return Refuse(NoRows)
	}
	if len(op.Rows) > limits.Rows {
		return Refuse(TooManyRows, "limit", limits.Rows)
	}
	reader := newValueReader(limits)
	for i, row := range op.Rows {
		cells, refusal := reader.record(o.Schema, row)
		if refusal == nil {
			refusal = further(cells)
		}
		if refusal != nil {
			return refusal.With("row", op.rowNumber(i))
		}
	}
	return o.checkBranch(op.Branch)
}

func (op Op) rowNumber(i int) int {
	if i < len(op.RowNumbers) {
		return op.RowNumbers[i]
	}
	return i + 1
}

func overwriteRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	if _, refusal := scanRows(o, op, limits); refusal != nil {
		return o, refusal
	}
	return writeRows(o, op, limits)
}

func upsertRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	key, refusal := o.UpsertKey(op)
	if refusal != nil {
		return o, refusal
	}
	seen := map[string]bool{}
	return o, o.checkRows(op, limits, func(row []Value) *Refusal {
		for _, path := range key.paths {
			if o.Schema.Cell(row, path) == nil {
				return Refuse(NullKey, "name", path)
			}
		}
		value := key.Of(row)
		if seen[value] {
			return Refuse(RepeatedKey, "key", key, "value", value)
		}
		seen[value] = true
		return nil
	})
}

// Key is the fields by which an upsert matches rows.
type Key struct {
	schema Schema
	paths  []Path
}

// UpsertKey returns the fields that an upsert names, or else the identifier fields.
func (o Outline) UpsertKey(op Op) (Key, *Refusal) {
	names := slices.Compact(slices.Sorted(slices.Values(op.On)))
	if len(names) == 0 {
		names = o.IdentifierNames()
	}
	if len(names) == 0 {
		return Key{}, Refuse(UpsertNeedsKey)
	}
	key := Key{schema: o.Schema}
	for _, name := range names {
		path, field, refusal := o.Schema.findNamed(name)
		if refusal != nil {
			return Key{}, refusal
		}
		if field.Fields != nil || o.Schema.inCollection(path) {
			return Key{}, Refuse(BadKey, "name", name)
		}
		key.paths = append(key.paths, path)
	}
	return key, nil
}

// Paths returns the key's fields.
func (k Key) Paths() []Path { return k.paths }

// Of returns a row's key as text, which is the same for two rows only if their keys are.
func (k Key) Of(row []Value) string {
	values := make([]string, len(k.paths))
	for i, path := range k.paths {
		values[i] = jsonText(k.schema.Cell(row, path))
		if values[i] == "-0" {
			values[i] = "0"
		}
	}
	return join(values)
}

// Filter returns the bound filter that matches a row's key.
func (k Key) Filter(row []Value) Filter {
	filter := Filter{Operator: And}
	for _, path := range k.paths {
		field, _ := k.schema.Lookup(path)
		filter.Operands = append(filter.Operands, Filter{
			Operator: Equal, Column: path.String(), Literals: []Value{k.schema.Cell(row, path)},
			Field: field, Position: k.schema.Index(path[0]), Path: path,
		})
	}
	return filter
}

func (k Key) String() string {
	names := make([]string, len(k.paths))
	for i, path := range k.paths {
		names[i] = path.String()
	}
	return join(names)
}

func deleteRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	if strings.TrimSpace(op.Where) == "" {
		return o, Refuse(FilterMissing)
	}
	if refusal := o.checkBranch(op.Branch); refusal != nil {
		return o, refusal
	}
	return scanRows(o, op, limits)
}

func scanRows(o Outline, op Op, limits Limits) (Outline, *Refusal) {
	if op.Ref != "" && op.Snapshot != nil {
		return o, Refuse(RefAndSnapshot)
	}
	ref, refusal := o.findRef(op.Ref)
	if refusal != nil {
		return o, refusal
	}
	filter, refusal := ParseFilter(op.Where, limits)
	// A snapshot or a tag is filtered by its own schema, which only the warehouse knows.
	if refusal == nil && op.Snapshot == nil && ref.Kind == Branch {
		_, refusal = filter.Bind(o.Schema)
	}
	return o, refusal
}
