package python

import (
	"slices"

	"tempano/sandbox"
)

// comparison is the proof that a snippet gives of what its ops did to the data:
// it prints the data files and the history's length from before and after them.
type comparison struct{ files, history bool }

// compare decides what is compared. It does not depend on whether the ops change
// any file, so the code gives no prediction away.
func (p *plan) compare(prints []Print) comparison {
	writes := slices.ContainsFunc(p.steps, func(st *step) bool { return st.table == p.subject && st.Op.Kind.Writes() })
	if len(prints) == 0 || !writes || len(p.points[p.start].of(p.subject).writes) == 0 {
		return comparison{}
	}
	return comparison{files: p.last.layout == nil, history: historyDifferences(p.last) == nil}
}

// replaces reports whether the comparison already shows what a print would.
func (c comparison) replaces(name Print) bool {
	return (c.files && name == "data_files") || (c.history && name == "history")
}

func (c comparison) before(p *facts) block {
	var lines block
	if c.files {
		lines = listDataFiles("files_before", p)
	}
	if c.history {
		lines = append(lines, "history_before = len(table.history())")
	}
	return lines
}

func (c comparison) after(w *writer, p *facts) block {
	var lines block
	if c.files {
		lines = concat(
			listDataFiles("files_after", p),
			call(w.define(showFiles), w.label("files_before"), atom("files_before")).lines(),
			call(w.define(showFiles), w.label("files_after"), atom("files_after")).lines(),
			w.print("same_files", "set(files_before) == set(files_after)"))
	}
	if c.history {
		lines = concat(lines, w.print("history_before", "history_before"), w.print("history_after", "len(table.history())"))
	}
	return lines
}

func (c comparison) output(out *console, before, after sandbox.State) {
	if c.files {
		old, current := before.LiveData(), after.LiveData()
		out.files("files_before", old)
		out.files("files_after", current)
		out.value("same_files", boolean(slices.EqualFunc(old, current, func(a, b sandbox.File) bool { return a.Path == b.Path })))
	}
	if c.history {
		out.value("history_before", before.History)
		out.value("history_after", after.History)
	}
}

// listDataFiles puts the paths of the live data files in a variable.
func listDataFiles(variable string, p *facts) block {
	if p.canInspectFiles() {
		return block{variable + ` = table.inspect.files()["file_path"].to_pylist()`}
	}
	return block{"tasks = table.scan().plan_files()", variable + " = [task.file.file_path for task in tasks]"}
}

// canInspectFiles is false where inspect.files() may fail: on a snapshot with no
// files, on partitions, on some types, or on the bounds of a column that was since widened.
func (f *facts) canInspectFiles() bool {
	if f.mainSchema == nil || f.doubts > 0 || f.Specs != nil || anyField(f.Schema, isUUID) {
		return false
	}
	for _, file := range f.fileSchemas() {
		for _, field := range file {
			if i := f.Schema.IndexOfID(field.ID); i >= 0 && f.Schema[i].Type != field.Type {
				return false
			}
		}
	}
	return true
}
