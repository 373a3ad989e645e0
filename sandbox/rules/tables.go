package rules

import (
	"regexp"
	"unicode/utf8"

	"tempano/sandbox"
)

func init() {
	rules[sandbox.CreateTable], rules[sandbox.RenameTable], rules[sandbox.DropTable] = createTable, renameTable, dropTable
	rules[sandbox.UpgradeFormat] = upgradeFormat
}

// Each half of a table's name becomes a folder's, so both are kept plain.
var tableName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_-]{0,59}\.[\pL\pN_][\pL\pN_-]{0,59}$`)

func checkTableName(name string, limits sandbox.Limits) *sandbox.Refusal {
	switch {
	case utf8.RuneCountInString(name) > limits.NameLength:
		return sandbox.Refuse(sandbox.NameTooLong, "limit", limits.NameLength)
	case !tableName.MatchString(name):
		return sandbox.Refuse(sandbox.BadTableName, "table", name)
	}
	return nil
}

func renameTable(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	o.Table = op.NewName
	return o, checkTableName(op.NewName, limits)
}

func dropTable(Outline, sandbox.Op, sandbox.Limits) (Outline, *sandbox.Refusal) {
	return Outline{}, nil
}

func createTable(o Outline, op sandbox.Op, limits sandbox.Limits) (Outline, *sandbox.Refusal) {
	if refusal := checkTableName(op.Table, limits); refusal != nil {
		return o, refusal
	}
	switch {
	case len(op.Columns) == 0:
		return o, sandbox.Refuse(sandbox.NoColumns)
	case op.FormatVersion != 0 && op.FormatVersion != 2 && op.FormatVersion != 3:
		return o, sandbox.Refuse(sandbox.BadFormatVersion, "version", op.FormatVersion)
	}
	o.Table, o.FormatVersion = op.Table, max(op.FormatVersion, 2)
	for _, column := range op.Columns {
		if len(o.Schema) >= limits.Columns {
			return o, sandbox.Refuse(sandbox.TooManyColumns, "limit", limits.Columns)
		}
		if refusal := limits.CheckName(column.Name); refusal != nil {
			return o, refusal
		}
		if o.Schema.Index(column.Name) >= 0 {
			return o, sandbox.Refuse(sandbox.ColumnExists, "name", column.Name)
		}
		field, refusal := sandbox.ParseType(column.Type, limits)
		if refusal != nil {
			return o, refusal
		}
		field.Name, field.Required, field.Doc = column.Name, column.Required, column.Doc
		o.Schema = append(o.Schema, field)
	}
	o.LastColumnID = number(o.Schema, 0)
	if refusal := checkSchema(o.Schema, limits); refusal != nil {
		return o, refusal
	}
	var refusal *sandbox.Refusal
	if o.Properties, refusal = withProperties(firstProperties, op.Properties, nil); refusal != nil {
		return o, refusal
	}
	return o.partitionedBy(op.PartitionBy, limits)
}

func upgradeFormat(o Outline, op sandbox.Op, _ sandbox.Limits) (Outline, *sandbox.Refusal) {
	if op.FormatVersion < 1 || op.FormatVersion > 3 {
		return o, sandbox.Refuse(sandbox.BadFormatVersion, "version", op.FormatVersion)
	}
	if op.FormatVersion < o.FormatVersion {
		return o, sandbox.Refuse(sandbox.FormatDowngrade, "from", o.FormatVersion, "to", op.FormatVersion)
	}
	o.FormatVersion = op.FormatVersion
	return o, nil
}
