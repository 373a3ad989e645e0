package sql_test

import (
	"encoding/json"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/sandbox/sql"
	"tempano/sandbox/workspace"
)

func TestAColumnNamedLikeAMetadataColumnMustBeRenamed(t *testing.T) {
	statements := []string{
		"SELECT * FROM k.t", "SELECT * FROM k.t.changes", "DESCRIBE EXTENDED k.t", "INSERT INTO k.t VALUES (2, 8)",
		"UPDATE k.t SET id = 2", "DELETE FROM k.t WHERE id = 1", "MERGE INTO k.t t USING (SELECT 1 AS id) s ON t.id = s.id WHEN MATCHED THEN DELETE",
		"CALL system.rewrite_data_files('k.t')", "CALL system.create_changelog_view('k.t')", "CREATE TABLE k.u AS SELECT 1 AS NAME",
	}
	for _, name := range strings.Fields("_row_id _last_updated_sequence_number _file _pos _deleted _spec_id _partition _ROW_ID") {
		ops := []sandbox.Op{
			{Kind: sandbox.CreateTable, Table: "k.t", Columns: []sandbox.Column{{Name: "id", Type: sandbox.Int}, {Name: name, Type: sandbox.Int}}},
			{Kind: sandbox.Append, Rows: []sandbox.Row{{"id": json.Number("1"), name: json.Number("7")}}},
		}
		inWorkspace(t, ops, func(log *workspace.Workspace) {
			for _, version := range []string{"2", "3"} {
				succeed(t, log, "ALTER TABLE k.t SET TBLPROPERTIES ('format-version' = '"+version+"'); DESCRIBE k.t; SELECT * FROM k.t.snapshots", sql.Options{})
				for _, text := range statements {
					failure := run(t, log, strings.Replace(text, "NAME", name, 1), sql.Options{}).Failure
					if failure == nil || failure.Refusal.Args["reason"] != sql.ReservedName {
						t.Errorf("with %s on v%s, %s gives %v", name, version, text, failure)
					}
				}
			}
			wantJSON(t, succeed(t, log, "ALTER TABLE k.t RENAME COLUMN "+name+" TO n; SELECT * FROM k.t", sql.Options{}).Rows, "[[1,7]]")
		})
	}
}
