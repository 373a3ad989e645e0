package sql

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/inspect"
	"tempano/sandbox/sql/query"
)

func init() {
	procedures["create_changelog_view"] = procedure{
		parameters: "changelog_view: string, options: map<string, string>, compute_updates: boolean, identifier_columns: list<string>, net_changes: boolean",
		run:        (*session).createChangelogView,
		onlyReads:  true,
	}
}

// changelogView lasts until the end of its script.
type changelogView struct {
	table      table
	start, end string // the ids of the snapshot before its first, and of its last; either may be ""
	net        bool
	key        []string // the columns by which a delete and an insert are one update
}

func (s *session) createChangelogView(t table, args arguments) error {
	options := args.properties("options")
	view := changelogView{table: t, start: options["start-snapshot-id"], end: options["end-snapshot-id"], net: args.values["net_changes"] == true}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if name != "start-snapshot-id" && name != "end-snapshot-id" {
			return args.locate("options", notOffered("options => map('"+name+"', …)"))
		}
		if _, err := t.position(options[name]); err != nil {
			return args.locate("options", err)
		}
	}
	if view.start != "" && !t.descends(cmp.Or(view.end, t.State.CurrentSnapshot), view.start) {
		return args.locate("options", sandbox.Refuse(sandbox.NotAncestor, "snapshot", t.SnapshotPosition(view.start)))
	}
	if cmp.Or(args.values["compute_updates"], sandbox.Value(args.has("identifier_columns"))) == true {
		if view.key = args.list("identifier_columns"); view.key == nil {
			view.key = t.IdentifierNames()
		}
		if view.key == nil {
			return args.missing("identifier_columns")
		}
		if view.net {
			return sandbox.Refuse(ArgumentClash, "first", "net_changes", "second", "compute_updates")
		}
	}
	name := cmp.Or(args.text("changelog_view"), "`"+t.name[strings.LastIndex(t.name, ".")+1:]+"_changes`")
	if _, err := s.readView(name, view); err != nil {
		return err
	}
	s.views[strings.ToLower(strings.Trim(name, "`"))] = view
	return s.answer("changelog_view string", row(name))
}

func (s *session) readView(name string, view changelogView) (query.Table, error) {
	t, err := s.findTable(nameAt(view.table.at, view.table.fullName()...))
	op := t.op(sandbox.Scan)
	if err == nil && view.end != "" {
		op.Snapshot, err = t.position(view.end)
	}
	if err != nil {
		return query.Table{}, err
	}
	scan, err := s.scan(t, op)
	if err := cmp.Or(err, checkReserved(t.State.Schema)); err != nil {
		return query.Table{}, err
	}
	changelog := scan.Changelog(view.start)
	var key []sandbox.Path
	for _, column := range view.key {
		path, _, err := findField(t.State.Schema, nameAt(t.at, strings.Split(column, ".")...))
		if err != nil {
			return query.Table{}, err
		}
		key = append(key, path)
	}
	return query.Table{Name: []string{name}, Schema: changelog.Schema, Scan: func(ctx context.Context, _ string, _ int) (sandbox.ScanResult, error) {
		rows, err := collect(ctx, changelog)
		if rows = withoutCopies(changelog.Schema, rows, view.net); err == nil && key != nil {
			err = markUpdates(changelog.Schema, rows, key)
		}
		return sandbox.ScanResult{Rows: rows}, err
	}}, nil
}

// withoutCopies cancels a deleted row against an equal one that its snapshot inserted or,
// if net, that any did. As in Spark, what is left is reported at the first of its changes.
func withoutCopies(schema sandbox.Schema, rows [][]sandbox.Value, net bool) (left [][]sandbox.Value) {
	kind, ordinal := schema.Index(inspect.ChangeType), schema.Index(inspect.ChangeOrdinal)
	slices.SortStableFunc(rows, func(a, b []sandbox.Value) int {
		return cmp.Or(sandbox.Int.Compare(a[ordinal], b[ordinal]), sandbox.String.Compare(a[kind], b[kind]))
	})
	var order []string
	standing := map[string][][]sandbox.Value{}
	for _, row := range rows {
		key := sandbox.JSONText(row[:kind])
		if !net {
			key += sandbox.Text(row[ordinal])
		}
		switch same, seen := standing[key]; {
		case !seen:
			order = append(order, key)
			fallthrough
		case len(same) == 0:
			standing[key] = append(same, row)
		case same[0][kind] == row[kind]:
			standing[key] = append(same, slices.Clone(same[0]))
		default:
			standing[key] = same[1:]
		}
	}
	for _, key := range order {
		left = append(left, standing[key]...)
	}
	return left
}

// markUpdates pairs each deleted row with one that its snapshot inserted under the same key.
// A snapshot's deleted rows must come before its inserted ones.
func markUpdates(schema sandbox.Schema, rows [][]sandbox.Value, key []sandbox.Path) error {
	kind, ordinal := schema.Index(inspect.ChangeType), schema.Index(inspect.ChangeOrdinal)
	deleted := map[string][]sandbox.Value{}
	for _, row := range rows {
		var values []sandbox.Value
		for _, path := range key {
			values = append(values, schema.Cell(row, path))
		}
		name := sandbox.JSONText(append(values, row[ordinal]))
		switch before := deleted[name]; {
		case row[kind] == inspect.Deleted && before != nil:
			return sandbox.Refuse(ChangedTwice, "value", sandbox.JSONText(values))
		case row[kind] == inspect.Deleted:
			deleted[name] = row
		case before != nil:
			before[kind], row[kind], deleted[name] = "UPDATE_BEFORE", "UPDATE_AFTER", nil
		}
	}
	return nil
}
