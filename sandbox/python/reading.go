package python

import (
	"slices"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// Reading returns a script that shows what the ops left in an unzipped warehouse.zip, if
// they wrote files that PyIceberg cannot write. Otherwise it returns "".
func (s Snippet) Reading(t Translate) string {
	p, w := s.plan(), newWriter(t, nil)
	flagged := func(wanted ...Difference) bool {
		return slices.ContainsFunc(p.steps, func(st *step) bool { return st.table == p.subject && len(st.flagsAmong(slices.Clone(wanted)...)) > 0 })
	}
	var lines block
	switch {
	case p.last.Table == "":
		return ""
	case flagged(equalityDeletes), flagged(noMergeOnRead) && s.holdsEqualityDeletes(p):
		w.use("", "pyarrow.parquet as pq")
		lines = concat(w.comment("python.note.read_keys"), block{
			"for file in table.inspect.delete_files().to_pylist():",
			indent + `if file["content"] == 2:`,
			indent + indent + `print(pq.read_table(file["file_path"]).to_pylist())`,
		})
	case flagged(noMergeOnRead):
		lines = block{
			"for file in table.inspect.delete_files().to_pylist():",
			indent + `print(file["file_format"], file["record_count"])`,
			"print(table.scan().to_arrow().num_rows)",
		}
	case flagged(fileLayout) && flagged(noCompaction):
		lines = block{"for file in table.inspect.data_files().to_pylist():", indent + `print(file["record_count"], file["file_size_in_bytes"])`}
		if last := p.steps[len(p.steps)-1]; last.Op.Kind == sandbox.Scan && last.hasFilter() && last.Refusal == nil && last.table == p.subject {
			lines = concat(lines, call("scan = table.scan", w.filter(last.rowFilter())).lines(), w.print("files_read", "len(scan.plan_files())"))
		}
	default:
		return ""
	}
	opening := concat(w.catalog(), loadTable(mainHandle, p.last.Table))
	return join(w.preamble(), opening, lines)
}

// holdsEqualityDeletes reports whether the subject has had any since it was last compacted whole.
func (s Snippet) holdsEqualityDeletes(p *plan) (holds bool) {
	entries := slices.Concat(s.History, s.Entries)
	lineage := rules.Follow(entries)
	for at, entry := range entries {
		if op := entry.Op; entry.Refusal == nil && !op.Uncommitted && lineage.Of(at) == p.subject {
			compacts := op.Kind == sandbox.Compact && op.Where == "" && (op.Strategy == "" || op.Options[sandbox.RewriteAllOption] == "true")
			holds = op.Equality || (holds && !compacts)
		}
	}
	return holds
}
