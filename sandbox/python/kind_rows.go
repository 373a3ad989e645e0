package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

var appendRows = kind{
	code:   writeRows,
	raises: rowErrors(),
	judge:  judgeRows,
	advance: func(p *prediction, st *step) {
		p.commits, p.written = p.commits+1, append(p.written, st.Op.Rows)
		p.record(st, slices.Concat(p.head(st.Op.Branch).files, st.newFiles())...)
	},
	asserts: assertsSnapshot,
}

var overwriteRows = kind{
	code:   writeRows,
	raises: rowErrors(sandbox.NoSuchColumn),
	judge: func(st *step) {
		judgeRows(st)
		if st.hasFilter() && !st.omitted && (st.Refusal == nil || st.refusedAs(sandbox.NoSuchColumn)) {
			judgeFilter(st)
		}
	},
	advance: func(p *prediction, st *step) {
		kept := p.head(st.Op.Branch).files
		if len(kept) > 0 {
			p.noteTwoSnapshots(st)
		}
		if st.hasFilter() {
			p.deleteRows(st, st.rowFilter().condition)
		} else if len(kept) > 0 {
			p.record(st) // the delete that comes before the append
		}
		p.commits, p.written = p.commits+1, append(p.written, st.Op.Rows)
		p.record(st, slices.Concat(p.head(st.Op.Branch).files, st.newFiles())...)
	},
	asserts: assertsSnapshot,
}

var upsertRows = kind{
	code:   writeRows,
	raises: rowErrors(sandbox.UpsertNeedsKey, sandbox.RepeatedKey),
	judge: func(st *step) {
		judgeRows(st)
		judgeUpsert(st)
	},
	advance: func(p *prediction, st *step) {
		p.written = append(p.written, st.Op.Rows)
		if len(p.head(st.Op.Branch).files) > 0 {
			p.noteTwoSnapshots(st)
			p.weigh(st, st.keyFilter())
		}
		p.mayRecord(st, st.newFiles()...)
	},
	asserts: assertsSnapshot,
}

func rowErrors(more ...sandbox.Code) map[sandbox.Code]string {
	return valueErrors(append(more, sandbox.UnknownRowColumn, sandbox.MissingRequired, sandbox.BadValue, sandbox.NotABranch)...)
}

// newFiles counts a write to several partitions as two files, which is all that matters.
func (st *step) newFiles() []sandbox.Schema {
	most := 1
	if len(st.seen.Spec().Fields) > 0 {
		most = 2
	}
	return slices.Repeat([]sandbox.Schema{st.seen.Schema}, min(len(st.Op.Rows), most))
}

func judgeRows(st *step) {
	if st.Refusal == nil || st.raises == commitFailed {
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

// judgeUpsert finds the keys and the tables that PyIceberg's upsert fails on.
func judgeUpsert(st *step) {
	if st.omitted || st.refusedAs(sandbox.UpsertNeedsKey) {
		return
	}
	key, head := st.keyFilter(), st.seen.head(st.Op.Branch)
	isOdd := len(key.operands) == 0 || slices.ContainsFunc(key.operands, func(c condition) bool { return len(c.path) > 1 || isUUID(c.field) })
	switch {
	case st.Refusal != nil && (isOdd || st.refusedAs(sandbox.NotABranch, sandbox.CommitConflict)):
		st.omit(playgroundRule)
	case st.Refusal != nil:
	case isOdd || len(st.Op.Rows) == 0 || anyField(st.seen.Schema, holdsUUID) || (len(head.files) > 0 && !head.hasSchema(st.seen.Schema)):
		st.doubt(upsertFails)
	default:
		st.judgeLeaves(key.operands, head.files)
		if st.seen.reads != nil {
			st.doubt(st.seen.reads...)
		}
	}
}

// keyFilter has the shape of the filter by which PyIceberg's upsert finds rows.
func (st *step) keyFilter() condition {
	key, _ := st.seen.UpsertKey(st.Op)
	filter := condition{operator: sandbox.Or}
	if len(key.Paths()) == 1 {
		filter.operator = sandbox.And
	}
	for _, path := range key.Paths() {
		field, _ := st.seen.Schema.Lookup(path)
		leaf := condition{operator: sandbox.In, path: path, field: field, literals: []sandbox.Value{}}
		for _, row := range st.Op.Rows {
			leaf.literals = append(leaf.literals, row[field.Name])
		}
		filter.operands = append(filter.operands, leaf)
	}
	return filter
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
	action = w.write(st, string(st.Op.Kind), args...)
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
