package warehouse

import (
	"context"
	"errors"
	"slices"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
)

// engineRefuses lists the outline's refusals on which the engine is asked for its
// own words.
var engineRefuses = []sandbox.Code{
	sandbox.RequiredNeedsDefault, sandbox.DefaultNeedsV3, sandbox.IllegalTypeChange, sandbox.OptionalToRequired,
	sandbox.ColumnExists, sandbox.FormatDowngrade, sandbox.MoveAfterItself,
	sandbox.NotAStruct, sandbox.MapKey, sandbox.MoveAcrossStructs, sandbox.ChangeConflict,
}

// askEngine stages a refused op, and returns what the engine says against it.
func (j job) askEngine(ctx context.Context, code sandbox.Code) string {
	if !slices.Contains(engineRefuses, code) {
		return ""
	}
	_, err := j.stageWithEngine(ctx)
	if objection, ok := errors.AsType[objection](err); ok {
		return objection.Error()
	}
	return ""
}

// stageWithEngine returns the schema that the engine would make of the op by itself,
// or its objection. It writes nothing.
func (j job) stageWithEngine(ctx context.Context) (schema *iceberg.Schema, err error) {
	defer recoverTo(&err)
	if j.op.Kind == sandbox.CreateTable {
		return stageCreation(j.op)
	}
	j.op.Uncommitted = true
	ctx, d := j.warehouse.withDisk(ctx, 0)
	if j.table, err = j.warehouse.load(d, j.from); err != nil {
		return nil, err
	}
	if j.op.Kind == sandbox.UpgradeFormat {
		return j.table.Schema(), upgradeFormat(ctx, &j)
	}
	const caseSensitive, allowIncompatibleChanges = true, false
	update := j.table.NewTransaction().UpdateSchema(caseSensitive, allowIncompatibleChanges)
	if err := stageChange(update, j.op); err != nil {
		return nil, err
	}
	if schema, err = update.Apply(); err != nil {
		return nil, objection{err}
	}
	return schema, j.commit(ctx, nil, switchSchema(schema)...)
}

func stageCreation(op sandbox.Op) (*iceberg.Schema, error) {
	var columns sandbox.Schema
	for i, column := range op.Columns {
		t, known := column.Type.Canonical()
		if !known || t.Nested() {
			return nil, errors.ErrUnsupported
		}
		columns = append(columns, sandbox.Field{ID: i + 1, Name: column.Name, Type: t})
	}
	metadata, err := table.NewMetadata(engineSchema(columns, nil), nil, table.UnsortedSortOrder, Folder, nil)
	if err != nil {
		return nil, objection{err}
	}
	return metadata.CurrentSchema(), nil
}

// stageChange returns errors.ErrUnsupported for an op that cannot be put to the engine.
func stageChange(update *table.UpdateSchema, op sandbox.Op) error {
	t, known := op.Type.Canonical()
	if !known && (op.Type != "" || op.Kind == sandbox.AddColumn) {
		return errors.ErrUnsupported
	}
	switch op.Kind {
	case sandbox.AddColumn:
		return stageAddition(update, op, t)
	case sandbox.RenameColumn:
		update.RenameColumn(op.Path(), op.NewName)
	case sandbox.DropColumn:
		update.DeleteColumn(op.Path())
	case sandbox.MoveColumn:
		stageMove(update, op)
	case sandbox.UpdateColumn:
		change := table.ColumnUpdate{Required: optional(op.Required), Doc: optional(op.Doc)}
		if known {
			change.FieldType = iceberg.Optional[iceberg.Type]{Valid: true, Val: engineType(fieldOf(t))}
		}
		update.UpdateColumn(op.Path(), change)
	case sandbox.UpdateSchema:
		for _, change := range op.Changes {
			if err := stageChange(update, change); err != nil {
				return err
			}
		}
	default:
		return errors.ErrUnsupported
	}
	return nil
}

func stageAddition(update *table.UpdateSchema, op sandbox.Op, t sandbox.Type) error {
	var literal iceberg.Literal
	if op.Default != nil {
		value, fits := t.Value(op.Default)
		if !fits || t.Nested() {
			return errors.ErrUnsupported
		}
		stored, _ := storageOf(t).storeDefault(value)
		literal = storedDefault{iceberg.NewLiteral(sandbox.Text(value)), engineType(fieldOf(t)), stored}
	}
	update.AddColumn(op.Path(), engineType(fieldOf(t)), optional(op.Doc).Val, optional(op.Required).Val, literal)
	return nil
}

// storedDefault is a literal that holds a default as the metadata would.
type storedDefault struct {
	iceberg.Literal
	columnType iceberg.Type
	stored     any
}

func (d storedDefault) Type() iceberg.Type { return d.columnType }
func (d storedDefault) Any() any           { return d.stored }

func stageMove(update *table.UpdateSchema, op sandbox.Op) {
	switch {
	case op.First:
		update.MoveFirst(op.Path())
	case op.Before != "":
		update.MoveBefore(op.Path(), op.Target())
	default:
		update.MoveAfter(op.Path(), op.Target())
	}
}

// fieldOf returns a field of a canonical type, with no name and no ids.
func fieldOf(t sandbox.Type) sandbox.Field {
	if t.Nested() {
		return sandbox.Field{}.Nest(t.Family(), t.Fields())
	}
	return sandbox.Field{Type: t}
}

func optional[T any](value *T) iceberg.Optional[T] {
	if value == nil {
		return iceberg.Optional[T]{}
	}
	return iceberg.Optional[T]{Valid: true, Val: *value}
}
