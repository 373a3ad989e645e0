package sql_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql"
	"tempano/sandbox/workspace"
	"tempano/server/testkit"
	"tempano/views/i18n"
)

const stores = `CREATE TABLE kiosko.stores (id INT NOT NULL, city STRING) USING iceberg;
INSERT INTO kiosko.stores VALUES (1, 'Lima'), (2, 'Cali');
INSERT INTO kiosko.stores VALUES (3, 'Quito');
`

func withStores(t *testing.T, work func(*workspace.Workspace)) {
	inWorkspace(t, nil, func(log *workspace.Workspace) {
		succeed(t, log, stores, sql.Options{})
		work(log)
	})
}

func run(t testing.TB, log *workspace.Workspace, text string, options sql.Options) sql.Outcome {
	t.Helper()
	ran, err := sql.Run(t.Context(), log, text, options)
	check(t, err)
	return ran
}

// succeed returns the last statement's result.
func succeed(t testing.TB, log *workspace.Workspace, text string, options sql.Options) sql.Result {
	t.Helper()
	ran := run(t, log, text, options)
	if ran.Failure != nil {
		t.Fatalf("%s\n%v", text, ran.Failure.Error)
	}
	return ran.Results[len(ran.Results)-1]
}

func wantJSON(t *testing.T, got any, want string) {
	t.Helper()
	if text := sandbox.JSONText(got); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

func TestStatementsBecomeOpsThatKeepTheirText(t *testing.T) {
	withStores(t, func(log *workspace.Workspace) {
		first := succeed(t, log, "SELECT min_by(snapshot_id, summary['total-records']) FROM kiosko.stores.snapshots", sql.Options{}).Rows[0][0]
		for _, c := range [][2]string{
			{"delete from kiosko.stores  where id = 9", `{"op":"delete","table":"kiosko.stores","where":"id = 9","spark":true}`},
			{"UPDATE stores SET city = upper('x') WHERE id > 8", `{"op":"update","table":"kiosko.stores","set":{"city":"X"},"where":"id > 8","spark":true}`},
			{"UPDATE stores SET id = id * 2 WHERE id = 3", `{"op":"edit_rows","table":"kiosko.stores","as":"update","rows":[{"new":{"id":6},"old":{"city":"Quito","id":3}}]}`},
			{"ALTER TABLE kiosko.kiosko.stores ADD COLUMN n INT", `{"op":"add_column","table":"kiosko.stores","name":"n","type":"int"}`},
			{fmt.Sprintf("CALL kiosko.system.rollback_to_snapshot('stores', %s)", first), `{"op":"rollback","table":"kiosko.stores","snapshot":1}`},
			{"CALL system.expire_snapshots('stores', DATE '2999-01-01')", `{"op":"expire_snapshots","table":"kiosko.stores","snapshots":[2,3,4,5]}`},
			{"CREATE TABLE copy AS SELECT 1 AS a", `{"op":"create_table","table":"kiosko.copy","columns":[{"name":"a","type":"int","required":false}]}`},
		} {
			result := succeed(t, log, "-- a comment\n"+c[0]+";", sql.Options{})
			op := log.Records()[result.From].Op
			if op.SQL != c[0] || result.To != log.Len() || len(result.Ops) != result.To-result.From {
				t.Errorf("%s is logged as %q, from %d to %d", c[0], op.SQL, result.From, result.To)
			}
			op.SQL = ""
			if text := strings.ReplaceAll(sandbox.JSONText(op), `\u003e`, ">"); text != c[1] {
				t.Errorf("%s\nbecomes %s", c[0], text)
			}
		}
	})
}

// Spark's SQL cannot add a default, and uses one that a table has.
func TestADefaultFillsWhatAWriteLeavesOut(t *testing.T) {
	ops := []sandbox.Op{
		{Kind: sandbox.CreateTable, Table: "k.t", FormatVersion: 3, Columns: []sandbox.Column{{Name: "id", Type: sandbox.Int}}},
		{Kind: sandbox.AddColumn, Name: "c", Type: sandbox.String, Required: new(true), Default: "it's"},
		{Kind: sandbox.AddColumn, Name: "d", Type: "decimal(5,2)", Default: "1.50"},
	}
	inWorkspace(t, ops, func(log *workspace.Workspace) {
		wantJSON(t, succeed(t, log, `INSERT INTO t (id) VALUES (1); INSERT INTO t VALUES (2, DEFAULT, NULL), (3, 'x', 0); UPDATE t SET d = DEFAULT WHERE id = 3;
			MERGE INTO t USING (SELECT 4 AS n) s ON false WHEN NOT MATCHED THEN INSERT (id) VALUES (n); SELECT * FROM t ORDER BY id`, sql.Options{}).Rows,
			`[[1,"it's","1.50"],[2,"it's",null],[3,"x","1.50"],[4,"it's","1.50"]]`)
		const columns = "c STRING NOT NULL DEFAULT 'it\\'s',\n  d DECIMAL(5,2) DEFAULT 1.50BD)"
		if text := sandbox.Text(succeed(t, log, "SHOW CREATE TABLE t", sql.Options{}).Rows[0][0]); !strings.Contains(text, columns) {
			t.Error(text)
		}
	})
}

func TestAnErrorHasItsPlaceAndANearName(t *testing.T) {
	withStores(t, func(log *workspace.Workspace) {
		id := succeed(t, log, "ALTER TABLE stores CREATE BRANCH audit; SELECT snapshot_id FROM kiosko.stores.snapshots", sql.Options{}).Rows[1][0]
		for text, want := range map[string]string{
			"SELECT 1;\nSELECT * FROM kiosko.store":                                       "2:15 sql_no_such_table kiosko.stores",
			"SELECT * FROM stores.snapshots":                                              "1:15 sql_no_such_table kiosko.stores.snapshots",
			"SELECT * FROM kiosko.stores.file":                                            "1:15 sql_no_such_table kiosko.stores.files",
			"SELECT * FROM stores VERSION AS OF 2":                                        fmt.Sprint("1:15 sql_no_such_snapshot ", id),
			"DELETE FROM kiosko.stores.branch_audti":                                      "1:13 no_such_ref audit",
			"USE kiosco":                                                                  "1:5 no_such_namespace kiosko",
			"UPDATE stores\nSET cty = 'x'":                                                "2:5 no_such_column city",
			"INSERT INTO stores VALUES ('4', 'Cali')":                                     "1:28 sql_cannot_store ",
			"ALTER TABLE stores ADD PARTITION FIELD citi":                                 "1:20 no_such_column city",
			"ALTER TABLE stores SET TBLPROPERTIES ('write.delete.mod' = 'x')":             "1:39 not_offered write.delete.mode",
			"ALTER TABLE stores SET TBLPROPERTIES ('format_version' = '3')":               "1:39 not_offered format-version",
			"CALL system.expire_snapshot('stores')":                                       "1:6 sql_no_such_procedure system.expire_snapshots",
			"CALL system.expire_snapshots('stores', retain_lats => 1)":                    "1:40 sql_no_such_argument retain_last",
			"CALL system.rewrite_data_files('stores', where => 'idd = 1')":                "1:42 sql_unknown_column id",
			"SET spark.sql.sources.partitionOverwriteMode = dynamic":                      "1:1 sql_setting_unused ",
			"ALTER TABLE stores SET TBLPROPERTIES ('write.merge.mode' = 'merge_on_read')": "1:39 not_offered merge-on-read",
		} {
			failure := run(t, log, text, sql.Options{}).Failure
			if failure == nil {
				t.Errorf("%s succeeds", text)
			} else if got := fmt.Sprintf("%d:%d %s %s", failure.Line, failure.Column, failure.Refusal.Code, failure.Refusal.Args["suggestion"]); got != want {
				t.Errorf("%s\ngives %s, want %s", text, got, want)
			}
		}
	})
}

func TestAScriptStopsAtItsFirstMistake(t *testing.T) {
	withStores(t, func(log *workspace.Workspace) {
		// The table is created, and then its rows go over the limit on partitions.
		ran := run(t, log, `DELETE FROM stores WHERE id = 1;
			CREATE TABLE wide PARTITIONED BY (id) AS SELECT id FROM range(101);
			DROP TABLE stores`, sql.Options{})
		if len(ran.Results) != 1 || ran.Failure == nil || ran.Failure.Line != 2 || ran.Failure.Refusal.Code != sandbox.TooManyPartitions || log.Len() != 4 {
			t.Fatalf("%d results, %d ops, and %+v", len(ran.Results), log.Len(), ran.Failure)
		}
		wantJSON(t, succeed(t, log, "SHOW TABLES", sql.Options{}).Rows, `[["kiosko","stores",false]]`)

		refused := run(t, log, "ALTER TABLE stores ADD COLUMN n INT NOT NULL", sql.Options{}).Failure.Op
		if refused == nil || refused.Kind != sandbox.AddColumn || refused.Refused.Code != sandbox.RequiredNeedsDefault || log.Len() != 4 {
			t.Errorf("the refused op is %+v, and the log has %d", refused, log.Len())
		}
	})
}

func TestARepeatedScriptAnswersAgainAndWritesOnce(t *testing.T) {
	const text = `SELECT count(*) FROM stores; INSERT INTO stores SELECT id + 10, city FROM stores; DROP TABLE IF EXISTS none;
		CALL system.rewrite_data_files('stores', options => map('rewrite-all', 'true')); SELECT count(*) FROM stores`
	withStores(t, func(log *workspace.Workspace) {
		first := run(t, log, text, sql.Options{Tag: "once"})
		wantJSON(t, [][]sandbox.Value{first.Results[0].Rows[0], first.Results[4].Rows[0]}, `[[3],[6]]`)
		succeed(t, log, "DELETE FROM stores; CALL system.expire_snapshots('stores', DATE '2999-01-01')", sql.Options{})
		length := log.Len()
		for _, options := range []sql.Options{{Tag: "once"}, {From: new(3)}} {
			wantJSON(t, run(t, log, text, options).Results, sandbox.JSONText(first.Results))
		}
		if other := run(t, log, "DROP TABLE stores", sql.Options{Tag: "once"}); other.Failure.Refusal.Code != sql.Interrupted || log.Len() != length {
			t.Errorf("another text under the tag gives %v, and the log went from %d to %d", other.Failure.Error, length, log.Len())
		}
	})
}

func TestAReadSaysWhatItOpenedAndIsLoggedOnlyIfAsked(t *testing.T) {
	const text = "SELECT _pos FROM stores WHERE id = 3 AND length(city) > 1"
	withStores(t, func(log *workspace.Workspace) {
		read := succeed(t, log, text, sql.Options{}).Reads[0]
		wantJSON(t, read.Op, `{"op":"scan","table":"kiosko.stores","where":"id = 3","with":["_pos"]}`)
		if len(read.Scan.Opened) != 1 || len(read.Scan.Skipped) != 1 || log.Len() != 3 {
			t.Errorf("opened %v, skipped %v, and logged %d ops", read.Scan.Opened, read.Scan.Skipped, log.Len()-3)
		}
		succeed(t, log, text, sql.Options{LogRead: func(sandbox.Op) bool { return true }})
		if last := log.Records()[log.Len()-1].Op; last.Kind != sandbox.Scan || last.SQL != text {
			t.Errorf("logged %+v", last)
		}
		veto := errors.New("not here")
		if _, err := sql.Run(t.Context(), log, "DROP TABLE stores", sql.Options{Extend: func(...sandbox.Op) error { return veto }}); !errors.Is(err, veto) {
			t.Errorf("a veto gives %v", err)
		}
	})
}

func TestOrphansGoOnceTheyAreOldEnough(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	withStores(t, func(log *workspace.Workspace) {
		check(t, log.Extend("", sandbox.Op{Kind: sandbox.Append, Rows: []sandbox.Row{}, Uncommitted: true}))
		orphans := func(more string) int {
			return len(succeed(t, log, "CALL system.remove_orphan_files('stores'"+more+")", sql.Options{}).Rows)
		}
		got := []int{orphans("")}
		check(t, filepath.WalkDir(temporary, func(name string, _ fs.DirEntry, err error) error {
			return errors.Join(err, os.Chtimes(name, time.Time{}, time.Now().Add(-60*time.Hour)))
		}))
		const older = ", date_sub(current_date(), 1)"
		got = append(got, orphans(""), orphans(older+", dry_run => true"), orphans(older), orphans(older))
		if diff := cmp.Diff([]int{0, 0, 1, 1, 0}, got); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAScriptsResultsAndAChangelogAreBounded(t *testing.T) {
	inWorkspace(t, nil, func(log *workspace.Workspace) {
		succeed(t, log, "CREATE TABLE t AS SELECT id, repeat('x', 100000) AS text FROM range(40)"+
			strings.Repeat("; UPDATE t SET id = 0 WHERE id = 0", 5), sql.Options{})
		for text, want := range map[string]sandbox.Code{
			strings.Repeat("SELECT * FROM t;", 20):  sql.ResultsTooLarge,
			"SELECT count(*) FROM kiosko.t.changes": sql.MetadataTooLarge,
		} {
			if failure := run(t, log, text, sql.Options{}).Failure; failure == nil {
				t.Errorf("%s succeeds", text)
			} else {
				checkFailure(t, text, string(want), failure)
			}
		}
	})
}

func TestReadChangesNothing(t *testing.T) {
	withStores(t, func(log *workspace.Workspace) {
		tables := sql.Tables{Names: []string{"kiosko.stores"}, Open: func(name string) (*inspect.Table, error) { return log.Open(log.Len(), name) }}
		for _, write := range []string{"DELETE FROM stores", "DROP TABLE IF EXISTS none", "CALL system.expire_snapshots('stores')"} {
			ran, err := sql.Read(t.Context(), tables, "USE kiosko; SELECT max(city) FROM stores; "+write, "")
			check(t, err)
			wantJSON(t, ran.Results[1], `{"columns":[{"name":"max(city)","type":"string"}],"rows":[["Quito"]]}`)
			checkFailure(t, write, string(sql.ReadOnly), ran.Failure)
		}
	})
}

// FuzzRun looks for a statement that ends in a fault, and not in an answer or a mistake.
func FuzzRun(f *testing.F) {
	for _, file := range scriptFiles {
		for _, s := range testkit.Sample(readScripts(f, file), 10) {
			for _, st := range s.statements {
				f.Add(st.text)
			}
		}
	}
	var start []sandbox.Op
	inWorkspace(f, nil, func(log *workspace.Workspace) {
		for _, given := range readScripts(f, "given")[:3] {
			for _, st := range given.statements {
				_, err := sql.Run(f.Context(), log, st.text, sql.Options{})
				check(f, err)
			}
		}
		for _, record := range log.Records() {
			start = append(start, record.Op)
		}
	})
	scratch, err := workspace.NewScratch(sandbox.DefaultLimits())
	check(f, err)
	f.Cleanup(func() { check(f, scratch.Close()) })
	f.Fuzz(func(t *testing.T, text string) {
		check(t, scratch.Use(t.Context(), start, func(log *workspace.Workspace) error {
			ran, err := sql.Run(t.Context(), log, text, sql.Options{})
			if ran.Failure != nil && ran.Failure.Line < 1 {
				t.Errorf("%v has no place", ran.Failure.Error)
			}
			return err
		}))
	})
}

func TestAMissingColumnIsBlamedOnItsCaseOnlyWhereThatMatters(t *testing.T) {
	withStores(t, func(log *workspace.Workspace) {
		for text, matters := range map[string]bool{"UPDATE stores SET citty = ''": false, "ALTER TABLE stores ADD PARTITION FIELD CITY": true} {
			words := i18n.For("en").Explain(run(t, log, text, sql.Options{}).Failure.Refusal).String()
			if strings.Contains(words, "letter case") != matters {
				t.Errorf("%s: %s", text, words)
			}
		}
	})
}
