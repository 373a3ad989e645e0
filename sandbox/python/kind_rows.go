package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.Append] = appendRows
	kinds[sandbox.Overwrite] = overwriteRows
}

var appendRows = kind{
	code:    writeRows,
	raises:  rowErrors(),
	judge:   judgeRows,
	advance: (*facts).noteWrite,
	asserts: assertsSnapshot,
}

var overwriteRows = kind{
	code:   writeOverwrite,
	raises: rowErrors(sandbox.NoSuchColumn),
	judge: func(st *step) {
		judgeRows(st)
		judgeDynamic(st)
		if st.hasFilter() && !st.omitted && (st.reachesCommit() || st.refusedAs(sandbox.NoSuchColumn)) {
			judgeFilter(st)
		}
	},
	advance: func(f *facts, st *step) {
		if len(f.writes) > 0 {
			f.noteTwoSnapshots(st)
		}
		if len(f.writes) > 0 && st.hasFilter() {
			f.weigh(st.rowFilter().condition, nil)
		}
		f.noteWrite(st)
	},
	asserts: assertsSnapshot,
}

// writeOverwrite leaves out a dynamic one of no rows, which replaces nothing.
func writeOverwrite(w *writer, st *step) (setup, action block) {
	if st.Op.Dynamic && len(st.Op.Rows) == 0 {
		return nil, block{"pass"}
	}
	return writeRows(w, st)
}

func judgeDynamic(st *step) {
	fields := st.seen.Spec().Fields
	transformed := slices.ContainsFunc(fields, func(f sandbox.PartitionField) bool { return f.Transform != sandbox.Identity })
	if st.Op.Dynamic && !st.omitted && len(fields) > 0 && (transformed || len(st.seen.Specs) > 1) {
		st.doubt(dynamicOverwrite)
	}
}

func rowErrors(more ...sandbox.Code) map[sandbox.Code]string {
	return valueErrors(append(more, sandbox.UnknownRowColumn, sandbox.MissingRequired, sandbox.BadValue, sandbox.NotABranch)...)
}

func judgeRows(st *step) {
	if st.reachesCommit() {
		judgePartitions(st)
	}
	for _, field := range st.seen.Schema {
		unfit := func(row sandbox.Row) bool { return !fitsField(field, row[field.Name]) }
		hasNull := func(row sandbox.Row) bool { return hasNullCollection(field, row[field.Name]) }
		switch {
		case st.Refusal == nil && field.Fields != nil && slices.ContainsFunc(st.Op.Rows, hasNull):
			st.flag(nullCollection)
		case st.raises == "" || st.raises == commitFailed:
		case field.Type == sandbox.String && slices.ContainsFunc(st.Op.Rows, unfit):
			st.raises = "ArrowTypeError" // before PyIceberg sees the rows
		case field.Type == sandbox.Binary && slices.ContainsFunc(st.Op.Rows, unfit):
			st.omit(playgroundRule) // it would store the text as bytes
		}
	}
}

func (st *step) hasFilter() bool { return strings.TrimSpace(st.Op.Where) != "" }

func writeRows(w *writer, st *step) (setup, action block) {
	columns := rowColumns(st)
	setup = concat(w.arrowSchema(st, columns), w.rows(st, columns))
	args := []expr{call("pa.Table.from_pylist", atoms("rows", "arrow_schema")...)}
	if st.hasFilter() {
		filter := st.rowFilter()
		setup, args = concat(setup, w.filterNotes(filter)), append(args, w.filter(filter).named("overwrite_filter"))
	}
	if len(st.Op.On) > 0 {
		args = append(args, list(quoted(slices.Compact(slices.Sorted(slices.Values(st.Op.On))))...).named("join_cols"))
	}
	method := string(st.Op.Kind)
	if st.Op.Dynamic && len(st.seen.Spec().Fields) > 0 {
		method = "dynamic_partition_overwrite"
	}
	action = w.write(st, method, args...)
	if slices.ContainsFunc(columns, func(c rowColumn) bool { return c.mismatched }) {
		// PyIceberg would draw a table first, whose layout depends on the terminal.
		quiet := "with " + w.use("contextlib", "redirect_stdout") + "(None):"
		action = concat(w.comment("python.note.quiet"), block{quiet}, action.prefixed(indent))
	}
	return setup, action
}

// write calls one of the methods that tables and transactions share.
func (w *writer) write(st *step, method string, args ...expr) block {
	if !isMain(st.Op.Branch) {
		args = append(args, atom("branch="+quote(st.Op.Branch)))
	}
	if !st.Op.Uncommitted {
		return call(st.handle+"."+method, args...).lines()
	}
	begin := block{"transaction = " + st.handle + ".transaction()"}
	return concat(begin, call("transaction."+method, args...).lines(), w.neverCommitted())
}
