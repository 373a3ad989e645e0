package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/apache/iceberg-go"
	"pgregory.net/rapid"

	"tempano/sandbox"
	"tempano/sandbox/internal/codec"
	"tempano/sandbox/rules"
)

// stricterThanTheEngine lists the refusals that the outline makes and the engine
// may not, each with its reason.
var stricterThanTheEngine = map[sandbox.Code]string{
	sandbox.EmptyName:          "the engine commits it, and cannot load the table again",
	sandbox.LastColumn:         "the engine leaves a table or a struct that cannot be written",
	sandbox.NothingToUpdate:    "the engine takes it for a change of nothing",
	sandbox.MoveNeedsTarget:    "the engine has a call for each kind of target, and is sent only one",
	sandbox.FixedField:         "the engine takes a new name for an element or a value, and ignores it",
	sandbox.MapKey:             "the engine takes a move of a key, and ignores it",
	sandbox.PartitionNameTaken: "the engine accepts a column named like a partition field, which PyIceberg does not",
	sandbox.FloatPartition:     "Iceberg allows it; the limit is the playground's",
}

var anyPaths = []sandbox.Path{
	{"a"}, {"b"}, {"c"}, {"A"}, {""}, {" "}, {"x.y"}, {"s"}, {"s", "a"}, {"s", "b"}, {"s", "c"}, {"a", "c"},
	{"l", "element"}, {"l", "element", "a"}, {"l", "element", "c"}, {"m", "key"}, {"m", "value"},
}

func drawAnyPath(t *rapid.T) sandbox.Path { return pick(t, "path", anyPaths...) }

// drawAnySchemaOp draws with no regard for the table, so most ops are invalid.
func drawAnySchemaOp(t *rapid.T) sandbox.Op {
	op := sandbox.Op{Kind: pick(t, "kind", sandbox.AddColumn, sandbox.RenameColumn, sandbox.DropColumn, sandbox.MoveColumn, sandbox.UpdateColumn, sandbox.UpgradeFormat)}
	op = op.At(drawAnyPath(t))
	op.Required = pick(t, "required", nil, new(true), new(false))
	switch op.Kind {
	case sandbox.AddColumn:
		op.Type = drawField(t, 1).Type
		if !op.Type.Nested() && pick(t, "default", false, true) {
			op.Default = op.Type.FromText(samples[op.Type][0])
		}
	case sandbox.RenameColumn:
		op.NewName = pick(t, "to", "a", "b", "c", "", "x.y")
	case sandbox.MoveColumn:
		op.First = pick(t, "first", false, false, true)
		op.TargetParent, *pick(t, "side", &op.After, &op.Before) = drawAnyPath(t).Split()
	case sandbox.UpdateColumn:
		op.Type = pick(t, "type", drawType(t), "", sandbox.Long, sandbox.Double)
	default:
		op.FormatVersion = pick(t, "version", 1, 2, 3, 4)
	}
	return op
}

func createAnyTable(t *rapid.T, b *bench) sandbox.State {
	check(t, b.Restore(t.Context(), listingOf(sandbox.State{})))
	create := sandbox.Op{Kind: sandbox.CreateTable, Table: "k.t", FormatVersion: pick(t, "version", 2, 3), Columns: []sandbox.Column{
		{Name: "a", Type: drawType(t), Required: pick(t, "required", true, false)},
		{Name: "s", Type: sandbox.Type(fmt.Sprintf("struct<a: %s, b: int not null>", drawType(t)))},
		{Name: "b", Type: drawType(t)},
		{Name: "l", Type: "list<struct<a: int>>"},
		{Name: "m", Type: "map<int, int not null>"},
	}[:pick(t, "columns", 5, 5, 1)]}
	t.Log(toJSON(t, create))
	created, err := applyAfter(t.Context(), b.Warehouse, create, sandbox.State{})
	check(t, err)
	return created.State
}

// The outline decides most refusals, and every new schema, before the engine is asked.
// So a student would never see a case in which the two disagree.
func TestTheOutlineRefusesWhatTheEngineDoes(t *testing.T) {
	b := newBench(t)
	rapid.Check(t, func(t *rapid.T) {
		state := createAnyTable(t, b)
		opened, err := b.Open(state)
		check(t, err)
		for range 40 {
			op := drawAnySchemaOp(t)
			after, refusal := rules.OutlineOf(state).Apply(op, sandbox.DefaultLimits())
			schema, err := job{op: op, from: state, table: opened}.stageWithEngine()
			if _, objects := errors.AsType[objection](err); !objects {
				check(t, err)
			}
			listed := refusal != nil && stricterThanTheEngine[refusal.Code] != ""
			// The engine adds a required struct, list or map, which old rows then lack.
			listed = listed || (refusal != nil && refusal.Code == sandbox.RequiredNeedsDefault && op.Type.Nested())
			// The outline follows the specification, which has no change between text and bytes.
			_, old, _ := state.Schema.ByName(op.Path().String())
			recasts := op.Kind == sandbox.UpdateColumn && slices.Contains([]sandbox.Type{"stringbinary", "binarystring"}, old.Type+op.Type)
			// The engine does not look for the column of an update of nothing, and refuses a name for itself.
			idle := op.Name == op.NewName || (op.Kind == sandbox.UpdateColumn && op.Type == "" && op.Required == nil)
			if (refusal != nil) != (err != nil) && !listed && !recasts && !idle {
				t.Fatalf("%s: the outline says %v, and the engine %v", toJSON(t, op), refusal, err)
			}
			if refusal == nil && err == nil { // types are spelled without ids, which the two number differently
				wantJSON(t, toJSON(t, op), sandbox.StructOf(after.Schema), toJSON(t, sandbox.StructOf(codec.DescribeSchema(schema))))
			}
		}
	})
}

func TestTheOutlinePartitionsAsTheEngineDoes(t *testing.T) {
	b := newBench(t)
	rapid.Check(t, func(t *rapid.T) {
		state := createAnyTable(t, b)
		opened, err := b.Open(state)
		check(t, err)
		for range 40 {
			op := sandbox.Op{Kind: sandbox.AddPartition, Column: drawAnyPath(t).String(), Transform: pick(t, "transform", sampleTransforms...), Name: pick(t, "name", "", "", "a", "p")}
			after, refusal := rules.OutlineOf(state).Apply(op, sandbox.DefaultLimits())
			transform, err := iceberg.ParseTransform(string(op.Transform))
			check(t, err)
			update := (&job{from: state, table: opened}).transaction().UpdateSpec(true).AddField(op.Column, transform, op.Name)
			_, _, err = update.BuildUpdates()
			inCollection := strings.HasPrefix(op.Column, "l.") || strings.HasPrefix(op.Column, "m.")
			if (refusal != nil) != (err != nil) && (refusal == nil || stricterThanTheEngine[refusal.Code] == "") && !inCollection {
				t.Fatalf("%s: the outline says %v, and the engine %v", toJSON(t, op), refusal, err)
			}
			if refusal == nil {
				spec, err := update.Apply()
				check(t, err)
				wantJSON(t, toJSON(t, op), after.Spec(), toJSON(t, codec.DescribeSpec(spec)))
			}
		}
	})
}
