package python

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tempano/sandbox"
	"tempano/server/testkit/pytest"
)

const (
	widenOp   = `{"op": "update_column", "name": "a", "type": "long"}`
	listOp    = `{"op": "add_column", "name": "l", "type": "list<struct<n: int>>"}`
	branchOp  = `{"op": "create_branch", "name": "x"}`
	someUUID  = `"f79c3e09-677c-4bbd-a479-3f349cb785e7"`
	upgradeOp = `{"op": "upgrade_format", "to": 3}`
)

// examples gives, for each difference, ops that follow createOp and appendOp,
// and a print that shows it.
var examples = map[Difference]struct {
	shownBy Print
	ops     []string
}{
	formatV3:         {"format_version", []string{upgradeOp}},
	afterV3:          {"format_version", []string{upgradeOp, addOp}},
	defaultOnV2:      {"schema", []string{`{"op": "add_column", "name": "c", "type": "int", "default": 1}`}},
	decimalScale:     {"schema", []string{`{"op": "add_column", "name": "c", "type": "decimal(5,2)"}`, `{"op": "update_column", "name": "c", "type": "decimal(6,3)"}`}},
	playgroundLimit:  {"schema", []string{`{"op": "rename_column", "name": "a", "to": "` + strings.Repeat("a", 129) + `"}`}},
	playgroundRule:   {"rows", []string{`{"op": "rename_column", "name": "b", "to": " "}`}},
	promotedFilter:   {"rows", []string{widenOp, `{"op": "scan", "where": "a > 1"}`}},
	defaultFilter:    {"rows", []string{upgradeOp, `{"op": "add_column", "name": "c", "type": "date", "default": "2024-03-15"}`, `{"op": "scan", "where": "c = '2024-03-15'"}`}},
	timeTravelFilter: {"rows", []string{`{"op": "drop_column", "name": "a"}`, `{"op": "scan", "snapshot": 1, "where": "a = 1"}`}},
	staleCommit:      {"schema", []string{addOp, `{"op": "drop_column", "name": "c"}`, `{"op": "add_column", "name": "d", "type": "int", "base": 1}`}},
	deleteSnapshots:  {"snapshots", []string{`{"op": "append", "rows": [{"a": 1}]}`, `{"op": "delete", "where": "a = 1 OR b = 'y'"}`}},
	commitHistory:    {"history", []string{`{"op": "overwrite", "rows": [{"a": 1}]}`}},
	StrayFiles:       {"files_on_disk", []string{`{"op": "append", "rows": [{"a": 1}], "base": 0}`}},
	stringToBinary:   {"schema", []string{`{"op": "update_column", "name": "b", "type": "binary"}`}},
	reusedName:       {"schema", []string{`{"op": "update_schema", "changes": [{"op": "drop_column", "name": "b"}, {"op": "add_column", "name": "b", "type": "int"}, {"op": "move_column", "name": "b", "first": true}]}`}},
	nullCollection:   {"rows", []string{listOp, `{"op": "append", "rows": [{"a": 3, "l": null}]}`}},
	nestedFilter:     {"rows", []string{listOp, `{"op": "append", "rows": [{"a": 3, "l": []}]}`, `{"op": "scan", "where": "l IS NULL"}`}},
	uuidColumn:       {"rows", []string{`{"op": "add_column", "name": "u", "type": "uuid"}`, `{"op": "append", "rows": [{"a": 3, "u": ` + someUUID + `}]}`, `{"op": "scan", "where": "u IS NOT NULL"}`}},
	nullPartition:    {"rows", []string{`{"op": "add_partition", "column": "b"}`, appendOp, `{"op": "scan", "where": "b > 'a' OR a = 2"}`}},
	twoTimeUnits:     {"spec", []string{`{"op": "add_column", "name": "d", "type": "date"}`, `{"op": "add_partition", "column": "d", "transform": "month"}`, `{"op": "add_partition", "column": "d", "transform": "day"}`}},
	sharedSource:     {"rows", []string{`{"op": "add_partition", "column": "a"}`, `{"op": "add_partition", "column": "a", "transform": "bucket[2]"}`, appendOp}},
	droppedSource:    {"rows", []string{`{"op": "add_partition", "column": "b"}`, appendOp, `{"op": "drop_partition", "name": "b"}`, `{"op": "drop_column", "name": "b"}`, `{"op": "delete", "where": "a = 1"}`}},
	upsertFails:      {"rows", []string{addOp, `{"op": "upsert", "on": ["a"], "rows": [{"a": 1, "c": 5}]}`}},
	refChecks:        {"refs", []string{branchOp, appendOp, `{"op": "fast_forward", "name": "x"}`}},
	branchSchema:     {"refs", []string{branchOp, addOp, `{"op": "scan", "ref": "x"}`}},
	expiryKeepsFiles: {"files_on_disk", []string{`{"op": "overwrite", "rows": [{"a": 1}]}`, `{"op": "expire_snapshots", "snapshots": [1, 2]}`}},
	noCompaction:     {"snapshots", []string{appendOp, `{"op": "compact"}`}},
	noOrphanRemoval:  {"files_on_disk", []string{`{"op": "append", "rows": [{"a": 1}], "commit": false}`, `{"op": "remove_orphans"}`}},
	sharedFolder:     {"files_on_disk", []string{`{"op": "drop_table"}`, createOp}},
	sparkSnapshots:   {"snapshots", []string{`{"op": "overwrite", "spark": true, "rows": [{"a": 1}]}`}},
	dynamicOverwrite: {"rows", []string{`{"op": "add_partition", "column": "a", "transform": "bucket[2]"}`, `{"op": "overwrite", "dynamic": true, "rows": [{"a": 1}]}`}},
	noUpdate:         {"snapshots", []string{`{"op": "update", "set": {"b": "z"}, "where": "a = 1"}`}},
	noMergeOnRead:    {"snapshots", []string{`{"op": "set_properties", "set": {"write.delete.mode": "merge-on-read"}}`, `{"op": "delete", "where": "a = 1"}`}},
	equalityDeletes:  {"snapshots", []string{`{"op": "upsert", "equality": true, "on": ["a"], "rows": [{"a": 1, "b": "z"}]}`}},
	fileLayout:       {"files_on_disk", []string{`{"op": "set_properties", "set": {"write.target-file-size-bytes": "200"}}`, `{"op": "append", "rows": [` + strings.Repeat(`{"a": 1, "b": "a text that repeats"}, `, 40) + `{"a": 2}]}`}},
	afterDifference:  {"rows", []string{widenOp, `{"op": "delete", "where": "a = 1"}`, addOp}},
}

