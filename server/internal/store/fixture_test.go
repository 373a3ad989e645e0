package store_test

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tempano/server/internal/store"
)

// testdata has a database of each schema, as SQL. After adding a migration, or editing
// one that is not released, write their fixtures with
//
//	go test ./server/internal/store -run Fixture -update
//
// Each is the fixture before it, migrated one step, and then given the rows of
// testdata/schema_N_rows.sql, which must fill what the migration adds.
var update = flag.Bool("update", false, "write the fixtures of the schemas that are not released")

// lastReleased is the newest schema whose fixture must never change.
const lastReleased = 5

// query runs SQL on a folder's database, and returns the first value that it yields.
func query(t *testing.T, dir, script string, args ...any) (value string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(dir, store.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if err := db.QueryRowContext(t.Context(), script, args...).Scan(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func versions(t *testing.T) int {
	steps, err := os.ReadDir("migrations")
	if err != nil {
		t.Fatal(err)
	}
	return len(steps)
}

func fixtureFile(version int) string { return fmt.Sprintf("testdata/schema_%d.sql", version) }

func fixture(t *testing.T, version int) (dir string) {
	t.Helper()
	script, err := os.ReadFile(fixtureFile(version))
	if err != nil {
		t.Fatal("each schema needs a fixture; fixture_test.go says how to write it:", err)
	}
	dir = t.TempDir()
	if got := query(t, dir, string(script)+"PRAGMA user_version"); got != fmt.Sprint(version) {
		t.Fatalf("the fixture of schema %d is of schema %s", version, got)
	}
	return dir
}

// dump returns SQL that makes a folder's database again.
func dump(t *testing.T, dir string) string {
	script := "-- Written by fixture_test.go. Once this schema is released, never edit it: later releases must open it.\n" +
		"PRAGMA user_version = " + query(t, dir, `PRAGMA user_version`) + ";\nBEGIN TRANSACTION;\n"
	for _, table := range tables(t, dir) {
		values := query(t, dir, `SELECT group_concat('quote("' || name || '")', ' || '','' || ' ORDER BY cid) FROM pragma_table_info(?)`, table)
		script += query(t, dir, `SELECT sql FROM sqlite_schema WHERE name = ?`, table) + ";\n"
		script += query(t, dir, `SELECT ifnull(group_concat('INSERT INTO `+table+` VALUES(' || `+values+` || ');' || char(10), ''), '') FROM `+table)
	}
	return script + query(t, dir, `SELECT group_concat(sql || ';' || char(10), '' ORDER BY name) FROM sqlite_schema WHERE type <> 'table'`) + "COMMIT;\n"
}

func tables(t *testing.T, dir string) []string {
	return strings.Fields(query(t, dir, `SELECT group_concat(name, ' ' ORDER BY name) FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`))
}

func TestTheFixturesOfUnreleasedSchemasAreCurrent(t *testing.T) {
	for version := lastReleased + 1; version <= versions(t); version++ {
		dir := fixture(t, version-1)
		steps, _ := filepath.Glob(fmt.Sprintf("migrations/%d_*.sql", version))
		rows, _ := filepath.Glob(fmt.Sprintf("testdata/schema_%d_rows.sql", version))
		for _, name := range append(steps, rows...) {
			script, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			query(t, dir, fmt.Sprintf("PRAGMA foreign_keys = ON; %s PRAGMA user_version = %d; SELECT 1", script, version))
		}
		want := dump(t, dir)
		if *update {
			if err := os.WriteFile(fixtureFile(version), []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if dump(t, fixture(t, version)) != want {
			t.Errorf("%s is out of date: run go test ./server/internal/store -run Fixture -update", fixtureFile(version))
		}
	}
}

// A later migration could break an empty table, and no test would notice.
func TestTheNewestFixtureHasRowsInEveryTable(t *testing.T) {
	dir := fixture(t, versions(t))
	for _, table := range tables(t, dir) {
		if query(t, dir, `SELECT count(*) FROM `+table) == "0" {
			t.Errorf("add a row of %s to testdata/schema_%d_rows.sql", table, versions(t))
		}
	}
}
