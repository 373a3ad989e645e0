package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

// statements has SQL for the table $, and the op that stands for it.
var statements = [][2]string{
	{`DELETE FROM $ WHERE id = 1`, `{"op":"delete","spark":true,"where":"id = 1"}`},
	{`INSERT OVERWRITE $ VALUES (0, 'c', 0)`, `{"op":"overwrite","spark":true,"rows":[{"id":0,"p":"c","v":0}]}`},
	{`INSERT INTO $ VALUES (1, 'a', 0), (3, 'a', 0), (5, 'a', 0), (7, 'a', 0), (9, 'b', 0)`,
		`{"op":"append","rows":[{"id":1,"p":"a","v":0},{"id":3,"p":"a","v":0},{"id":5,"p":"a","v":0},{"id":7,"p":"a","v":0},{"id":9,"p":"b","v":0}]}`},
	{`INSERT INTO $ VALUES (11, 'a', 0), (13, 'a', 0)`, `{"op":"append","rows":[{"id":11,"p":"a","v":0},{"id":13,"p":"a","v":0}]}`},
	{`DELETE FROM $ WHERE id = 2`, `{"op":"delete","spark":true,"where":"id = 2"}`},
	{`DELETE FROM $ WHERE p = 'c'`, `{"op":"delete","spark":true,"where":"p = 'c'"}`},
	{`DELETE FROM $ WHERE id = 1 OR id = 9`, `{"op":"delete","spark":true,"where":"id = 1 OR id = 9"}`},
	{`CALL system.rewrite_data_files(table => '$', where => 'p = "a"')`, `{"op":"compact","strategy":"binpack","where":"p = 'a'"}`},
	{`UPDATE $ SET v = 1 WHERE id = 3`, `{"op":"update","spark":true,"set":{"v":1},"where":"id = 3"}`},
	{`MERGE INTO $ t USING (SELECT * FROM VALUES (11, 'a', 2), (20, 'a', 2) v (id, p, v)) s ON t.id = s.id
		WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *`,
		`{"op":"edit_rows","as":"merge","rows":[{"old":{"id":11,"p":"a","v":0},"new":{"v":2}},{"new":{"id":20,"p":"a","v":2}}]}`},
	{`MERGE INTO $ t USING (SELECT 5 AS id) s ON t.id = s.id WHEN MATCHED AND t.v = 9 THEN DELETE`,
		`{"op":"edit_rows","as":"merge","rows":[{"kept":{"id":5,"p":"a","v":0}}]}`},
	{`INSERT OVERWRITE $ PARTITION (p = 'b') VALUES (30, 0)`, `{"op":"overwrite","spark":true,"where":"p = 'b'","rows":[{"id":30,"p":"b","v":0}]}`},
	{`CALL system.rewrite_data_files(table => '$', options => map('min-input-files', '2'))`, `{"op":"compact","strategy":"binpack","options":{"min-input-files":2}}`},
}

func TestSparkMakesTheSameSnapshots(t *testing.T) {
	pytest.RequireSpark(t)
	keys := strings.Fields(`added-data-files deleted-data-files added-records deleted-records total-records added-position-deletes added-position-delete-files added-dvs`)
	for _, c := range []struct {
		version int
		mode    string
	}{{3, sandbox.CopyOnWriteMode}, {2, sandbox.MergeOnReadMode}, {3, sandbox.MergeOnReadMode}} {
		t.Run(fmt.Sprint(c.mode, c.version), func(t *testing.T) {
			script := []string{fmt.Sprintf(`CREATE TABLE $ (id int, p string, v int) USING iceberg PARTITIONED BY (p) TBLPROPERTIES ('format-version' = '%d',
				'write.delete.mode' = '%s', 'write.update.mode' = '%[2]s', 'write.merge.mode' = '%[2]s')`, c.version, c.mode)}
			b := newBench(t, fmt.Sprintf(`{"op":"create_table","table":"k.t","format_version":%d,"properties":%s,"partition_by":[{"column":"p"}],
				"columns":[{"name":"id","type":"int"},{"name":"p","type":"string"},{"name":"v","type":"int"}]}`, c.version, toJSON(t, modes(c.mode))))
			for _, statement := range statements {
				script = append(script, statement[0])
				b.run(statement[1])
			}
			table, err := b.Open(b.state)
			check(t, err)
			var got [][]sandbox.Value
			for _, snapshot := range table.Metadata().Snapshots() {
				line := []sandbox.Value{snapshot.Summary.Operation}
				for _, key := range keys {
					line = append(line, cmp.Or(snapshot.Summary.Properties[key], "0"))
				}
				got = append(got, line)
			}
			scan := sandbox.Op{Kind: sandbox.Scan}
			if c.version == 3 {
				scan.With = []string{sandbox.LastUpdatedColumn}
			}
			found := b.run(toJSON(t, scan)).Scan
			slices.SortFunc(found.Rows, func(x, y []sandbox.Value) int { return sandbox.Int.Compare(x[0], y[0]) })
			want := printedRows(t, pytest.RunSpark(t, t.TempDir(), callRead(t, "run_spark.py", script, keys, sandbox.List(found.Columns))))
			wantJSON(t, "snapshots and rows", append(got, found.Rows...), toJSON(t, want))
		})
	}
}
