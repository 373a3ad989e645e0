package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

func wantPyIcebergToRead(t *testing.T, readings []reading) {
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			t.Log(sandbox.StructOf(r.schema))
			result := pytest.Run(t, r.folder, callRead(t, "read_pyiceberg.py", r.ref, r.where))
			// PyIceberg fails to filter by a uuid, and to return an empty result that has a nested one.
			if anyField(r.schema, isUUID) && strings.Contains(result.Error, "ArrowNotImplementedError") {
				return
			}
			// Whoever wrote the table, it fails on a list whose older structs lack a struct with a required field.
			if anyField(r.schema, isCollectionOfNested) && strings.Contains(result.Error, "nulls in input cannot be viewed as non-nullable") {
				return
			}
			rows := printedRows(t, result)
			if anyField(r.schema, isCollectionOfNested) { // which PyIceberg reads as empty where it is null
				rows, r.rows = withoutEmptyCollections(rows), withoutEmptyCollections(r.rows)
			}
			wantJSON(t, "rows", unordered(t, rows), toJSON(t, unordered(t, r.rows)))
		})
	}
}

func anyField(schema sandbox.Schema, is func(sandbox.Field) bool) bool {
	return slices.ContainsFunc(schema, func(field sandbox.Field) bool { return is(field) || anyField(field.Children(), is) })
}

func isUUID(field sandbox.Field) bool { return field.Type == sandbox.UUID }

func isCollectionOfNested(field sandbox.Field) bool {
	return field.Type.Family() != sandbox.StructFamily && hasNested(field.Children())
}

func withoutEmptyCollections(rows [][]sandbox.Value) (mapped [][]sandbox.Value) {
	for _, row := range rows {
		mapped = append(mapped, mapValues(row, func(value sandbox.Value) sandbox.Value {
			if text := sandbox.Quote(value); text == "[]" || text == "{}" {
				return nil
			}
			return value
		}).([]any))
	}
	return mapped
}

func TestPyIcebergReadsEveryCase(t *testing.T) {
	pytest.Require(t)
	var readings []reading
	for _, c := range conformanceCases(t) {
		b, ops := newBench(t), c.ops(t)
		outcomes := b.replay(ops)
		if state := outcomes[len(ops)-1].State; state.Table != "" {
			readings = append(readings, reading{folder: unzipped(t, b.dir), name: c.Name, schema: state.Schema, rows: state.Rows})
		}
	}
	wantPyIcebergToRead(t, readings)
}

func TestPyIcebergReadsRandomTables(t *testing.T) {
	pytest.Require(t)
	accented := newBench(t, strings.Replace(createStores, "kiosko.dim_store", "año.Perú", 1), loadStores)
	readings := []reading{{folder: unzipped(t, accented.dir), name: "accented", rows: accented.state.Rows}}
	rapid.Check(t, func(random *rapid.T) {
		m := runMachine(random, t.TempDir())
		r := reading{folder: unzipped(t, m.dir), name: "main", schema: m.schema, rows: m.state.Rows}
		// PyIceberg reads no equality delete.
		add := func() {
			head := m.head(r.ref)
			if !slices.ContainsFunc(m.state.Snapshots, func(s sandbox.Snapshot) bool { return s.Position == head && s.EqualityDeletes > 0 }) {
				readings = append(readings, r)
			}
		}
		add()
		for _, ref := range m.state.Refs { // PyIceberg reads a branch too with its snapshot's schema
			r.ref, r.name, r.schema = ref.Name, ref.Name, m.versions[m.head(ref.Name)-1].schema
			r.rows = project(m.rows(ref.Name), r.schema)
			add()
		}
	})
	wantPyIcebergToRead(t, readings)
}

// PyIceberg prunes by a manifest list's bounds and each entry's partition, which it
// works out for itself. So it finds a value only if both are right.
func TestPyIcebergFindsEachValueInItsPartition(t *testing.T) {
	pytest.Require(t)
	var readings []reading
	for of, values := range map[sandbox.Type][]string{
		sandbox.String:      {"", "null", "a/b ñ"},
		sandbox.Int:         {"-1", "0", "200"},
		sandbox.Long:        {"-1", "9007199254740993"},
		sandbox.Boolean:     {"true", "false"},
		sandbox.Date:        {"1969-12-31", "2024-03-15"},
		sandbox.Time:        {"09:30:00"},
		sandbox.Timestamp:   {"1969-12-31T23:59:59.999999", "2024-03-15T09:30:00"},
		sandbox.TimestampTZ: {"2024-03-31T22:30:00-05:00"},
		"decimal(3,0)":      {"-7"},
		"decimal(12,2)":     {"-1.29", "2.56"},
	} {
		for _, transform := range sampleTransforms[:7] {
			if !transform.AppliesTo(of) {
				continue
			}
			cells := []string{"null"}
			for _, text := range values {
				cells = append(cells, toJSON(t, of.FromText(text)))
			}
			b := newBench(t, createPartitioned(of, transform), appendValues(cells...))
			r := reading{folder: b.dir, where: "v IS NULL", name: fmt.Sprint(transform, " of ", of), rows: [][]sandbox.Value{{nil}}}
			readings = append(readings, r)
			for _, text := range values {
				r.where, r.rows = "v = "+quoteValue(of.FromText(text)), [][]sandbox.Value{{of.FromText(text)}}
				readings = append(readings, r)
			}
		}
	}
	wantPyIcebergToRead(t, readings)
}
