package foreign_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

var sparkTables = flag.Int("tables", testkit.Size(3, 12), "how many random tables Spark writes")

// sparkType is a type with some of its values, the type that it widens to, and its transforms.
type sparkType struct {
	name, wider        string
	values, transforms []string
}

var sparkTypes = []sparkType{
	{"int", "bigint", []string{"0", "-7", "2147483647", "12"}, []string{"%s", "bucket(3, %s)", "truncate(10, %s)"}},
	{"bigint", "", []string{"9007199254740993", "-1", "5"}, []string{"%s", "bucket(2, %s)"}},
	{"float", "double", []string{"float(0.1)", "float('NaN')", "float(-3)", "float('Infinity')"}, nil},
	{"double", "", []string{"1e-7", "double('-Infinity')", "2.5e0", "double('NaN')"}, []string{"%s"}},
	{"decimal(7,2)", "decimal(22,2)", []string{"-0.05", "12345.67", "0"}, []string{"%s", "truncate(100, %s)"}},
	{"decimal(38,9)", "", []string{"-12345678901234567890123456789.000000001", "1"}, []string{"bucket(2, %s)"}},
	{"string", "", []string{"''", "'São Paulo/1 %2F'", "'null'", "'a long text, well over sixteen characters 🐧'"}, []string{"%s", "truncate(2, %s)"}},
	{"boolean", "", []string{"true", "false"}, []string{"%s"}},
	{"binary", "", []string{"X'00ff'", "X''", "X'61'"}, []string{"%s", "bucket(2, %s)"}},
	{"date", "", []string{"DATE '1969-12-31'", "DATE '2024-02-29'", "DATE '1500-01-01'"}, []string{"%s", "years(%s)", "months(%s)", "days(%s)"}},
	{"timestamp", "", []string{"TIMESTAMP '1969-12-31 23:59:59.999999'", "TIMESTAMP '2024-03-15 09:30:00-05:00'"}, []string{"%s", "hours(%s)", "days(%s)"}},
	{"timestamp_ntz", "", []string{"TIMESTAMP_NTZ '2024-03-15 09:30:00.12'", "TIMESTAMP_NTZ '1901-01-01 00:00:00'"}, []string{"%s", "months(%s)"}},
	{"array<int>", "", []string{"array()", "array(1, NULL, 3)"}, nil},
	{"map<string, array<date>>", "", []string{"map('a', array(DATE '2020-01-01'), 'b', NULL)", "map()"}, nil},
	{"struct<a: int, `b c`: struct<d: string>>", "", []string{"named_struct('a', 1, 'b c', named_struct('d', 'x'))", "named_struct('a', NULL, 'b c', NULL)"}, nil},
}

type sparkColumn struct {
	name string
	sparkType
}

