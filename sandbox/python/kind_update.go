package python

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

// PyIceberg has no update and no merge, so the code reads rows, changes them and writes them again.

func init() {
	kinds[sandbox.Update] = kind{code: writeUpdate, judge: judgeRewrite, advance: (*facts).noteWrite, asserts: assertsSnapshot}
	kinds[sandbox.EditRows] = kind{code: writeEdits, judge: judgeRewrite, advance: (*facts).noteWrite, asserts: assertsSnapshot}
}

func judgeRewrite(st *step) {
	switch {
	case st.Refusal != nil:
		st.omit(playgroundRule)
		return
	case st.madeNothing():
		st.skip()
		return
	case st.hasFilter():
		judgeFilter(st)
	default:
		judgePartitions(st)
	}
	st.flag(noUpdate)
	if !isMain(st.Op.Branch) && st.seen.mayHaveOlderSchema(st.Op.Branch) {
		st.doubt(branchSchema)
	}
	if anyField(st.seen.Schema, isUUID) {
		st.doubt(uuidColumn)
	}
	if anyField(st.seen.Schema, isCollectionOfNested) {
		st.doubt(nullCollection)
	}
}

// withRows returns the step as if its op wrote those rows.
func (st *step) withRows(rows []sandbox.Row) *step {
	other := *st
	other.Op.Rows, other.Refusal, other.hidden = rows, nil, false
	return &other
}

// readRows puts the rows of the op's branch in a variable, as a list of dicts.
func (w *writer) readRows(st *step, variable string, args ...expr) block {
	scan := call("scan = "+st.handle+".scan", args...)
	if !isMain(st.Op.Branch) {
		scan.close += ".use_ref(" + quote(st.Op.Branch) + ")"
	}
	return append(scan.lines(), variable+" = "+w.read(st.seen, "scan").flat()+".to_pylist()")
}

func writeUpdate(w *writer, st *step) (setup, action block) {
	whole := st.withRows(nil)
	setup = w.arrowSchema(whole, rowColumns(whole))
	var scanArgs, writeArgs []expr
	if st.hasFilter() {
		filter := st.rowFilter()
		setup = concat(setup, w.filterNotes(filter), w.filter(filter).after("where = ").lines())
		scanArgs, writeArgs = atoms("where"), atoms("overwrite_filter=where")
	}
	action = append(w.readRows(st, "rows", scanArgs...), "for row in rows:")
	for _, name := range slices.Sorted(maps.Keys(st.Op.Set)) {
		path, field, refusal := st.seen.Schema.Named(name)
		if refusal != nil {
			path, field = strings.Split(name, "."), sandbox.Field{Type: sandbox.String}
		}
		cell := "row[" + quote(path[0]) + "]"
		for _, inside := range path[1:] {
			action = append(action, indent+cell+" = "+cell+" or {}")
			cell += "[" + quote(inside) + "]"
		}
		action = concat(action, w.cellValue(field, st.Op.Set[name]).after(cell+" = ").linesAt(indent))
	}
	if len(st.Op.Set) == 0 {
		action = append(action, indent+"pass")
	}
	data := call("pa.Table.from_pylist", atoms("rows", "arrow_schema")...)
	return setup, concat(action, w.write(st, "overwrite", append([]expr{data}, writeArgs...)...))
}

func writeEdits(w *writer, st *step) (setup, action block) {
	var old, fresh []sandbox.Row
	for _, row := range st.Op.Rows {
		edit, _ := sandbox.EditOf(row)
		if edit.Old != nil {
			old = append(old, edit.Old)
		}
		if edit.New != nil {
			whole := sandbox.Row{}
			maps.Copy(whole, edit.Old)
			maps.Copy(whole, edit.New)
			fresh = append(fresh, whole)
		}
	}
	columns := rowColumns(st.withRows(nil))
	setup = w.arrowSchema(st, columns)
	action = w.readRows(st, "kept")
	if old != nil { // The trip through Arrow spells each value as a scan does.
		action = concat(action, w.rows(st.withRows(old), columns), block{
			"for row in pa.Table.from_pylist(rows, arrow_schema).to_pylist():", indent + "kept.remove(row)",
		})
	}
	return setup, concat(action, w.rows(st.withRows(fresh), columns),
		w.write(st, "overwrite", call("pa.Table.from_pylist", atoms("kept + rows", "arrow_schema")...)))
}
