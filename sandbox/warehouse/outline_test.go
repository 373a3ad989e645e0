package warehouse

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

// stricterThanTheEngine lists the refusals that the outline makes and the engine
// may not, each with its reason.
var stricterThanTheEngine = map[sandbox.Code]string{
	sandbox.EmptyName:       "the engine commits it, and cannot load the table again",
	sandbox.DottedName:      "Iceberg allows a dot; the limit is the playground's",
	sandbox.LastColumn:      "the engine leaves a table that cannot be written",
	sandbox.NothingToUpdate: "the engine takes it for a change of nothing",
	sandbox.MoveNeedsTarget: "the engine has a call for each kind of target, and is sent only one",
}

func drawAnyName(t *rapid.T) string { return pick(t, "name", "a", "b", "c", "A", "", " ", "x.y") }

// drawAnySchemaOp draws with no regard for the table, so most ops are invalid.
func drawAnySchemaOp(t *rapid.T) sandbox.Op {
	op := sandbox.Op{Kind: pick(t, "kind", sandbox.AddColumn, sandbox.RenameColumn, sandbox.DropColumn, sandbox.MoveColumn, sandbox.UpdateColumn, sandbox.UpgradeFormat)}
	op.Name, op.Required = drawAnyName(t), pick(t, "required", nil, new(true), new(false))
	switch op.Kind {
	case sandbox.AddColumn:
		op.Type = drawType(t)
		if pick(t, "default", false, true) {
			op.Default = op.Type.FromText(samples[op.Type][0])
		}
	case sandbox.RenameColumn:
		op.NewName = drawAnyName(t)
	case sandbox.MoveColumn:
		op.First, op.After = pick(t, "first", false, false, true), drawAnyName(t)
	case sandbox.UpdateColumn:
		op.Type = pick(t, "type", drawType(t), "", sandbox.Long, sandbox.Double)
	case sandbox.UpgradeFormat:
		op.FormatVersion = pick(t, "version", 1, 2, 3, 4)
	}
	return op
}

// The outline decides most refusals before the engine is asked, so a student would
// never see a case in which the two disagree.
func TestTheOutlineRefusesWhatTheEngineDoes(t *testing.T) {
	b := newBench(t)
	rapid.Check(t, func(t *rapid.T) {
		check(t, b.Restore(t.Context(), sandbox.State{}))
		create := sandbox.Op{Kind: sandbox.CreateTable, Table: "k.t", FormatVersion: pick(t, "version", 2, 3)}
		for _, name := range []string{"a", "b"}[:pick(t, "columns", 2, 1)] {
			create.Columns = append(create.Columns, sandbox.Column{Name: name, Type: drawType(t), Required: pick(t, "required", true, false)})
		}
		created, err := b.Apply(t.Context(), create, sandbox.State{}, sandbox.State{})
		check(t, err)
		for range 20 {
			op := drawAnySchemaOp(t)
			_, refusal := created.State.Outline().Apply(op, sandbox.DefaultLimits())

			_, err := job{warehouse: b.Warehouse, op: op, before: created.State, from: created.State}.stageWithEngine(t.Context())
			if _, objects := errors.AsType[objection](err); !objects {
				check(t, err)
			}
			listed := refusal != nil && stricterThanTheEngine[refusal.Code] != ""
			// The engine is not told of a column's own name as its new one, nor of an update of nothing.
			unsent := (op.Kind == sandbox.RenameColumn && op.Name == op.NewName) || (op.Kind == sandbox.UpdateColumn && op.Type == "" && op.Required == nil)
			if (refusal != nil) != (err != nil) && !listed && !unsent {
				t.Fatalf("on %s, %s: the outline says %v, and the engine %v", toJSON(t, create), toJSON(t, op), refusal, err)
			}
		}
	})
}
