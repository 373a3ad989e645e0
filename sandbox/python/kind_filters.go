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
	raises:        valueErrors(sandbox.NoSuchColumn),
	judge:         judgeFilter,
	movesSnapshot: true,
	advance: func(p *prediction, st *step) {
		files := p.current.files
		if len(files) == 0 {
			return
		}
		p.historyDiffers = p.historyDiffers || len(files) > 1
		if st.rowFilter().weighedDifferently(p.written) {
			p.operationsDiffer = true
			p.positionsDiffer = p.positionsDiffer || len(files) > 1
		}
		p.doubts++
		p.record(st, files...)
	},
}

var scanRows = kind{
	code: func(w *writer, st *step) (setup, action block) {
		var args []expr
		filter := st.rowFilter()
		if filter.text != "" {
			args = append(args, w.filter(filter).named("row_filter"))
		}
		if st.Op.Snapshot != nil {
			var variable string
			variable, action = w.snapshotID(st)
			args = append(args, atom("snapshot_id="+variable))
		}
		return w.filterNotes(filter), concat(action, call("scan = table.scan", args...).lines(), w.printRows("found", "scan"))
	},
	raises: map[sandbox.Code]string{sandbox.NoSuchColumn: valueError, sandbox.NoSuchSnapshot: "IndexError"},
	judge: func(st *step) {
		judgePosition(st)
		if !st.omitted && !st.refusedAs(sandbox.NoSuchSnapshot) {
			judgeFilter(st)
		}
	},
}

func judgeFilter(st *step) {
	filter := st.rowFilter()
	if st.Refusal != nil {
		// PyIceberg must meet the missing column, and before any other fault.
		if missing := st.Refusal.Args["name"]; st.raises == valueError && !filter.failsFirstOn(missing, st.seen.Schema) {
			if st.Op.Snapshot != nil {
				st.omit(timeTravelFilter)
			} else {
				st.omit(playgroundRule)
			}
		}
		return
	}
	files := st.seen.current.files
	if st.Op.Snapshot != nil {
		files = filesOf(st.seen.candidates(st.Op.Snapshot))
	}
	for _, leaf := range filter.leaves() {
		today := st.seen.Schema.IndexOfID(leaf.field.ID)
		if today < 0 {
			st.doubt(timeTravelFilter)
		} else if slices.ContainsFunc(files, func(file sandbox.Schema) bool { return leaf.breaksOn(file, st.seen.Schema[today].Type) }) {
			st.doubt(promotedFilter)
		} else if slices.ContainsFunc(files, leaf.readsTimeDefault) {
			st.doubt(defaultFilter)
		}
	}
}

// weighedDifferently reports whether the engines may disagree that a file's
// statistics prove that every row matches. Such files go in a snapshot of their
// own, before the one for the files that are rewritten.
func (c condition) weighedDifferently(written [][]sandbox.Row) bool {
	hasOr := slices.ContainsFunc(c.flatten(), func(node condition) bool { return node.operator == sandbox.Or })
	comparesText := false
	for _, leaf := range c.leaves() {
		if mayBeUnknown := !leaf.field.Required || leaf.field.Default != nil; hasOr && mayBeUnknown && leaf.literals != nil {
			return true
		}
		comparesText = comparesText || (leaf.literals != nil && leaf.field.Type == sandbox.String)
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
	isTime := c.field.Type == sandbox.Date || c.field.Type == sandbox.Timestamp
	return isTime && c.field.Default != nil && c.literals != nil && file.IndexOfID(c.field.ID) < 0
}

// breaksOn reports whether PyIceberg fails to compare with a file that was
// written before the column was widened.
func (c condition) breaksOn(file sandbox.Schema, today sandbox.Type) bool {
	i := file.IndexOfID(c.field.ID)
	if i < 0 || file[i].Type == today {
		return false
	}
	_, _, isDecimal := today.Decimal()
	return slices.ContainsFunc(c.literals, func(literal sandbox.Value) bool {
		_, fits := file[i].Type.Value(literal)
		return !isDecimal || !fits
	})
}
