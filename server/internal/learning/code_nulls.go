package learning

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/filter"
	"tempano/sandbox/workspace"
)

// misjudgedNulls returns a column that has nulls which PyIceberg may match under an
// op's filter, where SQL and the engine do not, or "". Generated code adds IS NOT NULL
// to such a filter, but a student's runs as it was typed.
func misjudgedNulls(ctx context.Context, log *workspace.Workspace, handle Handle, op sandbox.Op) (string, error) {
	parsed, refusal := filter.Parse(op.Where, sandbox.DefaultLimits())
	if refusal != nil {
		return "", nil
	}
	for _, column := range doubtfulColumns(parsed, op.Kind.Writes(), false) {
		_, state, err := findVersion(log, handle)
		if err != nil {
			return "", err
		}
		files, err := log.Warehouse()
		if err != nil {
			return "", err
		}
		where := `"` + strings.ReplaceAll(column, `"`, `""`) + `" IS NULL`
		found, err := files.Read(ctx, state, sandbox.Op{Kind: sandbox.Scan, Where: where, Snapshot: op.Snapshot, Ref: op.Ref + op.Branch})
		// The op itself meets the same refusal.
		if _, refused := errors.AsType[*sandbox.Refusal](err); err != nil && !refused {
			return "", err
		}
		if found.RowCount > 0 {
			return column, nil
		}
	}
	return "", nil
}

// doubtfulColumns lists those that are compared under a negation or, in a filter that
// deletes, under OR. It leaves out one that the same AND says is not null.
func doubtfulColumns(f filter.Filter, deletes, doubtful bool) (columns []string) {
	if f.Literals != nil && (doubtful || f.Operator == filter.NotEqual) {
		return []string{f.Column}
	}
	doubtful = doubtful || f.Operator == filter.Not || (deletes && f.Operator == filter.Or)
	for _, operand := range f.Operands {
		columns = append(columns, doubtfulColumns(operand, deletes, doubtful)...)
	}
	for _, operand := range f.Operands {
		if f.Operator == filter.And && operand.Operator == filter.Not && operand.Operands[0].Operator == filter.IsNull {
			columns = slices.DeleteFunc(columns, func(column string) bool { return column == operand.Operands[0].Column })
		}
	}
	slices.Sort(columns)
	return slices.Compact(columns)
}