func TestEachDifferenceIsReal(t *testing.T) {
	pytest.Require(t)
	for _, d := range Differences() {
		t.Run(string(d), func(t *testing.T) {
			example := examples[d]
			r := replay(t, parseOps(t, append([]string{createOp, appendOp}, example.ops...)...))
			// Try runs even an op that would be commented out.
			s := Snippet{Entries: r.entries, Prints: []Print{example.shownBy}, Try: true}
			if flags := s.Differences(); !slices.Contains(flags[len(flags)-1], d) {
				t.Errorf("the last op is not flagged: %v", flags)
			}
			got := pytest.Run(t, t.TempDir(), s.Code(spanish))
			if got.Error != "" || got.Stdout == r.printed(t, s) {
				t.Errorf("PyIceberg agrees, or the script fails:\n%s%s", got.Stdout, got.Error)
			}
			s.Try = false
			if explanation := join(paragraph("# ", spanish(d.MessageID()))); !strings.Contains(s.Code(spanish), explanation) {
				t.Errorf("the code does not explain it:\n%s", s.Code(spanish))
			}
		})
	}
}

func TestAFilterThatPyIcebergFailsOnIsFlaggedInAConflictToo(t *testing.T) {
	pytest.Require(t)
	const where = `"where": "u IS NOT NULL", "base": 3}`
	for _, stale := range []string{`{"op": "delete", ` + where, `{"op": "overwrite", "rows": [{"a": 4}], ` + where} {
		r := replay(t, parseOps(t, append(append([]string{createOp, appendOp}, examples[uuidColumn].ops[:2]...), appendOp, stale)...))
		if last := r.entries[5]; last.Refusal == nil || !slices.Contains(Snippet{Entries: r.entries}.Differences()[5], uuidColumn) {
			t.Errorf("%s is accepted or not flagged: %v", stale, last.Refusal)
		}
		checkSnippets(t, r)
	}
}

func TestDocsListEveryDifference(t *testing.T) {
	docs, err := os.ReadFile("../../docs/pyiceberg.md")
	if err != nil {
		t.Fatal(err)
	}
	var listed []Difference
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z0-9_]+)` \\|").FindAllSubmatch(docs, -1) {
		listed = append(listed, Difference(row[1]))
	}
	if !slices.Equal(listed, Differences()) {
		t.Errorf("the docs list %v, want %v", listed, Differences())
	}
}

func TestOpsThatAgreeAreNotFlagged(t *testing.T) {
	entries := parseEntries(t, createOp, appendOp, addOp, addOp,
		`{"op": "scan", "where": "c != 1"}`,
		`{"op": "rename_column", "name": "b", "to": "d"}`,
		`{"op": "scan", "snapshot": 1, "where": "b = 'x'"}`,
		widenOp, `{"op": "scan", "where": "a IS NULL"}`,
		`{"op": "overwrite", "rows": [{"a": 1}]}`, `{"op": "delete", "where": "d > 'x'"}`,
		`{"op": "rollback", "snapshot": 1}`)
	if entries[3].Refusal == nil || entries[3].Refusal.Code != sandbox.ColumnExists {
		t.Fatalf("the second add: %v", entries[3].Refusal)
	}
	if flags := (Snippet{Entries: entries, Prints: finalPrints}).Differences(); slices.Concat(flags...) != nil {
		t.Errorf("flagged: %v", flags)
	}
}
