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
)

// Control is one input of a form. Its label is the message "form.LABEL", and
// its hint, if it has one, "form.LABEL_hint".
type Control struct {
	Key    string
	Label  string
	Widget Widget
	read   func(*reader, string)
}

var (
	column  = Control{"name", "column", ColumnList, func(r *reader, _ string) { r.op.Name = r.chosenColumn("name") }}
	doc     = Control{"doc", "doc", TextBox, (*reader).doc}
	rows    = Control{"row", "rows", RowGrid, (*reader).rows}
	version = func(key string) Control {
		return Control{key, "format", VersionList, func(r *reader, v string) {
			if n := r.number(key, v); n != nil {
				r.op.FormatVersion = *n
			}
		}}
	}
	where = func(label string) Control {
		return Control{"where", label, TextBox, (*reader).filter}
	}
	snapshot = func(widget Widget) Control {
		return Control{"snapshot", "snapshot", widget, func(r *reader, v string) { r.op.Snapshot = r.number("snapshot", v) }}
	}
)

var forms = map[sandbox.Kind][]Control{
	sandbox.AddColumn: {
		{"name", "name", TextBox, func(r *reader, v string) { r.op.Name = r.newName(v) }},
		{"type", "type", TypeList, (*reader).columnType},
		{"required", "required", CheckBox, (*reader).required},
		{"default", "default", TextBox, (*reader).defaultValue},
		doc,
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
	sandbox.Append:        {rows},
	sandbox.Overwrite:     {rows},
	sandbox.Delete:        {where("delete_where")},
	sandbox.Scan:          {where("scan_where"), snapshot(AnySnapshotList)},
	sandbox.Rollback:      {snapshot(SnapshotList)},
	sandbox.UpgradeFormat: {version("to")},
	sandbox.CreateTable: {
		{"table", "table", TextBox, func(r *reader, v string) { r.op.Table = strings.TrimSpace(v) }},
		version("format_version"),
		{"column", "columns", ColumnGrid, (*reader).columns},
	},
}

// Controls returns the inputs of a kind's form.
func Controls(kind sandbox.Kind) []Control { return forms[kind] }

// NeedsSnapshots reports whether the form lists the table's snapshots.
func NeedsSnapshots(kind sandbox.Kind) bool { return hasWidget(kind, SnapshotList, AnySnapshotList) }

// HasGrid reports whether the form can take more lines.
func HasGrid(kind sandbox.Kind) bool { return hasWidget(kind, RowGrid, ColumnGrid) }

func hasWidget(kind sandbox.Kind, widgets ...Widget) bool {
	return slices.ContainsFunc(forms[kind], func(c Control) bool { return slices.Contains(widgets, c.Widget) })
}

// Defaults returns what a fresh form would send if nothing were touched.
func Defaults(kind sandbox.Kind, schema sandbox.Schema) url.Values {
	values := url.Values{"op": {string(kind)}}
	for _, control := range forms[kind] {
		switch control.Widget {
		case ColumnList:
			if len(schema) > 0 {
				values.Set(control.Key, schema[len(schema)-1].Name)
			}
		case PositionList:
			values.Set(control.Key, "")
		case TypeList:
			values.Set(control.Key, string(sandbox.String))
		case SnapshotList:
			values.Set(control.Key, "1")
		case VersionList:
			values.Set(control.Key, map[sandbox.Kind]string{sandbox.CreateTable: "2", sandbox.UpgradeFormat: "3"}[kind])
		case ColumnGrid:
			values.Set(LinesKey, "3")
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
