package python

import (
	"slices"

	"tempano/sandbox"
)

var deleteRows = kind{
	code: func(w *writer, st *step) (setup, action block) {
		filter := st.rowFilter()
		return w.filterNotes(filter), w.write(st, "delete", w.filter(filter))
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.NotABranch),
	judge: func(st *step) {
		if !st.refusedAs(sandbox.NotABranch) {
			judgeFilter(st)
		}
	},
	advance: func(p *prediction, st *step) { p.deleteRows(st, st.rowFilter().condition) },
	asserts: assertsSnapshot,
}

func (p *prediction) deleteRows(st *step, filter condition) {
	files := p.head(st.Op.Branch).files
	if len(files) == 0 {
		return
	}
	if len(files) > 1 {
		p.noteTwoSnapshots(st)
	}
	p.weigh(st, filter)
	// What is kept of an old file is written again, with today's schema and spec.
	if len(files) == 1 && len(p.Spec().Fields) == 0 {
		p.mayRecord(st)
	} else {
		p.mayRecord(st, p.Schema)
	}
}

// weigh notes a delete that the engines may record as different snapshots.
func (p *prediction) weigh(st *step, filter condition) {
	if filter.weighedDifferently(p.written) {
		p.operations = union(p.operations, deleteSnapshots)
		p.positions = union(p.positions, when(len(p.head(st.Op.Branch).files) > 1, deleteSnapshots)...)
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
		return w.filterNotes(filter), action
	},
	raises: valueErrors(sandbox.NoSuchColumn, sandbox.NoSuchSnapshot, sandbox.NoSuchRef),
	judge: func(st *step) {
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
		if !isMain(st.Op.Ref) && !st.travels() && !st.target().hasSchema(st.seen.Schema) {
			st.doubt(branchSchema)
		}
		st.flag(st.seen.reads...)
		st.inexact = st.seen.reads != nil
	},
	asserts: assertsNothing,
}

// travels reports whether the op reads with a snapshot's schema instead of today's.
func (st *step) travels() bool {
	ref, _ := st.seen.Ref(st.Op.Ref)
	return st.Op.Snapshot != nil || ref.Kind == sandbox.Tag
}

// target returns the snapshot that the op's filter runs on.
func (st *step) target() snapshot {
	if st.Op.Snapshot != nil {
		return st.seen.at(st.Op.Snapshot, st)
	}
	return st.seen.head(st.Op.Ref + st.Op.Branch)
}

// countsFiles reports whether a scan prints how many files it read. It does if it only
// compares the sources of partitions, where both engines skip the same files.
func (st *step) countsFiles() bool {
	if st.seen.Specs == nil || !st.hasFilter() || st.mayFail || st.seen.positions != nil {
		return false
	}
	filter, files := st.rowFilter(), st.target().files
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
	if st.Refusal != nil {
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
	st.judgeLeaves(filter.leaves(), st.target().files)
}

// judgeLeaves finds the conditions on columns that PyIceberg fails to test on some files.
func (st *step) judgeLeaves(leaves []condition, files []sandbox.Schema) {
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
			st.doubt(promotedFilter)
		case slices.ContainsFunc(files, leaf.readsTimeDefault):
			st.doubt(defaultFilter)
		}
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
	hasOr := c.has(sandbox.Or)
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
