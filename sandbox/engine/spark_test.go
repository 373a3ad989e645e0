package engine

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/testkit"
	"tempano/server/testkit/pytest"
)

// everyRef unzips a warehouse, and returns what the playground reads on each of its refs.
func everyRef(t *testing.T, name, dir string) (readings []reading) {
	b := newBenchIn(t, unzipped(t, dir))
	state, err := observe(t.Context(), b.Warehouse)
	check(t, err)
	if state.Table == "" {
		return nil
	}
	for _, ref := range append(state.Refs, sandbox.Ref{}) {
		op := sandbox.Op{Kind: sandbox.Scan, Ref: ref.Name}
		scan, err := b.Read(t.Context(), state, op)
		check(t, err)
		if state.FormatVersion == 3 && scan.Schema.Index(sandbox.RowIDColumn) < 0 {
			op.With = append(sandbox.LineageColumns().Names(), sandbox.PositionColumn)
			scan, err = b.Read(t.Context(), state, op)
			check(t, err)
		}
		readings = append(readings, reading{
			name: name + " on " + cmp.Or(ref.Name, sandbox.MainBranch), folder: b.dir, ref: ref.Name, with: op.With, schema: scan.Schema, rows: scan.Rows,
			hollowStruct: slices.ContainsFunc(scan.Opened, func(path string) bool {
				contents, err := b.Contents(t.Context(), state, path)
				check(t, err)
				return hasHollowStruct(state, sandbox.Join(scan.TableSchema(), *contents.Parquet))
			}),
		})
	}
	return readings
}

func hasHollowStruct(state sandbox.State, links []sandbox.Link) bool {
	fromPartition := map[int]bool{}
	for _, spec := range state.Specs {
		for _, field := range spec.Fields {
			fromPartition[field.SourceID] = fromPartition[field.SourceID] || field.Transform == sandbox.Identity
		}
	}
	joined := slices.DeleteFunc(links, func(link sandbox.Link) bool {
		return link.Table.ID == 0 || link.File.ID == 0 || fromPartition[link.Table.ID]
	})
	return slices.ContainsFunc(joined, func(link sandbox.Link) bool {
		return link.Table.Type.Family() == sandbox.StructFamily && !slices.ContainsFunc(joined, func(child sandbox.Link) bool { return child.Parent == link.Table.ID })
	})
}

func withoutStructsOfNulls(rows [][]sandbox.Value) (mapped [][]sandbox.Value) {
	for _, row := range rows {
		mapped = append(mapped, mapValues(row, func(value sandbox.Value) sandbox.Value {
			if fields, is := value.(map[string]any); is && !slices.ContainsFunc(slices.Collect(maps.Values(fields)), func(v any) bool { return v != nil }) {
				return nil
			}
			return value
		}).([]any))
	}
	return mapped
}

func wantSparkToRead(t *testing.T, readings []reading) {
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			t.Log(sandbox.StructOf(r.schema))
			result := pytest.RunSpark(t, r.folder, callRead(t, "read_spark.py", r.ref, append([]string{"*"}, r.with...)))
			// Spark refuses these whoever wrote the table. Iceberg Java has a reader that does not.
			if strings.Contains(result.Error, "Spark does not support time fields") || strings.Contains(result.Error, "reserved for Iceberg metadata columns") {
				result = pytest.RunSpark(t, r.folder, callRead(t, "read_java.py", r.ref))
				for i, row := range r.rows {
					r.rows[i] = row[:len(row)-len(r.with)]
				}
			}
			rows := printedRows(t, result)
			if r.hollowStruct { // Spark reads no column of it, and so cannot tell whether it is null
				rows, r.rows = withoutStructsOfNulls(rows), withoutStructsOfNulls(r.rows)
			}
			wantJSON(t, "rows", unordered(t, rows), toJSON(t, unordered(t, r.rows)))
		})
	}
}

func TestSparkReadsEveryCase(t *testing.T) {
	pytest.RequireSpark(t)
	for _, c := range testkit.Sample(conformanceCases(t), 4) {
		b := newBench(t)
		b.replay(c.ops(t))
		wantSparkToRead(t, everyRef(t, c.Name, b.dir))
	}
}

