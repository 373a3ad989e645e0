package python

import (
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

func init() {
	kinds[sandbox.SetProperties] = setProperties
	kinds[sandbox.SetSortOrder] = setSortOrder
}

var setProperties = kind{
	code: func(w *writer, st *step) (setup, action block) {
		var calls []expr
		// PyIceberg fails to remove a property that is not there.
		if names := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(st.Op.Remove))), func(name string) bool {
			_, set := st.now.Properties[name]
			return !set || name == sandbox.CodecProperty
		}); len(names) > 0 {
			calls = append(calls, call("transaction.remove_properties", quoted(names)...))
		}
		if len(st.Op.Properties) > 0 || calls == nil {
			calls = append(calls, call("transaction.set_properties", properties(st.Op.Properties)))
		}
		return nil, w.stage(st, "transaction", "transaction", calls...)
	},
	advance: func(f *facts, _ *step) { f.doubts++ },
	asserts: assertsNothing,
}

func properties(all sandbox.Properties) expr {
	dict := expr{open: "{", close: "}"}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		dict.items = append(dict.items, atom(quote(name)+": "+quote(all[name])))
	}
	return dict
}

var setSortOrder = kind{
	code: func(w *writer, st *step) (setup, action block) {
		var calls []expr
		for _, by := range st.Op.By {
			method, nulls := "order.asc", "NULLS_FIRST"
			if strings.EqualFold(by.Direction, "desc") {
				method, nulls = "order.desc", "NULLS_LAST"
			}
			if by.Nulls != "" {
				nulls = map[bool]string{true: "NULLS_FIRST", false: "NULLS_LAST"}[strings.EqualFold(by.Nulls, "first")]
			}
			calls = append(calls, call(method, atoms(quote(by.Column), w.use("pyiceberg.transforms", "IdentityTransform")+"()",
				w.use("pyiceberg.table.sorting", "NullOrder")+"."+nulls)...))
		}
		if calls == nil {
			return nil, w.stageThenCommit(st, "order", "update_sort_order")
		}
		return nil, w.stage(st, "order", "update_sort_order", calls...)
	},
	advance: func(f *facts, _ *step) { f.doubts++ },
}

// judgeLayout flags a write that the playground lays out as only other engines can.
// PyIceberg ends with the same rows.
func (st *step) judgeLayout() {
	op, set := st.Op, st.seen.Properties
	switch {
	case op.Equality:
		st.flag(equalityDeletes)
	case op.Kind == sandbox.Delete && set.MergesOnRead(sandbox.AsDelete), op.Kind == sandbox.Upsert && set.MergesOnRead(sandbox.AsMerge),
		op.Kind == sandbox.Update && set.MergesOnRead(sandbox.AsUpdate), op.Kind == sandbox.EditRows && set.MergesOnRead(op.As):
		st.flag(noMergeOnRead)
	case (op.Spark || op.Dynamic) && op.Kind != sandbox.Update:
		st.flag(sparkSnapshots)
	}
	writesFiles := op.Rows != nil || slices.Contains([]sandbox.Kind{sandbox.Delete, sandbox.Update, sandbox.Compact, sandbox.GenerateOrders}, op.Kind)
	if writesFiles && (st.seen.SortOrder != nil || set[sandbox.TargetBytesProperty] != "" || op.By != nil || op.Options[sandbox.TargetBytesOption] != "") {
		st.flag(fileLayout)
	}
}

// noteOtherSnapshots notes why an op made other snapshots in PyIceberg, if it did.
func (f *facts) noteOtherSnapshots(why []Difference) {
	f.positions, f.operations, f.history = union(f.positions, why...), union(f.operations, why...), union(f.history, why...)
}
