package python

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

func init() {
	kinds[sandbox.Upsert] = upsertRows
}

var upsertRows = kind{
	code:   writeUpsert,
	raises: rowErrors(sandbox.UpsertNeedsKey, sandbox.RepeatedKey),
	judge: func(st *step) {
		judgeRows(st)
		judgeUpsert(st)
	},
	advance: func(f *facts, st *step) {
		if len(f.writes) > 0 {
			f.noteTwoSnapshots(st)
			f.weigh(st.keyFilter(), st.Op.Rows)
		}
		f.noteWrite(st)
	},
	asserts: assertsSnapshot,
}

// judgeUpsert finds the keys and the tables that PyIceberg's upsert fails on.
func judgeUpsert(st *step) {
	if st.omitted || st.refusedAs(sandbox.UpsertNeedsKey) {
		return
	}
	key := st.keyFilter()
	isOdd := len(key.operands) == 0 || slices.ContainsFunc(key.operands, func(c condition) bool { return len(c.path) > 1 || isUUID(c.field) })
	holdsUUIDs := anyField(st.seen.Schema, holdsUUID)
	switch fails := len(st.Op.Rows) == 0 || holdsUUIDs || st.seen.mayHaveOlderSchema(st.Op.Branch); {
	case st.Refusal != nil && (isOdd || st.refusedAs(sandbox.NotABranch, sandbox.CommitConflict)):
		st.omit(playgroundRule)
		return
	case st.Refusal != nil:
		return
	case fails && st.madeNothing():
		st.skip()
		return
	case isOdd, fails && (st.observed == nil || st.Op.Uncommitted), holdsUUIDs && st.namesInnerSnapshot():
		st.doubt(upsertFails)
		return
	case fails, st.Op.Equality: // which also replaces a key that the table has twice
		st.restated = true
	}
	st.judgeLeaves(key.operands)
	if st.seen.reads != nil {
		st.doubt(st.seen.reads...)
	}
}

// namesInnerSnapshot reports whether a later op names one of the step's snapshots that is not its last.
func (st *step) namesInnerSnapshot() bool {
	return slices.ContainsFunc(st.namedLater(), func(position int) bool { return !st.observed.endsAnOp(position) })
}

// writeUpsert restates an upsert that PyIceberg fails on as an overwrite of the rows with
// those keys. That leaves the same rows, but not the same snapshots on the way. Where one of
// those is needed, an empty append lets the real upsert see today's schema.
func writeUpsert(w *writer, st *step) (setup, action block) {
	setup, action = writeRows(w, st)
	if !st.restated {
		return setup, action
	}
	if st.namesInnerSnapshot() && !st.Op.Equality {
		return setup, concat(w.comment("python.note.empty_append"), w.write(st, "append", atom("arrow_schema.empty_table()")), action)
	}
	var keys []string
	for _, leaf := range st.keyFilter().operands {
		keys = append(keys, leaf.field.Name)
	}
	match := call("same_keys = "+w.use("pyiceberg.table.upsert_util", "create_match_filter"), atom("data"), list(quoted(keys)...))
	var why block
	if !st.Op.Equality {
		why = w.comment("python.note.upsert_as_overwrite")
	}
	return setup, concat(why, block{"data = pa.Table.from_pylist(rows, arrow_schema)"},
		match.lines(), w.write(st, "overwrite", atoms("data", "overwrite_filter=same_keys")...))
}

// keyFilter has the shape of the filter by which PyIceberg's upsert finds rows.
func (st *step) keyFilter() condition {
	key, _ := st.seen.UpsertKey(st.Op)
	where := condition{operator: filter.Or}
	if len(key.Paths()) == 1 {
		where.operator = filter.And
	}
	for _, path := range key.Paths() {
		field, _ := st.seen.Schema.Lookup(path)
		leaf := condition{operator: filter.In, path: path, field: field, literals: []sandbox.Value{}}
		for _, row := range st.Op.Rows {
			leaf.literals = append(leaf.literals, row[field.Name])
		}
		where.operands = append(where.operands, leaf)
	}
	return where
}
