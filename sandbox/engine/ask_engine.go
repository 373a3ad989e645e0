package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/apache/iceberg-go"
	"github.com/apache/iceberg-go/table"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/internal/codec"
)

// engineRefuses lists the rules' refusals on which the engine is asked for its
// own words.
var engineRefuses = []sandbox.Code{
	sandbox.RequiredNeedsDefault, sandbox.DefaultNeedsV3, sandbox.IllegalTypeChange, sandbox.OptionalToRequired,
	sandbox.ColumnExists, sandbox.FormatDowngrade, sandbox.MoveAfterItself,
	sandbox.NotAStruct, sandbox.MapKey, sandbox.MoveAcrossStructs, sandbox.ChangeConflict,
}

// withEngineWords stages a refused op, and adds what the engine says against it.
func (j job) withEngineWords(refusal *sandbox.Refusal) *sandbox.Refusal {
	if refusal == j.op.Refused || !slices.Contains(engineRefuses, refusal.Code) {
		return refusal
	}
	_, err := j.stageWithEngine()
	if objection, ok := errors.AsType[objection](err); ok {
		refusal.Engine = objection.Error()
	}
	return refusal
}

// transaction lets the engine judge a change. It has no files and no catalog to commit to.
func (j *job) transaction() *table.Transaction {
	return table.New(strings.Split(j.from.Table, "."), j.table.Metadata(), j.from.Pointer, nil, nil).NewTransaction()
}

// stageWithEngine returns the schema that the engine would make of the op by itself,
// or its objection. It writes nothing.
func (j job) stageWithEngine() (schema *iceberg.Schema, err error) {
	defer inspect.Recover(&err)
	if j.op.Kind == sandbox.CreateTable {
		return stageCreation(j.op)
	}
	if j.op.Kind == sandbox.UpgradeFormat {
		return j.table.Schema(), j.dryRun(table.NewUpgradeFormatVersionUpdate(j.op.FormatVersion))
	}
	const caseSensitive, allowIncompatibleChanges = true, false
	update := j.transaction().UpdateSchema(caseSensitive, allowIncompatibleChanges)
	if err := stageChange(update, j.op); err != nil {
		return nil, err
	}
	if schema, err = update.Apply(); err != nil {
		return nil, objection{err}
	}
	return schema, j.dryRun(switchSchema(schema)...)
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
	metadata, err := table.NewMetadata(codec.EngineSchema(columns, nil), nil, table.UnsortedSortOrder, Folder, nil)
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
			change.FieldType = iceberg.Optional[iceberg.Type]{Valid: true, Val: codec.EngineType(fieldOf(t))}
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
		stored, _ := codec.StoreDefault(t, value)
		literal = storedDefault{iceberg.NewLiteral(sandbox.Text(value)), codec.EngineType(fieldOf(t)), stored}
	}
	update.AddColumn(op.Path(), codec.EngineType(fieldOf(t)), optional(op.Doc).Val, optional(op.Required).Val, literal)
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
