package rules

import (
	"cmp"
	"slices"

	"tempano/sandbox"
)

func init() { rules[sandbox.GenerateOrders] = generateOrders }

// lastStart keeps the date of every order within Iceberg's years.
const lastStart = 100_000_000

func generateOrders(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	switch {
	case op.Count < 1, op.Commits < 0, op.Commits > op.Count:
		return o, sandbox.Refuse(sandbox.BadOrderCount)
	case op.Count > limits.Rows:
		return o, sandbox.Refuse(sandbox.TooManyRows, "limit", limits.Rows)
	case op.Commits > limits.Commits():
		return o, sandbox.Refuse(sandbox.TooManyCommits, "limit", limits.Commits())
	case op.Start < 0, op.Start > lastStart:
		return o, sandbox.Refuse(sandbox.BadField, "field", "start", "value", op.Start)
	}
	first := o.Schema.Order(op.Seed, cmp.Or(op.Start, 1))
	unfit := func(field sandbox.Field) bool {
		if _, filled := first[field.Name]; filled {
			return field.Fields != nil || field.Type.Notation() == sandbox.CodeNotation
		}
		return field.Required || field.Default != nil
	}
	if len(first) == 0 || slices.ContainsFunc(o.Schema, unfit) {
		return o, sandbox.Refuse(sandbox.NotOrders, "columns", sandbox.List(sandbox.OrderColumns()))
	}
	op.Rows = []sandbox.Row{first}
	return writeRows(o, op, limits)
}
