package lessons

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"tempano/sandbox"
)

// Facts is what happened since an item began, with every row.
type Facts struct {
	// Diff and Scan are those of the item's own table. Scan is the last one, if any.
	Diff    sandbox.Diff
	Scan    *sandbox.ScanResult
	Entries []sandbox.Entry
	// Moments holds the facts just after some entries: the diff since the item began,
	// with only that entry and its scan. They are read only if NeedMoments.
	Moments []Facts

	scanFilter string   // that of Scan
	tables     []string // the names of those that exist, sorted
	// named has the facts of each table that a condition names, with only its own entries.
	named   map[string]Facts
	changes []change
	solved  Solved // needed only if a table lacks something that it started with
}

// Condition is a named predicate over Facts.
type Condition struct {
	// Name and Args word the condition, through the message "condition.NAME".
	Name string
	Args map[string]string
	// Table is the one that the condition is about, or "" for the item's own.
	Table string

	// Wanted has the JSON keys of a `tried` op, or the cells of a row, in the author's order.
	Wanted []Wanted

	// stage holds what must be met at one moment, for a stage of in_order.
	stage []Condition

	// labels holds an author's own words, by language, for a condition that has them.
	labels map[string]HTML

	// nearMiss, if set, returns a text that was typed where one that looks like it is wanted.
	nearMiss func(Facts) NearMiss
	// explain, if set, says why the condition is not met.
	explain func(Facts) []Note
	// judge also returns what it found, for when the condition is not met.
	judge func(Facts) (met bool, found string)
}

// Wanted is a key or a column, and the value that a condition wants there.
type Wanted struct {
	Name  string
	Value sandbox.Value
}

func wantedIn(pairs [][2]node) (wanted []Wanted) {
	for _, pair := range pairs {
		wanted = append(wanted, Wanted{pair[0].Value, pair[1].value()})
	}
	return wanted
}

// Judgement is a condition held against facts.
type Judgement struct {
	Condition
	Position int // among the conditions judged
	Met      bool
	Found    string // empty when there is nothing to add to "not met"
	NearMiss NearMiss
	Notes    []Note
}

// Note is one reason that a condition is not met, worded by the message "note.NAME".
type Note struct {
	Name string
	Args map[string]string
}

func note(name string, args ...string) Note { return Note{name, namedArgs(args)} }

// Judge holds each condition against the facts.
func Judge(conditions []Condition, facts Facts) []Judgement {
	judgements := make([]Judgement, len(conditions))
	for i, condition := range conditions {
		judgements[i] = condition.holdAgainst(facts)
		judgements[i].Position = i
	}
	return judgements
}

func (c Condition) holdAgainst(facts Facts) Judgement {
	j := Judgement{Condition: c}
	if c.Table != "" {
		var exists bool
		if facts, exists = facts.named[c.Table]; !exists {
			j.Notes = []Note{note("no_table", "name", c.Table)}
			return j
		}
	}
	j.Met, j.Found = c.judge(facts)
	if !j.Met && c.nearMiss != nil {
		j.NearMiss = c.nearMiss(facts)
	}
	if !j.Met && c.explain != nil {
		j.Notes = c.explain(facts)
	}
	return j
}

// FirstUnmet returns the first judgement that is not met.
func FirstUnmet(judgements []Judgement) (Judgement, bool) {
	i := slices.IndexFunc(judgements, func(j Judgement) bool { return !j.Met })
	if i < 0 {
		return Judgement{}, false
	}
	return judgements[i], true
}

// counts are the conditions that take a number, or a min and a max.
var counts = map[string]func(Facts) int{
	"row_count":              func(f Facts) int { return f.Diff.After.RowCount },
	"history":                func(f Facts) int { return f.Diff.After.History },
	"snapshots":              func(f Facts) int { return len(f.Diff.After.Snapshots) },
	"current_snapshot":       func(f Facts) int { return f.Diff.After.SnapshotPosition(f.Diff.After.CurrentSnapshot) },
	"format_version":         func(f Facts) int { return f.Diff.After.FormatVersion },
	"live_data_files":        func(f Facts) int { return len(f.Diff.After.LiveData()) },
	"new_snapshots":          func(f Facts) int { return f.Diff.NewSnapshots() },
	"new_files":              func(f Facts) int { return f.Diff.CountFiles(sandbox.Added) },
	"new_data_files":         func(f Facts) int { return f.Diff.CountFiles(sandbox.Added, sandbox.DataFile) },
	"new_metadata_files":     func(f Facts) int { return f.Diff.CountFiles(sandbox.Added, sandbox.MetadataFile) },
	"old_data_files":         func(f Facts) int { return f.Diff.CountFiles(sandbox.Unchanged, sandbox.DataFile) },
	"deleted_data_files":     func(f Facts) int { return f.Diff.CountFiles(sandbox.Removed, sandbox.DataFile) },
	"expired_snapshots":      func(f Facts) int { return f.Diff.ExpiredSnapshots() },
	"files_on_disk":          func(f Facts) int { return len(f.Diff.After.Files) },
	"partitions":             livePartitions,
	"current_partitions":     currentPartitions,
	"files_opened":           ofScan(func(s *sandbox.ScanResult) int { return len(s.Opened) }),
	"files_skipped":          ofScan(func(s *sandbox.ScanResult) int { return len(s.Skipped) }),
	"scan_row_count":         ofScan(func(s *sandbox.ScanResult) int { return s.RowCount }),
	"live_delete_files":      func(f Facts) int { return len(f.Diff.After.LiveDeletes()) },
	"new_delete_files":       func(f Facts) int { return f.Diff.CountFiles(sandbox.Added, sandbox.DeleteKinds()...) },
	"bytes_written":          func(f Facts) int { data, _ := f.Diff.BytesWritten(); return int(data) },
	"metadata_bytes_written": func(f Facts) int { _, metadata := f.Diff.BytesWritten(); return int(metadata) },
	"delete_files_opened":    ofScan(func(s *sandbox.ScanResult) int { return len(s.Deletes) }),
	"bytes_opened":           ofScan(func(s *sandbox.ScanResult) int { return int(s.Bytes) }),
	"data_files_on_disk": func(f Facts) int {
		return f.Diff.CountFiles(sandbox.Added, sandbox.DataFile) + f.Diff.CountFiles(sandbox.Unchanged, sandbox.DataFile)
	},
}

