package warehouse

import (
	"context"
	"errors"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"
)

// evolve makes an op out of one edit to the schema.
func evolve(edit func(*job, *table.UpdateSchema) error) func(context.Context, *job) error {
	return func(ctx context.Context, j *job) error {
		const caseSensitive, allowIncompatibleChanges = true, false
		update := j.table.NewTransaction().UpdateSchema(caseSensitive, allowIncompatibleChanges)
		if err := edit(j, update); err != nil {
			return err
		}
		schema, err := update.Apply()
		if err != nil {
			return objection{err}
		}
		if schema.Equals(j.table.Schema()) {
			return nil
		}
		return j.commitSchema(ctx, schema)
	}
}

func addColumn(j *job, update *table.UpdateSchema) error {
	op := j.op
	columnType, known := op.Type.Canonical()
	value, fits := columnType.Value(op.Default)
	if !known || !fits { // only when the engine is asked about a refused op
		return errors.ErrUnsupported
	}
	literal, err := defaultLiteral(op.Name, columnType, value)
	if err != nil {
		return err
	}
	if err := j.checkDefaultsFit(value, 0); err != nil {
		return err
	}
	update.AddColumn([]string{op.Name}, engineType(op.Type), optional(op.Doc).Val, optional(op.Required).Val, literal)
	return nil
}

func renameColumn(j *job, update *table.UpdateSchema) error {
	if j.op.NewName != j.op.Name {
		update.RenameColumn([]string{j.op.Name}, j.op.NewName)
	}
	return nil
}

func dropColumn(j *job, update *table.UpdateSchema) error {
	update.DeleteColumn([]string{j.op.Name})
	return nil
}

func moveColumn(j *job, update *table.UpdateSchema) error {
	if j.op.First {
		update.MoveFirst([]string{j.op.Name})
	} else {
		update.MoveAfter([]string{j.op.Name}, []string{j.op.After})
	}
	return nil
}

func updateColumn(j *job, update *table.UpdateSchema) error {
	change := table.ColumnUpdate{Required: optional(j.op.Required), Doc: optional(j.op.Doc)}
	if j.op.Type != "" {
		change.FieldType = iceberg.Optional[iceberg.Type]{Valid: true, Val: engineType(j.op.Type)}
	}
	update.UpdateColumn([]string{j.op.Name}, change)
	return nil
}

func optional[T any](value *T) iceberg.Optional[T] {
	if value == nil {
		return iceberg.Optional[T]{}
	}
	return iceberg.Optional[T]{Valid: true, Val: *value}
}