func TestSparkReadsRandomTables(t *testing.T) {
	pytest.RequireSpark(t)
	var readings []reading
	rapid.Check(t, func(random *rapid.T) {
		m := runMachine(random, t.TempDir())
		readings = append(readings, everyRef(t, fmt.Sprint("v", m.version), m.dir)...)
	})
	wantSparkToRead(t, readings)
}

func TestSparkReadsEveryKindOfDefault(t *testing.T) {
	pytest.RequireSpark(t)
	b := withEveryDefault(t)
	wantSparkToRead(t, everyRef(t, "with a time", b.dir))
	b.run(toJSON(t, sandbox.Op{Kind: sandbox.DropColumn, Name: `d"0`}))
	wantSparkToRead(t, everyRef(t, "without", b.dir))
}

func TestSparkRunsTheCodeInTheZipsReadme(t *testing.T) {
	pytest.RequireSpark(t)
	b := newBench(t, createStores, loadStores, where("delete", "city = 'Lima'"))
	blocks := strings.Split(python.ReadmeOf([]sandbox.State{b.state}, func(id string) string { return id }), "```python\n")
	code, _, _ := strings.Cut(blocks[len(blocks)-1], "```")
	result := pytest.RunSpark(t, unzipped(t, b.dir), code)
	if !strings.Contains(result.Stdout, "S03|Santiago") || strings.Contains(result.Stdout, "Lima") {
		t.Errorf("%s\nprinted:\n%s%s", code, result.Stdout, result.Error)
	}
	if runtime := strings.TrimSuffix(filepath.Base(os.Getenv("TEMPANO_TEST_SPARK_JAR")), ".jar"); !strings.Contains(strings.ReplaceAll(code, ":", "-"), runtime) {
		t.Errorf("the README does not name %s, which the tests run", runtime)
	}
}

// Each log ends in rewrites. A row that they move keeps its id, and the sequence number
// of its last change.
func TestSparkSeesTheSameRowIDsAfterARewrite(t *testing.T) {
	pytest.RequireSpark(t)
	const compact, upgrade = `{"op":"compact"}`, `{"op":"upgrade_format","to":3}`
	loads := []string{appendValues(`1`, `2`, `3`), appendValues(`4`), appendValues(`5`, `6`)}
	v2, v3 := append([]string{createOne("int", 2)}, loads...), append([]string{createOne("int", 3)}, loads...)
	for name, c := range map[string]struct{ before, rewrites []string }{
		"delete":           {v3, []string{where("delete", "v IN (2, 4, 5)")}},
		"compact, delete":  {v3, []string{compact, where("delete", "v = 1"), where("delete", "v = 5")}},
		"into partitions":  {v3, []string{`{"op":"add_partition","column":"v"}`, compact}},
		"a manifest split": {append([]string{strings.Replace(createPartitioned(sandbox.Int, sandbox.Truncate(2)), "{", `{"format_version":3,`, 1)}, loads...), []string{where("delete", "v = 2"), compact}},
		// The delete makes snapshots 4 and 5, and the first of them gives the rows their ids.
		"within one delete": {
			append(slices.Clone(v2), upgrade, where("delete", "v IN (2, 4)"), `{"op":"create_branch","name":"b"}`, `{"op":"rollback","snapshot":4}`),
			[]string{`{"op":"fast_forward","name":"b"}`},
		},
		"after an upgrade": {append(slices.Clone(v2), upgrade, appendValues(`7`)), []string{where("delete", "v = 2"), compact}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, c.before...)
			lineage := func() [][]sandbox.Value {
				columns := []string{"v", "_row_id", "_last_updated_sequence_number"}
				return printedRows(t, pytest.RunSpark(t, b.dir, callRead(t, "read_spark.py", "", columns)))
			}
			before := lineage()
			ids := map[sandbox.Value]bool{nil: true}
			for _, row := range before {
				if ids[row[1]] {
					t.Fatalf("a row id is null or repeated in %v", before)
				}
				ids[row[1]] = true
			}
			left := b.run(c.rewrites...).State.Rows
			wantRows(t, lineage(), slices.DeleteFunc(before, func(row []sandbox.Value) bool {
				return !slices.ContainsFunc(left, func(kept []sandbox.Value) bool { return kept[0] == row[0] })
			}))
		})
	}
}