// others are the rest, each read by its own function.
var others = map[string]func(node) []Condition{
	"data_untouched": flagCondition("data_untouched", sandbox.Diff.DataUntouched),
	"committed":      flagCondition("committed", sandbox.Diff.Committed),
	"refused":        refusedCondition,
	"column":         columnConditions,
	"no_column":      noColumnCondition,
	"columns":        columnsCondition("columns", tableOf),
	"values":         valuesCondition,
	"rows":           rowsCondition("rows", tableOf),
	"scan_columns":   columnsCondition("scan_columns", scanOf),
	"scan_rows":      rowsCondition("scan_rows", scanOf),
	"filter_rows":    rowsCondition("filter_rows", filteredOf),
	"filter_columns": filterColumnsCondition,
	"rows_where":     rowsWhereCondition,
	"tried":          triedCondition,
	"data_kept":      flagCondition("data_kept", dataKept),

	"only_columns_change": onlyColumnsCondition,
	"only_rows_change":    onlyRowsCondition,
	"unchanged":           unchangedConditions,

	"partitioned_by": partitionedByCondition,
	"identifier":     identifierCondition,
	"ref":            refConditions,
	"no_ref":         noRefCondition,
	"tables":         tablesCondition,
	"no_table":       noTableCondition,

	"files_skipped_by_partition": skippedByPartitionCondition,
}

func parseConditions(nodes []node) []Condition { return slices.Concat(mapNodes(nodes, parseGroup)...) }

// parseGroup reads the conditions of one mapping, which are all about one table.
func parseGroup(n node) (conditions []Condition) {
	known := slices.Concat(slices.Sorted(maps.Keys(others)), slices.Sorted(maps.Keys(counts)), []string{inOrder, tableKey})
	if n.Kind == yaml.MappingNode && len(n.Content) == 0 {
		n.fail("the condition is empty", "name one, such as `row_count: 3`")
	}
	var table *node
	for _, pair := range n.pairs() {
		switch name := oneOf(pair[0], "condition", known); {
		case name == tableKey:
			table = &pair[1]
		case name == inOrder:
			conditions = append(conditions, orderConditions(pair[1])...)
		case counts[name] != nil:
			conditions = append(conditions, countCondition(name, counts[name], pair[1]))
		case others[name] != nil:
			conditions = append(conditions, others[name](pair[1])...)
		}
	}
	if table != nil {
		return onTable(*table, conditions)
	}
	return conditions
}

func condition(name string, judge func(Facts) (bool, string), args ...string) Condition {
	return Condition{Name: name, Args: namedArgs(args), judge: judge}
}

// namedArgs reads names and values, in turn.
func namedArgs(args []string) map[string]string {
	named := map[string]string{}
	for pair := range slices.Chunk(args, 2) {
		named[pair[0]] = pair[1]
	}
	return named
}

func countCondition(name string, count func(Facts) int, n node) Condition {
	least, most := n, n
	want := n.Value
	if n.Kind == yaml.MappingNode {
		m := n.mapping("min", "max")
		switch least, most = m.get("min"), m.get("max"); {
		case least.present() && most.present():
			want = least.Value + "–" + most.Value
		case most.present():
			want = "≤ " + most.Value
		default:
			want = "≥ " + m.need("min").text()
		}
	}
	low, high := least.number(), 0
	if most == least {
		high = low
	} else {
		high = most.number()
	}
	bounded := most.present()
	return condition(name, func(f Facts) (bool, string) {
		got := count(f)
		if got == nothingToCount {
			return false, ""
		}
		return got >= low && (!bounded || got <= high), strconv.Itoa(got)
	}, "want", want)
}

func flagCondition(name string, holds func(sandbox.Diff) bool) func(node) []Condition {
	return func(n node) []Condition {
		want := n.flag()
		judge := func(f Facts) (bool, string) { return holds(f.Diff) == want, "" }
		return []Condition{condition(fmt.Sprintf("%s_%t", name, want), judge)}
	}
}

func refusedCondition(n node) []Condition {
	code := n.id()
	met := func(f Facts) bool {
		return slices.ContainsFunc(f.Entries, func(e sandbox.Entry) bool {
			return e.Refusal != nil && (code == "none" || string(e.Refusal.Code) == code)
		})
	}
	if code == "none" {
		return []Condition{condition("refused_none", func(f Facts) (bool, string) { return !met(f), "" })}
	}
	return []Condition{condition("refused", func(f Facts) (bool, string) { return met(f), "" }, "code", code)}
}
