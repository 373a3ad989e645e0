// Package opform describes the form of each kind of op, and reads one back.
// Controls are named after the keys of the log format.
package opform

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

// Widget is how a control is shown.
type Widget int

// The widgets.
const (
	TextBox Widget = iota
	CheckBox
	ColumnList
	PositionList
	TypeList
	NewTypeList  // a TypeList that can leave the type as it is
	RequiredList // required, optional, or as it is
	SnapshotList
	AnySnapshotList // a SnapshotList that starts with "the current one"
	VersionList
	RowGrid
	ColumnGrid
	ChangeGrid
	ParentList // the table, or one of its structs
	SourceList // the fields that can be partitioned by
	TransformList
	FirstPartition // a column's name and a TransformList, for a table that does not exist yet
	PartitionList
	BranchList  // where to write
	ReadRefList // what to read
	RefList
	ToPublishList // the branches other than main
	KeyChecks
	IdentifierChecks // KeyChecks that start with the identifier fields
	SnapshotChecks
	SetLine     // one line of a RowGrid, for the values that an update assigns
	ModeList    // copy-on-write, merge-on-read, or as it is
	SortList    // a field and a direction, or no order
	AnySortList // a SortList that starts with nothing
	MetadataChecks
	Confirmation // for an op that deletes something and asks for nothing else
)

// Control is one input of a form. Its label is the message "form.LABEL", and
// its hint, if it has one, "form.LABEL_hint".
type Control struct {
	Key    string
	Label  string
	Widget Widget
	read   func(*reader, string)
}

// MustChoose reports whether the control starts with nothing chosen, and needs a
// choice. So a stray tap on the button changes nothing.
func (c Control) MustChoose() bool {
	return c.Key == upgradeKey && c.Widget == VersionList ||
		slices.Contains([]Widget{ColumnList, SnapshotList, SourceList, PartitionList, RefList, ToPublishList, SnapshotChecks, SortList}, c.Widget)
}

// Labelled reports whether the control has a label of its own, as a grid does not.
func (c Control) Labelled() bool { return !slices.Contains(grids, c.Widget) && c.Widget != SetLine }

var grids = []Widget{RowGrid, ColumnGrid, ChangeGrid}

const upgradeKey = "to"

var (
	column  = Control{"name", "column", ColumnList, func(r *reader, _ string) { r.op = r.op.At(r.chosenField("name")) }}
	columns = Control{"column", "columns", ColumnGrid, (*reader).columns}
	doc     = Control{"doc", "doc", TextBox, (*reader).doc}
	rows    = Control{"row", "rows", RowGrid, (*reader).rows}
	branch  = Control{"branch", "branch", BranchList, func(r *reader, v string) { r.op.Branch = v }}
)

func version(key string) Control {
	return Control{key, "format", VersionList, func(r *reader, v string) {
		if n := r.number(key, v); n != nil {
			r.op.FormatVersion = *n
		}
	}}
}

func where(label string) Control { return Control{"where", label, TextBox, (*reader).filter} }

func snapshot(label string, widget Widget) Control {
	return Control{"snapshot", label, widget, func(r *reader, v string) { r.op.Snapshot = r.number("snapshot", v) }}
}

// plainName is the name of a ref or of a partition field.
func plainName(label string, widget Widget) Control {
	return Control{"name", label, widget, func(r *reader, v string) { r.op.Name = strings.TrimSpace(v) }}
}

