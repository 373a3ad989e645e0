package python

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/filter"
)

func init() {
	kinds[sandbox.Delete] = deleteRows
	kinds[sandbox.Scan] = scanRows
}

var deleteRows = kind{
	code: func(w *writer, st *step) (setup, action block) {
		filter := st.rowFilter()
		action = w.write(st, "delete", w.filter(filter))
		if st.Op.Spark && len(st.namedLater()) > 0 { // Spark makes a snapshot even if no row goes
			w.use("", "pyarrow as pa")
			action = concat(action, w.comment("python.note.own_snapshot"), w.write(st, "append", atom("pa.Table.from_pylist([], "+st.handle+".schema().as_arrow())")))
		}
		return w.filterNotes(filter), action
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.NotABranch),
	judge: func(st *step) {
		if !st.refusedAs(sandbox.NotABranch) {
			judgeFilter(st)
		}
	},
	advance: func(f *facts, st *step) {
		if len(f.writes) == 0 && !st.Op.Spark {
			return
		}
		if f.mayHaveSeveralFiles() {
			f.noteTwoSnapshots(st)
		}
		f.weigh(st.rowFilter().condition, nil)
		f.noteWrite(st)
	},
	asserts: assertsSnapshot,
}

// weigh notes a delete that the engines may record as different snapshots. An upsert's
// filter is made of its rows.
func (f *facts) weigh(filter condition, rows []sandbox.Row) {
	written := [][]sandbox.Row{rows}
	for _, w := range f.writes {
		written = append(written, w.Rows, []sandbox.Row{w.Set})
	}
	if filter.weighedDifferently(written) {
		f.operations = union(f.operations, deleteSnapshots)
		f.positions = union(f.positions, when(f.mayHaveSeveralFiles(), deleteSnapshots)...)
	}
}

var scanRows = kind{
	code: func(w *writer, st *step) (setup, action block) {
		var args []expr
		filter := st.rowFilter()
		if filter.text != "" {
			args = append(args, w.filter(filter).named("row_filter"))
		}
		if st.Op.Snapshot != nil {
			var id expr
			id, action = w.snapshotID(st)
			args = append(args, id.named("snapshot_id"))
		}
		scan := call("scan = table.scan", args...)
		if !isMain(st.Op.Ref) {
			scan.close += ".use_ref(" + quote(st.Op.Ref) + ")"
		}
		action = concat(action, scan.lines(), w.printRows("found", w.read(st.seen, "scan")))
		if st.countsFiles() {
			action = concat(action, w.print("files_read", "len(scan.plan_files())"))
		}
		if st.Op.With != nil {
			setup = w.comment("python.note.no_metadata_columns")
		}
		return concat(setup, w.filterNotes(filter)), action
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.NoSuchSnapshot, sandbox.NoSuchRef),
	judge: func(st *step) {
		if st.Op.With != nil && st.Refusal != nil {
			st.omit(playgroundRule)
			return
		}
		if st.Op.Snapshot != nil {
			judgePosition(st, st.Op.Snapshot)
		}
		if st.omitted || st.refusedAs(sandbox.NoSuchSnapshot, sandbox.NoSuchRef) {
			return
		}
		judgeFilter(st)
		if st.Refusal != nil {
			return
		}
		if !isMain(st.Op.Ref) && !st.travels() && st.seen.mayHaveOlderSchema(st.Op.Ref) {
			st.doubt(branchSchema)
		}
		st.flag(st.seen.reads...)
		st.inexact = st.seen.reads != nil || st.Op.With != nil
	},
	asserts: assertsNothing,
}

// travels reports whether the op reads with a snapshot's schema instead of today's.
func (st *step) travels() bool {
	ref, _ := st.seen.Ref(st.Op.Ref)
	return st.Op.Snapshot != nil || ref.Kind == sandbox.Tag
}

// fileSchemas returns each schema that a file under the op's filter may have.
func (st *step) fileSchemas() []sandbox.Schema {
	if position := st.Op.Snapshot; st.seen.knows(position) {
		return (&facts{writes: st.seen.writes[:*position]}).fileSchemas()
	}
	return st.seen.fileSchemas()
}

// snapshotSchemas returns each schema that the snapshot which the op travels to may have.
func (st *step) snapshotSchemas() []sandbox.Schema {
	schemas := st.fileSchemas()
	if st.seen.knows(st.Op.Snapshot) {
		return schemas[len(schemas)-1:]
	}
	return schemas
}

// countsFiles reports whether a scan prints how many files it read. It does if it only
// compares the sources of partitions, where both engines skip the same files.
func (st *step) countsFiles() bool {
	if st.seen.Specs == nil || !st.hasFilter() || st.mayFail || st.seen.positions != nil || st.seen.layout != nil {
		return false
	}
	filter, files := st.rowFilter(), st.fileSchemas()
	return filter.parsed && !slices.ContainsFunc(filter.flatten(), func(c condition) bool {
		if c.operands != nil {
			return false
		}
		predatesColumn := func(file sandbox.Schema) bool { return file.IndexOfID(c.field.ID) < 0 }
		return !st.seen.isPartitionSource(c.field) || !operators[c.operator].prunes || slices.ContainsFunc(files, predatesColumn)
	})
}

