package logfile

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// Up to version 2 a warehouse held one table: no other op named it, and a second
// create_table was refused, whatever its name.

// version2Kinds is frozen, so that a log with any later kind of op gets a later version.
var version2Kinds = strings.Fields(`create_table append overwrite delete scan add_column rename_column drop_column
	move_column update_column upgrade_format rollback update_schema union_by_name set_identifier upsert add_partition
	drop_partition create_tag create_branch drop_ref fast_forward expire_snapshots compact remove_orphans`)

// version3Keys are those that the kinds of version 2 have gained since.
var version3Keys = strings.Fields(`with equality spark dynamic properties by strategy options`)

// needsVersion3 reports whether an op is malformed in the releases of one table.
func needsVersion3(op sandbox.Op) bool {
	return !slices.Contains(version2Kinds, string(op.Kind)) || (op.Kind != sandbox.CreateTable && op.Table != "") ||
		slices.ContainsFunc(version3Keys, op.Has) || (op.Kind == sandbox.Compact && op.Where != "") ||
		op.SQL != "" || slices.ContainsFunc(op.Columns, func(c sandbox.Column) bool { return c.Doc != "" })
}

// markImpliedRefusals marks the ops that the rules of a log's version refuse, and that
// today's might not.
func markImpliedRefusals(log Log, limits sandbox.Limits) {
	var catalog rules.Catalog
	for at := range log.Ops {
		op := &log.Ops[at]
		switch {
		case op.Refused != nil, op.Base != nil && (*op.Base < 0 || *op.Base >= at):
			continue
		case op.Kind == sandbox.CreateTable && len(catalog) > 0 && op.Table != catalog[0].Table:
			op.Refused = sandbox.AsRecorded(sandbox.TableExists)
		case log.Version == Version1:
			op.Refused = refusedInVersion1(catalog, *op, limits)
		}
		if op.Rows == nil {
			catalog, _ = catalog.Apply(*op, limits)
		}
	}
}

// leaveOutOnlyTable takes the table's name off the ops of a log that never has another,
// and reports true. It leaves any other log as it is.
func leaveOutOnlyTable(ops []sandbox.Op) bool {
	only := ""
	unnamed := slices.Clone(ops)
	for i, op := range ops {
		switch {
		case op.Kind == sandbox.CreateTable && op.Refused == nil && only != "":
			return false
		case op.Kind == sandbox.CreateTable && op.Refused == nil && !op.Uncommitted:
			only = op.Table
		case op.Kind != sandbox.CreateTable && op.Table == only:
			unnamed[i].Table = ""
		}
	}
	if slices.ContainsFunc(unnamed, needsVersion3) {
		return false
	}
	copy(ops, unnamed)
	return true
}