var forms = map[sandbox.Kind][]Control{
	sandbox.AddColumn: {
		{"parent", "parent", ParentList, func(*reader, string) {}}, // read with the name
		{"name", "name", TextBox, func(r *reader, v string) { r.op = r.op.At(r.newField(r.chosenField("parent"), v)) }},
		{"type", "type", TypeList, (*reader).columnType},
		{"default", "default", TextBox, (*reader).defaultValue},
		doc,
		{"required", "required", CheckBox, (*reader).required},
	},
	sandbox.RenameColumn: {column, {"to", "new_name", TextBox, func(r *reader, v string) { r.op.NewName = r.newName(v) }}},
	sandbox.DropColumn:   {column},
	sandbox.MoveColumn:   {column, {"after", "position", PositionList, (*reader).position}},
	sandbox.UpdateColumn: {
		column,
		{"type", "new_type", NewTypeList, (*reader).columnType},
		{"required", "nullability", RequiredList, (*reader).required},
		doc,
	},
	sandbox.UpdateSchema:  {{"change", "changes", ChangeGrid, (*reader).changes}},
	sandbox.UnionByName:   {columns},
	sandbox.SetIdentifier: {{"names", "identifier", IdentifierChecks, func(r *reader, _ string) { r.op.Names = r.checkedFields("names") }}},
	sandbox.UpgradeFormat: {version(upgradeKey)},

	sandbox.Append:    {rows, branch},
	sandbox.Overwrite: {rows, where("overwrite_where"), branch},
	sandbox.Upsert: {
		rows,
		{"on", "on", KeyChecks, func(r *reader, _ string) { r.op.On = r.checkedFields("on") }},
		{"equality", "equality", CheckBox, (*reader).equality},
		branch,
	},
	sandbox.Update: {{"row", "set", SetLine, (*reader).assignments}, where("update_where"), branch},
	sandbox.Delete: {where("delete_where"), branch},
	sandbox.Scan: {
		where("scan_where"),
		snapshot("snapshot", AnySnapshotList),
		{"ref", "read_ref", ReadRefList, func(r *reader, v string) { r.op.Ref = v }},
		{"with", "with", MetadataChecks, func(r *reader, _ string) { r.op.With = append(r.op.With, r.checkedFields("with")...) }},
	},

	sandbox.AddPartition: {
		{"column", "column", SourceList, func(r *reader, _ string) { r.op.Column = r.chosenField("column").String() }},
		{"transform", "transform", TransformList, func(r *reader, _ string) { r.op.Transform = r.transformAt("transform") }},
		plainName("partition_name", TextBox),
	},
	sandbox.DropPartition: {plainName("partition", PartitionList)},

	sandbox.Rollback:     {snapshot("snapshot", SnapshotList)},
	sandbox.CreateTag:    {plainName("name", TextBox), snapshot("ref_snapshot", AnySnapshotList)},
	sandbox.CreateBranch: {plainName("name", TextBox), snapshot("ref_snapshot", AnySnapshotList)},
	sandbox.FastForward:  {plainName("branch", ToPublishList)},
	sandbox.DropRef:      {plainName("ref", RefList)},

	sandbox.SetProperties: {mode(sandbox.AsDelete), mode(sandbox.AsUpdate), mode(sandbox.AsMerge), {"target", "target_bytes", TextBox, (*reader).targetProperty}},
	sandbox.SetSortOrder:  {{"by", "sort_by", SortList, (*reader).sortBy}, {"then", "then_by", AnySortList, (*reader).sortBy}},
	sandbox.GenerateOrders: {
		whole("count", func(op *sandbox.Op) *int { return &op.Count }),
		whole("commits", func(op *sandbox.Op) *int { return &op.Commits }),
		whole("start", func(op *sandbox.Op) *int { return &op.Start }),
		whole("seed", func(op *sandbox.Op) *int { return &op.Seed }),
		branch,
	},

	sandbox.Compact:         {{"by", "compact_by", AnySortList, (*reader).sortBy}, {"target", "compact_bytes", TextBox, (*reader).targetOption}},
	sandbox.ExpireSnapshots: {{"snapshots", "expire", SnapshotChecks, (*reader).snapshots}},
	sandbox.RemoveOrphans:   {{"sure", "remove_orphans", Confirmation, func(*reader, string) {}}},

	sandbox.CreateTable: {
		{"table", "table", TextBox, func(r *reader, v string) { r.op.Table = strings.TrimSpace(v) }},
		version("format_version"),
		columns,
		{"partition", "first_partition", FirstPartition, (*reader).firstPartition},
	},
	sandbox.RenameTable: {{"to", "new_table_name", TextBox, func(r *reader, v string) { r.op.NewName = strings.TrimSpace(v) }}},
	sandbox.DropTable:   {{"sure", "drop_table", Confirmation, func(*reader, string) {}}},
}

// Controls returns the inputs of a kind's form. It is nil for a kind that has none.
func Controls(kind sandbox.Kind) []Control { return forms[kind] }

// HasGrid reports whether the form can take more lines.
func HasGrid(kind sandbox.Kind) bool { return hasWidget(kind, grids...) }

func hasWidget(kind sandbox.Kind, widgets ...Widget) bool {
	return slices.ContainsFunc(forms[kind], func(c Control) bool { return slices.Contains(widgets, c.Widget) })
}

// Defaults returns what a fresh form would send if nothing were touched. It chooses
// no column, snapshot or ref, so the table's schema makes no difference.
func Defaults(kind sandbox.Kind, _ sandbox.Schema) url.Values {
	values := url.Values{"op": {string(kind)}}
	for _, control := range forms[kind] {
		switch {
		case control.MustChoose(), control.Widget == PositionList:
			values.Set(control.Key, "")
		case control.Widget == TypeList:
			values.Set(control.Key, string(sandbox.String))
		case control.Widget == VersionList:
			values.Set(control.Key, "2")
		case control.Widget == ColumnGrid && kind == sandbox.CreateTable:
			values.Set(LinesKey, "3")
		case control.Widget == ChangeGrid:
			values.Set(LinesKey, "2")
		}
	}
	return values
}

// LinesKey holds how many lines a grid shows.
const LinesKey = "lines"

// MaxLines bounds a grid. More rows than this come from a spreadsheet.
const MaxLines = 100

// Lines returns how many lines the form's grid has.
func Lines(values url.Values) int {
	lines, _ := strconv.Atoi(values.Get(LinesKey))
	return min(max(lines, 1), MaxLines)
}

// CellKey names an input of a grid.
func CellKey(grid string, line int, column string) string {
	// Escaped, because browsers rewrite line breaks and quotes in a name.
	return grid + "." + strconv.Itoa(line) + "." + url.QueryEscape(column)
}
