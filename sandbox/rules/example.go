package rules

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"tempano/sandbox"
)

// Example returns an op of a kind that the table allows, or false if it finds none. It
// tries likely values for the kind's keys, so searches and tests cover a new kind without
// being told of it. The op does not name its table, unless it creates one.
func (o Outline) Example(kind sandbox.Kind) (sandbox.Op, bool) {
	fields := map[string]any{"op": kind}
	if kind == sandbox.CreateTable {
		fields["table"] = "example.created"
	}
	likely := o.likelyValues()
	return o.complete(fields, slices.DeleteFunc(kind.Keys(), func(key string) bool { return likely[key] == nil }), likely)
}

// complete tries each likely value for the first key, and then leaves the key out.
func (o Outline) complete(fields map[string]any, keys []string, likely map[string][]any) (sandbox.Op, bool) {
	if len(keys) == 0 {
		text, _ := json.Marshal(fields) // they hold only what JSON can
		op, refusal := sandbox.ParseOp(text)
		if refusal == nil {
			_, refusal = o.Apply(op, sandbox.DefaultLimits())
		}
		return op, refusal == nil
	}
	for _, value := range likely[keys[0]] {
		with := maps.Clone(fields)
		with[keys[0]] = value
		if op, allowed := o.complete(with, keys[1:], likely); allowed {
			return op, true
		}
	}
	return o.complete(fields, keys[1:], likely)
}

func (o Outline) likelyValues() map[string][]any {
	const fresh = "example"
	row, names := sandbox.Row{}, []any{fresh}
	var columns, lists, orders []any
	for _, field := range o.Schema {
		if !field.Type.Nested() {
			row[field.Name] = field.Type.FromText(cmp.Or(field.Type.Example(), "1"))
		}
		columns, lists = append(columns, field.Name), append(lists, []string{field.Name})
		orders = append(orders, []sandbox.SortBy{{Column: field.Name}})
	}
	for _, ref := range o.Refs {
		names = append(names, ref.Name)
	}
	for _, field := range o.Spec().Fields {
		names = append(names, field.Name)
	}
	return map[string][]any{
		"name": slices.Concat(names, columns), "to": {fresh, "example.renamed", 3}, "column": columns, "names": lists, "on": lists,
		"type": {sandbox.String}, "doc": {fresh}, "first": {true}, "where": {"true"}, "snapshot": {1}, "snapshots": {[]int{1}},
		"rows": {[]sandbox.Row{row}, []sandbox.Row{sandbox.Edit{New: row}.Row()}},
		"set":  {sandbox.Properties{sandbox.AsDelete.ModeProperty(): sandbox.MergeOnReadMode}, row},
		"as":   {sandbox.AsMerge}, "by": orders, "count": {1},
		"parts":   {[]sandbox.Part{{Kind: sandbox.Delete, Where: "false"}, {Kind: sandbox.Append, Rows: 1}}},
		"columns": {[]sandbox.Column{{Name: fresh, Type: sandbox.String}}},
		"changes": {[]sandbox.Op{{Kind: sandbox.AddColumn, Name: fresh, Type: sandbox.String}}},
	}
}
