package sqlcode

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.CreateTable], kinds[sandbox.RenameTable] = createTable, renameTable
	kinds[sandbox.DropTable] = func(st *step) { st.add("DROP TABLE " + st.table()) }
	kinds[sandbox.CreateNamespace] = func(st *step) { st.add("CREATE NAMESPACE IF NOT EXISTS " + Name(st.Op.Name)) }
	kinds[sandbox.DropNamespace] = func(st *step) { st.add("DROP NAMESPACE IF EXISTS " + Name(st.Op.Name)) }
	kinds[sandbox.SetProperties], kinds[sandbox.SetSortOrder] = setProperties, setSortOrder
	kinds[sandbox.UpgradeFormat] = func(st *step) {
		st.alter("SET TBLPROPERTIES (" + pairs(sandbox.Properties{formatProperty: strconv.Itoa(st.Op.FormatVersion)}, " = ") + ")")
	}
	kinds[sandbox.AddPartition], kinds[sandbox.DropPartition] = addPartition, dropPartition
}

const formatProperty = "format-version"

func pairs(properties sandbox.Properties, between string) string {
	return list(each(slices.Sorted(maps.Keys(properties)), func(name string) string { return text(name) + between + text(properties[name]) }))
}

// needNamespace creates the namespace of a table, unless another table is in it.
func (st *step) needNamespace(table string) {
	namespace, _, _ := strings.Cut(table, ".")
	if !slices.Contains(st.lineage.Catalog(st.at).Namespaces(), namespace) {
		st.add("CREATE NAMESPACE IF NOT EXISTS " + Name(namespace))
	}
}

func createTable(st *step) {
	op := st.Op
	st.needNamespace(op.Table)
	columns := each(op.Columns, func(c sandbox.Column) string {
		return "\n  " + Name(c.Name) + " " + st.declared(c.Type) + notNull(c.Required) + described(c.Doc)
	})
	statement := "CREATE TABLE " + TableName(op.Table) + " (" + strings.Join(columns, ",") + "\n) USING iceberg"

	// Only ALTER TABLE can give a partition field a name of its own.
	named := slices.ContainsFunc(op.PartitionBy, func(by sandbox.PartitionBy) bool { return by.Name != "" })
	if len(op.PartitionBy) > 0 && !named {
		statement += "\nPARTITIONED BY (" + list(each(op.PartitionBy, st.transformOf)) + ")"
	}
	properties := sandbox.Properties{}
	maps.Copy(properties, op.Properties)
	if op.FormatVersion != 0 && op.FormatVersion != 2 {
		properties[formatProperty] = strconv.Itoa(op.FormatVersion)
	}
	if len(properties) > 0 {
		statement += "\nTBLPROPERTIES (" + pairs(properties, " = ") + ")"
	}
	st.add(statement)
	for i := 0; named && i < len(op.PartitionBy); i++ {
		st.addPartitionField(op.PartitionBy[i])
		st.note(severalCommits)
	}
}

func renameTable(st *step) {
	st.needNamespace(st.Op.NewName)
	st.alter("RENAME TO " + TableName(st.Op.NewName))
}

func setProperties(st *step) {
	if len(st.Op.Properties) > 0 {
		st.alter("SET TBLPROPERTIES (" + pairs(st.Op.Properties, " = ") + ")")
	}
	if len(st.Op.Remove) > 0 {
		st.alter("UNSET TBLPROPERTIES (" + list(each(st.Op.Remove, text)) + ")")
	}
	st.noteCommits()
}

// noteCommits says so if the op's one commit has become several.
func (st *step) noteCommits() {
	if len(st.statements) > 1 {
		st.note(severalCommits)
	}
}

func setSortOrder(st *step) {
	if len(st.Op.By) == 0 {
		st.alter("WRITE UNORDERED")
		return
	}
	st.alter("WRITE ORDERED BY " + st.orderOf(st.Op.By))
}

func (st *step) orderOf(order []sandbox.SortBy) string {
	return list(each(order, func(by sandbox.SortBy) string {
		term := st.dotted(by.Column)
		if strings.EqualFold(by.Direction, "desc") {
			term += " DESC"
		}
		if nulls := strings.ToUpper(by.Nulls); nulls == "FIRST" || nulls == "LAST" {
			term += " NULLS " + nulls
		}
		return term
	}))
}

// dotted writes a field that an op names with dots, which may also be part of one name.
func (st *step) dotted(name string) string {
	if path, _, refusal := st.after.Schema.Named(name); refusal == nil {
		return PathName(path)
	}
	return PathName(strings.Split(name, "."))
}

func (st *step) transformOf(by sandbox.PartitionBy) string {
	transform, _ := by.Transform.Canonical()
	switch name, n := transform.Parts(); {
	case transform == sandbox.Identity:
		return st.dotted(by.Column)
	case n > 0:
		return fmt.Sprintf("%s(%d, %s)", Name(name), n, st.dotted(by.Column))
	default:
		return Name(name) + "(" + st.dotted(by.Column) + ")"
	}
}

func addPartition(st *step) {
	st.addPartitionField(sandbox.PartitionBy{Column: st.Op.Column, Transform: st.Op.Transform, Name: st.Op.Name})
}

func (st *step) addPartitionField(by sandbox.PartitionBy) {
	change := "ADD PARTITION FIELD " + st.transformOf(by)
	if by.Name != "" {
		change += " AS " + Name(by.Name)
	}
	st.alter(change)
}

// dropPartition names the field by its transform, because Spark may have called it something else.
func dropPartition(st *step) {
	for _, field := range st.before.Spec().Fields {
		if source, _, _ := st.before.Schema.ByID(field.SourceID); field.Name == st.Op.Name {
			st.alter("DROP PARTITION FIELD " + st.transformOf(sandbox.PartitionBy{Column: source.String(), Transform: field.Transform}))
			return
		}
	}
	st.alter("DROP PARTITION FIELD " + Name(st.Op.Name))
}