// script makes up statements for one table, whose first column is a key. Spark may refuse some.
type script struct {
	*rand.Rand
	columns       []sparkColumn
	partitions    []string
	names, lastID int
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

func (s *script) newName() string {
	s.names++
	return fmt.Sprintf(pick(s.Rand, "c%d", "`año %d`", "`%d-a`"), s.names)
}

func (s *script) newColumn() string {
	column := sparkColumn{s.newName(), pick(s.Rand, sparkTypes...)}
	s.columns = append(s.columns, column)
	return column.name + " " + column.sparkType.name
}

func (s *script) newPartition() string {
	field := "bucket(2, id)"
	if column := pick(s.Rand, s.columns...); column.transforms != nil {
		field = fmt.Sprintf(pick(s.Rand, column.transforms...), column.name)
	}
	s.partitions = append(s.partitions, field)
	return field
}

func (s *script) value(column sparkColumn) string {
	return fmt.Sprintf("CAST(%s AS %s)", pick(s.Rand, append([]string{"NULL"}, column.values...)...), column.sparkType.name)
}

// rows begins with that many keys that the table may have already.
func (s *script) rows(old int) string {
	var rows []string
	s.lastID = max(s.lastID-old, 0)
	for range 3 + s.IntN(5) {
		s.lastID++
		row := []string{fmt.Sprint(s.lastID)}
		for _, column := range s.columns {
			row = append(row, s.value(column))
		}
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	return "VALUES " + strings.Join(rows, ", ")
}

func (s *script) create(version int) string {
	columns := []string{"id int NOT NULL"}
	for range 3 + s.IntN(4) {
		columns = append(columns, s.newColumn())
	}
	statement := "CREATE TABLE db.t (" + strings.Join(columns, ", ") + ") USING iceberg"
	if s.IntN(3) > 0 {
		statement += " PARTITIONED BY (" + s.newPartition() + ")"
	}
	properties := []string{
		fmt.Sprintf("'format-version'='%d'", version), "'write.metadata.previous-versions-max'='3'",
		fmt.Sprintf("'write.parquet.compression-codec'='%s'", pick(s.Rand, "zstd", "snappy", "gzip", "lz4", "uncompressed")),
		fmt.Sprintf("'write.metadata.compression-codec'='%s'", pick(s.Rand, "none", "gzip")),
		fmt.Sprintf("'write.delete.granularity'='%s'", pick(s.Rand, "file", "partition")),
		fmt.Sprintf("'commit.manifest.min-count-to-merge'='%s'", pick(s.Rand, "2", "100")),
		fmt.Sprintf("'write.object-storage.enabled'='%s'", pick(s.Rand, "true", "false", "false")),
	}
	for _, each := range sandbox.Statements() {
		if version > 1 && s.IntN(4) > 0 {
			properties = append(properties, fmt.Sprintf("'%s'='merge-on-read'", each.ModeProperty()))
		}
	}
	return statement + " TBLPROPERTIES (" + strings.Join(properties, ", ") + ")"
}

func (s *script) write() string {
	where, column := fmt.Sprintf(" WHERE id %% %d = %d", 3+s.IntN(3), s.IntN(3)), pick(s.Rand, s.columns...)
	switch s.IntN(7) {
	case 0, 1:
		return "DELETE FROM db.t" + where
	case 2:
		return "UPDATE db.t SET " + column.name + " = " + s.value(column) + where
	case 3:
		names := []string{"id"}
		for _, each := range s.columns {
			names = append(names, each.name)
		}
		return "MERGE INTO db.t t USING (SELECT * FROM " + s.rows(2) + " AS v(" + strings.Join(names, ", ") + ")) s ON t.id = s.id " +
			"WHEN MATCHED THEN UPDATE SET * WHEN NOT MATCHED THEN INSERT *"
	case 4:
		return pick(s.Rand,
			"CALL system.rewrite_data_files(table => 'db.t', where => 'id < 5', options => map('rewrite-all', 'true'))",
			"CALL system.rewrite_manifests('db.t')", "CALL system.rewrite_position_delete_files(table => 'db.t', options => map('rewrite-all', 'true'))")
	}
	return "INSERT INTO db.t " + s.rows(0)
}

func (s *script) alter() string {
	at := s.IntN(len(s.columns))
	column := &s.columns[at]
	partitions := slices.ContainsFunc(s.partitions, func(field string) bool { return strings.Contains(field, column.name) })
	switch n := s.IntN(8); {
	case n < 3 && column.wider != "":
		column.sparkType.name, column.wider = column.wider, ""
		return "ALTER COLUMN " + column.name + " TYPE " + column.sparkType.name
	case n < 2 && !partitions:
		old := column.name
		column.name = s.newName()
		return "RENAME COLUMN " + old + " TO " + column.name
	case n == 2 && !partitions && len(s.columns) > 1:
		dropped := column.name
		s.columns = slices.Delete(s.columns, at, at+1)
		return "DROP COLUMN " + dropped
	case n == 3:
		return "ADD PARTITION FIELD " + s.newPartition()
	case n == 4 && s.partitions != nil:
		return "DROP PARTITION FIELD " + pick(s.Rand, s.partitions...)
	case n == 5:
		return fmt.Sprintf("SET TBLPROPERTIES ('format-version'='%d', 'write.delete.mode'='merge-on-read')", 2+s.IntN(2))
	}
	return "ADD COLUMN " + s.newColumn()
}

func (s *script) statements(n int) (statements []string) {
	for range n {
		if s.IntN(5) < 2 {
			statements = append(statements, "ALTER TABLE db.t "+s.alter())
		} else {
			statements = append(statements, s.write())
		}
	}
	return statements
}

func TestInspectAgreesWithSparkOnRandomTables(t *testing.T) {
	for n := range uint64(*sparkTables) {
		t.Run(fmt.Sprint("seed ", *seed+n), func(t *testing.T) {
			spark, s := sparktest.OnDisk(t, "lake"), &script{Rand: rand.New(rand.NewPCG(*seed+n, 0))}
			spark.Must(t, s.create(1+int((*seed+n)%3)), "INSERT INTO db.t "+s.rows(0))
			// The first half is judged once the table has gone on, by its own metadata file.
			var halves [][]sparktest.Answer
			for range 2 {
				statements := s.statements(testkit.Size(3, 5))
				for i, answer := range spark.Run(t, statements...) {
					t.Logf("%.200s %.100s", statements[i], answer.Error)
				}
				halves = append(halves, spark.Must(t, "SELECT * FROM db.t", "SELECT file FROM db.t.metadata_log_entries", "SELECT string(snapshot_id) FROM db.t.snapshots ORDER BY committed_at"))
			}
			// In a copy, no location that the table names is right.
			dir := t.TempDir()
			check(t, os.CopyFS(filepath.Join(dir, "copy"), os.DirFS(spark.Folder())))
			check(t, os.RemoveAll(filepath.Join(spark.Folder(), "db")))

			log := halves[0][1].Rows
			earlier := filepath.Join(dir, "copy/db/t/metadata", path.Base(sandbox.Text(log[len(log)-1][0])))
			for i, given := range []string{earlier, dir} {
				state := inspect(t, given).table(t, "db.t")
				wantWhole(t, state, halves[i][0].Rows)
				var ids [][]sandbox.Value
				for _, snapshot := range state.Snapshots {
					ids = append(ids, []sandbox.Value{snapshot.ID})
				}
				if sandbox.JSONText(ids) != sandbox.JSONText(halves[i][2].Rows) {
					t.Errorf("the snapshots are %v, and Spark's are %v", ids, halves[i][2].Rows)
				}
			}
			page := serve(t, dir)
			page.Get("/").Want(http.StatusOK, "version-hint.text").Lacks("data-unread", "data-rows-unknown", `data-advice="orphans"`)
			page.Get("/inspect?to=2").Want(http.StatusOK, "Made by Spark 4.1", "went from 0 to").Lacks("data-unread")
			page.Get("/inspect?to=1").Want(http.StatusOK, "was created", "Iceberg Java")
		})
	}
}

func TestWhatSparkWritesAndTempanoCannotReadIsNamed(t *testing.T) {
	spark := sparktest.OnDisk(t, "lake")
	spark.Must(t,
		"CREATE TABLE db.mixed (id int) USING iceberg", "INSERT INTO db.mixed VALUES (1), (2)",
		"ALTER TABLE db.mixed SET TBLPROPERTIES ('write.format.default'='orc')", "INSERT INTO db.mixed VALUES (3)",
		"ALTER TABLE db.mixed SET TBLPROPERTIES ('write.format.default'='avro')", "INSERT INTO db.mixed VALUES (4)",
		"CREATE TABLE db.events (id int, body variant, tag string) USING iceberg TBLPROPERTIES ('format-version'='3')",
		`INSERT INTO db.events VALUES (1, parse_json('{"a":1}'), 'x'), (2, NULL, 'y')`, `UPDATE db.events SET body = parse_json('2') WHERE id = 1`,
	)
	all := inspect(t, spark.Folder())
	mixed, events := all.table(t, "db.mixed"), all.table(t, "db.events")
	wantGap(t, mixed.Unread, sandbox.GapFormat, ".orc")
	wantGap(t, mixed.Unread, sandbox.GapFormat, ".avro")
	wantGap(t, events.Unread, sandbox.GapType, "body")
	if got := fmt.Sprint(mixed.RowCount, sorted(mixed.Rows), events.Columns, sorted(events.Rows)); got != `4 [[1] [2]] [id tag] [[1,"x"] [2,"y"]]` {
		t.Errorf("got %s", got)
	}
	page := serve(t, spark.Folder())
	page.Get("/inspect?table=db.events").Want(http.StatusOK, "variant", "not read", "could not be compared").Lacks("rows are the same")
	page.Get("/inspect/file?table=db.events&path="+fileOf(events, sandbox.DataFile)).Want(http.StatusOK, "variant", "not read")
	page.PostJSON("/inspect/sql", `{"sql": "SELECT * EXCEPT (body) FROM db.events ORDER BY id"}`).Want(http.StatusOK, `"rows":[[1,"x"],[2,"y"]]`)
	for _, use := range []string{"*", "typeof(body)", "body IS NULL", "count(*) FILTER (WHERE body IS NULL)"} {
		page.PostJSON("/inspect/sql", `{"sql": "SELECT `+use+` FROM db.events"}`).Want(http.StatusUnprocessableEntity, "sql_unknown_column_type", "variant")
	}
	page.Get("/inspect?table=db.mixed").Want(http.StatusOK, "from 3 to 4 rows", "ORC", "AVRO").Lacks("One Parquet file was written")
}

func TestAChangedByteInSparksParquetIsNeverAnotherValue(t *testing.T) {
	spark := sparktest.OnDisk(t, "lake")
	spark.Must(t, "CREATE TABLE db.t (city string) USING iceberg TBLPROPERTIES ('write.parquet.compression-codec'='uncompressed')", "INSERT INTO db.t VALUES ('Quito')")
	data := fileOf(inspect(t, spark.Folder()).Tables[0], sandbox.DataFile)
	all := readFiles(t, os.DirFS(spark.Folder()))
	all[data] = []byte(strings.Replace(string(all[data]), "Quito", "Quita", 1))
	state := inspect(t, all.write(t)).Tables[0]
	if wantGap(t, state.Unread, sandbox.GapDamaged, data); len(state.Rows) > 0 {
		t.Errorf("got %v", state.Rows)
	}
}

func TestFilesThatSparkAddsFromHiveReadAsInSpark(t *testing.T) {
	spark := sparktest.OnDisk(t, "lake")
	hive := filepath.Join(spark.Folder(), "hive")
	spark.Must(t, "CREATE TABLE db.t (id int, at timestamp, tags array<string>, city string) USING iceberg PARTITIONED BY (city)")
	for i, city := range []string{"Lima", "Quito"} {
		spark.Must(t, fmt.Sprintf("INSERT OVERWRITE DIRECTORY '%s/city=%s' USING parquet SELECT %d AS id, TIMESTAMP '2024-03-15 09:30:00.5' AS at, array('a') AS tags", hive, city, i))
	}
	answers := spark.Must(t, "CALL system.add_files('db.t', '`parquet`.`"+hive+"`')", "ALTER TABLE db.t RENAME COLUMN id TO key", "SELECT * FROM db.t")
	wantWhole(t, inspect(t, spark.Folder()).table(t, "db.t"), answers[2].Rows)
	wantGap(t, inspect(t, filepath.Join(spark.Folder(), "db")).table(t, "db.t").Unread, sandbox.GapOutside, ".parquet")
}
