package python

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// writer writes one script's blocks, and remembers what they need imported.
type writer struct {
	translate      Translate
	snapshotNames  map[int]string
	imports        map[string][]string // names by module; "" holds whole modules
	helpers        map[string]string   // sources by name
	readsFiles     bool                // a lesson's large CSV is read, not pasted
	declaredSchema block               // arrow_schema, as it was last declared
	loaded         rules.TableID       // the table in the variable table
	budget         *budget
}

func newWriter(t Translate, snapshotNames map[int]string) *writer {
	return &writer{translate: t, snapshotNames: snapshotNames, imports: map[string][]string{}, helpers: map[string]string{}}
}

func (w *writer) use(module, name string) string {
	if !slices.Contains(w.imports[module], name) {
		w.imports[module] = append(w.imports[module], name)
	}
	return name
}

func (w *writer) importBlock() block {
	var standard, installed block
	for _, module := range slices.Sorted(maps.Keys(w.imports)) {
		names := slices.Sorted(slices.Values(w.imports[module]))
		lines := block{"from " + module + " import " + strings.Join(names, ", ")}
		if module == "" {
			lines = block(names).prefixed("import ")
		} else if !fits(lines[0]) {
			lines = concat(block{"from " + module + " import ("}, fill(indent, indent, names, ","), block{")"})
		}
		if module == "" || strings.HasPrefix(module, "pyiceberg") {
			installed = concat(installed, lines)
		} else {
			standard = concat(standard, lines)
		}
	}
	if standard != nil {
		standard = append(standard, "")
	}
	return concat(standard, installed)
}

func (w *writer) comment(id string) block { return paragraph("# ", w.translate(id)) }

// label returns, as a literal, the words that introduce something printed.
func (w *writer) label(name string) expr { return atom(quote(w.translate(labelPrefix + name))) }

func (w *writer) explain(differences []Difference) block {
	var lines block
	for _, d := range differences {
		lines = concat(lines, w.comment(d.MessageID()))
	}
	return lines
}

func (w *writer) neverCommitted() block { return w.comment("python.note.never_committed") }

func (w *writer) catalog() block {
	return call("catalog = "+w.use("pyiceberg.catalog", "load_catalog"),
		atoms(`"kiosko"`, `type="sql"`, `uri="sqlite:///kiosko_catalog.db"`, `warehouse="kiosko_warehouse"`)...).lines()
}

func loadTable(variable, table string) block {
	return call(variable+" = catalog.load_table", atom(quote(table))).lines()
}

// loading gets from the catalog to where the snippet starts.
func (w *writer) loading(p *plan) block {
	first, tables := p.subject, p.points[p.start]
	if len(p.steps) > 0 && !p.comparison.files {
		first = p.steps[0].table
	}
	return concat(w.switchTo(first, tables.of(first)), w.handles(p, tables, func(base int) bool { return base < p.start }))
}

// handles loads the other writers whose base is due.
func (w *writer) handles(p *plan, tables tableFacts, due func(base int) bool) block {
	var lines block
	for _, st := range p.steps {
		if st.handle == mainHandle || !st.runs() || !due(*st.Op.Base) {
			continue
		}
		now := tables.of(st.table)
		// This process was not there to load it, so it is taken back in time.
		behind := now.commits - st.seen.commits
		if behind == 0 {
			lines = concat(lines, block{""}, w.comment("python.note.other_writer"), loadTable(st.handle, now.Table))
			continue
		}
		lines = concat(lines, block{""}, w.comment("python.note.earlier_writer"), loadTable(st.handle, now.Table), block{
			fmt.Sprintf("earlier = %s.metadata.metadata_log[-%d].metadata_file", st.handle, min(behind, metadataLogLength)),
			"version = " + w.use("pyiceberg.table", "StaticTable") + ".from_metadata(earlier)",
			st.handle + ".metadata = version.metadata",
		})
	}
	return lines
}

func (st *step) runs() bool {
	// With no table or no handle of its own, the op would land on another.
	lost := st.noHandle || (st.namesNoTable() && st.Op.Table == "")
	return !st.omitted || (st.hidden && st.Refusal != nil && !lost)
}

func (w *writer) step(st *step, p *plan) block {
	lines := concat(w.switchTo(st.table, st.now), w.op(st))
	if st.Op.Kind == sandbox.CreateTable && st.table != 0 {
		w.loaded = st.table
	}
	return concat(lines, w.handles(p, p.points[st.at+1], func(base int) bool { return base == st.at }))
}

func (w *writer) op(st *step) block {
	k, known := kinds[st.Op.Kind]
	if !known {
		return nil
	}
	if st.namesNoTable() && st.runs() {
		k.code = func(*writer, *step) (setup, action block) { return nil, loadTable(mainHandle, st.Op.Table) }
	}
	if st.idle {
		return paragraph("# ", string(st.Op.Kind)+": "+w.translate("python.note.idle"))
	}
	if !st.runs() {
		scratch := newWriter(w.translate, w.snapshotNames) // whose imports are not needed
		scratch.budget = w.budget
		setup, action := k.code(scratch, st)
		return concat(setup, action).prefixed("# ")
	}
	setup, action := k.code(w, st)
	if st.rewritesFirst {
		action = concat(w.comment("python.note.rewrite_first"), w.rewrite(st), action)
	}
	action = concat(action, st.remember())
	if st.Refusal != nil || st.mayFail || st.hidden {
		report := w.print("refused", "type(error).__name__")
		action = concat(block{"try:"}, action.prefixed(indent), block{"except Exception as error:"}, report.prefixed(indent))
	}
	if st.handle != mainHandle {
		action = append(action, "table.refresh()")
	}
	return concat(setup, action)
}

// shownDifferences leaves out those that would tell whether a hidden op is refused.
func (st *step) shownDifferences() []Difference {
	if st.hidden && st.runs() {
		return st.flagsAmong(afterV3, afterDifference)
	}
	return st.differences
}