func judgeFilter(st *step) {
	filter := st.rowFilter()
	if !st.reachesCommit() {
		// PyIceberg must meet the missing column, and before any other fault.
		if missing := st.Refusal.Args["name"]; st.raises == valueError && !filter.failsFirstOn(missing, st.seen.Schema) {
			if st.travels() {
				st.omit(timeTravelFilter)
			} else {
				st.omit(playgroundRule)
			}
		}
		return
	}
	if st.hasFilter() {
		judgePartitions(st)
	}
	if st.seen.ordersNullPartition(filter.condition) {
		st.doubt(nullPartition)
	}
	st.judgeLeaves(filter.leaves())
}

// judgeLeaves finds the conditions on columns that PyIceberg fails to test on some files.
func (st *step) judgeLeaves(leaves []condition) {
	files := st.fileSchemas()
	for _, leaf := range leaves {
		_, today, kept := st.seen.Schema.ByID(leaf.field.ID)
		switch {
		case !kept:
			st.doubt(timeTravelFilter)
		case isUUID(today):
			st.doubt(uuidColumn)
		case isCollection(today), slices.ContainsFunc(files, leaf.lostInside):
			st.doubt(nestedFilter)
		case slices.ContainsFunc(files, func(file sandbox.Schema) bool { return leaf.breaksOn(file, today.Type) }):
			st.meetOlderFiles(promotedFilter)
		case slices.ContainsFunc(files, leaf.readsTimeDefault):
			st.meetOlderFiles(defaultFilter)
		}
	}
}

// meetOlderFiles judges a filter that PyIceberg cannot test on files of an earlier schema.
// A take-home gets round that on main by writing the table's rows again first.
func (st *step) meetOlderFiles(why Difference) {
	changesMain := st.Op.Kind.Writes() && !st.Op.Uncommitted && st.seen == st.now && isMain(st.Op.Branch)
	switch {
	case st.madeNothing() && changesMain:
		st.skip()
	case st.observed != nil && changesMain && !st.namesInnerSnapshot():
		st.rewritesFirst = true
	default:
		st.doubt(why)
	}
}

// lostInside reports whether PyIceberg may not find a nested field in a file.
func (c condition) lostInside(file sandbox.Schema) bool {
	_, _, stored := file.ByID(c.field.ID)
	return !stored && len(c.path) > 1 && c.field.Default != nil
}

// weighedDifferently reports whether the engines may disagree that a file's
// statistics prove that every row matches. Such files go in a snapshot of their
// own, before the one for the files that are rewritten.
func (c condition) weighedDifferently(written [][]sandbox.Row) bool {
	hasOr := c.has(filter.Or)
	comparesText := false
	for _, leaf := range c.leaves() {
		if len(leaf.path) > 1 || leaf.field.Fields != nil {
			return true // only PyIceberg keeps statistics of nested fields
		}
		if mayBeUnknown := !leaf.field.Required || leaf.field.Default != nil; hasOr && mayBeUnknown && leaf.literals != nil {
			return true
		}
		comparesText = comparesText || (leaf.literals != nil && (leaf.field.Type == sandbox.String || leaf.field.Type == sandbox.Binary))
	}
	return comparesText && hasInexactBound(written)
}

// hasInexactBound looks for text that statistics cut short, or that PyIceberg
// takes for a missing bound.
func hasInexactBound(written [][]sandbox.Row) bool {
	const boundLength = 16
	for _, rows := range written {
		for _, row := range rows {
			for _, cell := range row {
				if text, isText := cell.(string); isText && (text == "" || len(text) > boundLength) {
					return true
				}
			}
		}
	}
	return false
}

// readsTimeDefault reports whether PyIceberg would compare a date or timestamp
// default, as an object, with the literal as a number.
func (c condition) readsTimeDefault(file sandbox.Schema) bool {
	isTime := slices.Contains([]sandbox.Type{sandbox.Date, sandbox.Time, sandbox.Timestamp, sandbox.TimestampTZ}, c.field.Type)
	return isTime && c.field.Default != nil && c.literals != nil && file.IndexOfID(c.field.ID) < 0
}

// breaksOn reports whether PyIceberg fails to compare with a file that was
// written before the column was widened.
func (c condition) breaksOn(file sandbox.Schema, today sandbox.Type) bool {
	_, stored, found := file.ByID(c.field.ID)
	if !found || stored.Type == today {
		return false
	}
	_, _, isDecimal := today.Decimal()
	return slices.ContainsFunc(c.literals, func(literal sandbox.Value) bool {
		_, fits := stored.Type.Value(literal)
		return !isDecimal || !fits
	})
}
