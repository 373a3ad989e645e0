package sqlcode

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/sql/syntax"
)

func init() {
	kinds[sandbox.Transaction] = transaction
	kinds[sandbox.Append] = func(st *step) { st.insert("INSERT INTO", st.Op.Rows) }
	kinds[sandbox.Overwrite], kinds[sandbox.Upsert], kinds[sandbox.GenerateOrders] = overwrite, upsert, generateOrders
	kinds[sandbox.Delete], kinds[sandbox.Update], kinds[sandbox.EditRows], kinds[sandbox.Scan] = deleteRows, update, editRows, scan
}

// target is the table, or its branch, that the op writes to.
func (st *step) target() string {
	if st.Op.Branch == "" || st.Op.Branch == sandbox.MainBranch {
		return st.table()
	}
	return st.table() + "." + Name("branch_"+st.Op.Branch)
}

// rowColumns lists the columns that the rows have or that have a default, or with all
// every column. Those that the table lacks come last.
func (st *step) rowColumns(rows []sandbox.Row, all bool) (columns sandbox.Schema) {
	given := map[string]bool{}
	for _, row := range rows {
		for name := range row {
			given[name] = true
		}
	}
	all = all || len(given) == 0
	for _, field := range st.before.Schema {
		if all || given[field.Name] || field.Default != nil {
			columns = append(columns, field)
		}
		delete(given, field.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		columns = append(columns, sandbox.Field{Name: name})
	}
	return columns
}

// values writes a line for each row, and stops once they are too long to be used.
func (st *step) values(rows []sandbox.Row, columns sandbox.Schema, indent string) string {
	var lines []string
	for _, row := range rows {
		line := "\n" + indent + "(" + list(each(columns, func(f sandbox.Field) string { return cell(f, row, f.Name) })) + ")"
		lines = append(lines, line)
		if st.bytesLeft -= len(line); st.bytesLeft < 0 {
			break
		}
	}
	return "VALUES" + strings.Join(lines, ",")
}

func (st *step) noRows() string { return "SELECT * FROM " + st.table() + " WHERE false" }

func (st *step) insert(verb string, rows []sandbox.Row) {
	if len(rows) == 0 {
		st.add(verb + " " + st.target() + "\n" + st.noRows())
		return
	}
	columns := st.rowColumns(rows, false)
	st.add(verb + " " + st.target() + " (" + list(each(columns.Names(), Name)) + ")\n" + st.values(rows, columns, "  "))
}

func overwrite(st *step) {
	switch where, parses := st.whereClause(); {
	case !parses:
	case where != "" || st.afterDelete != nil:
		// Spark's own REPLACE WHERE fails on a file in which only some rows match.
		st.add("DELETE FROM " + st.target() + where)
		st.statements = append(st.statements, st.afterDelete...)
		st.insert("INSERT INTO", st.Op.Rows)
		st.noteCommits()
	case st.Op.Dynamic:
		const setting = "SET spark.sql.sources.partitionOverwriteMode = "
		st.add(setting + "dynamic")
		st.insert("INSERT OVERWRITE", st.Op.Rows)
		st.add(setting + "static")
	default:
		st.insert("INSERT OVERWRITE", st.Op.Rows)
		if !st.Op.Spark {
			st.note(oneSnapshot)
		}
	}
}

func upsert(st *step) {
	key, refusal := st.before.UpsertKey(st.Op)
	if refusal != nil {
		return
	}
	source := st.noRows()
	if columns := st.rowColumns(st.Op.Rows, true); len(st.Op.Rows) > 0 {
		source = "SELECT * FROM " + st.values(st.Op.Rows, columns, "    ") + "\n  AS v (" + list(each(columns.Names(), Name)) + ")"
	}
	matches := each(key.Paths(), func(path sandbox.Path) string { return "t." + PathName(path) + " = s." + PathName(path) })
	merge := "MERGE INTO " + st.target() + " AS t\nUSING (\n  " + source + "\n) AS s\nON " + strings.Join(matches, " AND ")
	if st.Op.Equality {
		// One row replaces all that have its key, where an update would keep each of them.
		st.standInFor(noEquality)
		st.add(merge + "\nWHEN MATCHED THEN DELETE")
		st.insert("INSERT INTO", st.Op.Rows)
		return
	}
	if !st.before.Properties.MergesOnRead(sandbox.AsMerge) {
		st.note(oneSnapshot)
	}
	st.add(merge + "\nWHEN MATCHED THEN UPDATE SET *\nWHEN NOT MATCHED THEN INSERT *")
}

func transaction(st *step) {
	st.standInFor(noTransaction)
	if st.Refusal != nil {
		return
	}
	for _, st.Op = range st.Op.Split() {
		kinds[st.Op.Kind](st)
	}
	st.notes = []note{noTransaction}
}

func generateOrders(st *step) {
	if st.standInFor(noGenerator); !st.variables || st.Refusal != nil {
		return
	}
	for rows := range st.Op.OrderBatches(st.before.Schema) {
		st.insert("INSERT INTO", rows)
	}
}

func deleteRows(st *step) {
	// With no filter the op is refused, and the statement would delete every row.
	if where, _ := st.whereClause(); where != "" {
		st.add("DELETE FROM " + st.target() + where)
	}
}

func update(st *step) {
	assignments := each(slices.Sorted(maps.Keys(st.Op.Set)), func(name string) string {
		_, field, _ := st.before.Schema.Named(name)
		return st.dotted(name) + " = " + literal(field, st.Op.Set[name])
	})
	if where, parses := st.whereClause(); parses && len(assignments) > 0 {
		st.add("UPDATE " + st.target() + "\nSET " + list(assignments) + where)
	}
}

// editRows holds only what a statement did, so the statement itself is its SQL.
func editRows(st *step) {
	typed := st.Op.SQL
	if clipped := strings.HasSuffix(typed, "…"); typed == "" || clipped {
		sameEdits(st)
		return
	}
	namespace, _, _ := strings.Cut(st.before.Table, ".")
	st.add("USE " + Name(namespace))
	st.add(syntax.Straighten(typed))
}

// sameEdits writes the table again, without the rows that were edited and with those that they became.
func sameEdits(st *step) {
	if st.standInFor(noText); st.Refusal != nil {
		return
	}
	var gone, added []sandbox.Row
	for _, row := range st.Op.Rows {
		edit, _ := sandbox.EditOf(row)
		if edit.Old != nil {
			gone = append(gone, edit.Old)
		}
		if edit.New != nil {
			whole := sandbox.Row{}
			maps.Copy(whole, edit.Old)
			maps.Copy(whole, edit.New)
			added = append(added, whole)
		}
	}
	statement := "INSERT OVERWRITE " + st.target() + "\nSELECT * FROM " + st.target()
	if gone != nil {
		statement += "\nEXCEPT ALL " + st.values(gone, st.before.Schema, "  ")
	}
	if added != nil {
		statement += "\nUNION ALL " + st.values(added, st.before.Schema, "  ")
	}
	st.add(statement)
}

func scan(st *step) {
	op := st.Op
	where, parses := st.whereClause()
	from := "SELECT " + list(append([]string{"*"}, each(op.With, Name)...)) + " FROM " + st.table()
	switch ref, _ := st.before.Ref(op.Ref); {
	case !parses:
	case op.Snapshot != nil:
		st.addWithVersion(from+"\nVERSION AS OF ", *op.Snapshot, where)
	case op.Ref == "" || op.Ref == sandbox.MainBranch:
		st.add(from + where)
	case strings.Trim(op.Ref, "+-0123456789") == "": // VERSION AS OF would take it for an id
		st.add(from + "." + Name(string(ref.Kind)+"_"+op.Ref) + where)
	default:
		st.add(from + "\nVERSION AS OF " + text(op.Ref) + where)
	}
}
