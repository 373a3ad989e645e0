package sql_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql"
	"tempano/server/testkit"
	"tempano/server/testkit/sparktest"
)

// byFullPath opens the absolute paths that Spark writes.
type byFullPath struct{}

func (byFullPath) Open(name string) (fs.File, error) {
	return os.Open(strings.TrimPrefix(name, "file:"))
}

// Here both read the same files, so nothing is masked.
func TestMetadataTablesOfSparksOwnFilesAreSparks(t *testing.T) {
	for _, version := range testkit.Sample([]int{3, 2}, 2) {
		t.Run(fmt.Sprint("v", version), func(t *testing.T) {
			spark := sparktest.OnDisk(t, "local")
			spark.Must(t, fmt.Sprintf(`CREATE TABLE k.t (id INT, at TIMESTAMP, p DECIMAL(5,2), s STRUCT<a: STRING, x: DOUBLE>, l ARRAY<INT>) USING iceberg
				PARTITIONED BY (month(at)) TBLPROPERTIES ('format-version' = %d, 'write.delete.mode' = 'merge-on-read')`, version),
				`INSERT INTO k.t VALUES (1, TIMESTAMP '2024-03-01 10:00:00', -1.5, struct('ñ', 0.5), array(1)), (2, TIMESTAMP '2024-03-02 10:00:00', 2, NULL, NULL), (3, NULL, NULL, NULL, NULL)`,
				"ALTER TABLE k.t CREATE TAG first RETAIN 7 DAYS",
				"ALTER TABLE k.t ADD PARTITION FIELD truncate(100, p)",
				"ALTER TABLE k.t ALTER COLUMN id TYPE BIGINT",
				"UPDATE k.t SET p = 3 WHERE id = 3",
				"DELETE FROM k.t WHERE id = 1")
			queries := []string{"SELECT *, _file, _pos, _spec_id, _partition FROM k.t", "SELECT * FROM k.t.tag_first", "SHOW CREATE TABLE k.t"}
			for _, name := range sql.MetadataTables() {
				queries = append(queries, "SELECT * FROM k.t."+name)
			}
			pointer := spark.Must(t, "SELECT max_by(file, timestamp) FROM k.t.metadata_log_entries")[0].Rows[0][0]
			tables := sql.Tables{Names: []string{"k.t"}, Open: func(name string) (*inspect.Table, error) {
				return inspect.NewReader(byFullPath{}, inspect.NewCache()).Open(sandbox.State{Table: name, Pointer: sandbox.Text(pointer)})
			}}
			for i, want := range spark.Run(t, queries...) {
				ran, err := sql.Read(t.Context(), tables, queries[i], "")
				check(t, err)
				var got sparktest.Answer
				if ran.Failure != nil {
					got.Error = ran.Failure.Error.Error()
				} else {
					got = answerOf(ran.Results[0])
				}
				if diff := want.Diff(got, false); diff != "" {
					t.Errorf("%s\n%s", queries[i], diff)
				}
			}
		})
	}
}
