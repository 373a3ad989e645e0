package python

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// tableFacts has the facts of each table that a log has had up to one point. A dropped
// table's have no name.
type tableFacts map[rules.TableID]*facts

// of returns empty facts for a table that has not been created.
func (t tableFacts) of(id rules.TableID) *facts { return cmp.Or(t[id], &facts{}) }

// with returns the tables after a step has left one of them with these facts.
func (t tableFacts) with(id rules.TableID, next facts) tableFacts {
	if id == 0 {
		return t
	}
	after := tableFacts{}
	maps.Copy(after, t)
	after[id] = &next
	for other, f := range t {
		if t[id] == nil && f.createdAs == next.createdAs {
			shared := *f
			shared.disk, next.disk = union(f.disk, sharedFolder), union(next.disk, sharedFolder)
			after[other] = &shared
		}
	}
	return after
}

// hadName reports whether some table was created with that name.
func (t tableFacts) hadName(name string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(t)), func(f *facts) bool { return f.createdAs == name })
}

// hasName reports whether some table has that name now.
func (t tableFacts) hasName(name string) bool {
	return slices.ContainsFunc(t.existing(), func(f *facts) bool { return f.Table == name })
}

// existing returns the tables that have not been dropped, by name.
func (t tableFacts) existing() []*facts {
	all := slices.SortedFunc(maps.Values(t), func(a, b *facts) int { return strings.Compare(a.Table, b.Table) })
	return slices.DeleteFunc(all, func(f *facts) bool { return f.Table == "" })
}

// namesNoTable reports whether the step needs a table and has none: its name is unknown,
// or was left out among several.
func (st *step) namesNoTable() bool { return st.table == 0 && st.Op.Kind.NamesTable() }

// judgeMissingTable lets the code look for a table that is not there, as a student's would.
func (st *step) judgeMissingTable() {
	if st.refusedAs(sandbox.NoTable, sandbox.NoSuchTable) && !st.Refusal.Recorded() && plainName(st.Op.Table) {
		st.raises = "NoSuchTableError"
		return
	}
	st.omit(playgroundRule)
}

// plainName reports whether a name has a namespace and a table, as PyIceberg requires.
func plainName(table string) bool {
	namespace, own, _ := strings.Cut(table, ".")
	return strings.TrimSpace(namespace) != "" && own != "" && !strings.Contains(own, ".")
}

// switchTo puts a table in the variable that every op and print uses, unless it is there.
func (w *writer) switchTo(id rules.TableID, f *facts) block {
	if w.loaded == id || f.Table == "" {
		return nil
	}
	w.loaded = id
	return loadTable(mainHandle, f.Table)
}

// showTables prints each table's schema and rows and, if there are several, its name.
func (w *writer) showTables(tables []*facts) (lines block) {
	for i, f := range tables {
		p := &plan{last: f}
		p.choosePrinters(slices.Concat([]Print{"table"}[:min(1, len(tables)-1)], finalPrints))
		if i > 0 {
			lines = append(lines, "")
		}
		lines = concat(lines, loadTable(mainHandle, f.Table), w.prints(p))
	}
	return lines
}
