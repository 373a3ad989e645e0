package python

import (
	"bufio"
	"io"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

const installCommand = `pip install "pyiceberg[pyarrow,pyiceberg-core,sql-sqlite]==0.11.1"`

var finalPrints = []Print{"schema", "rows"}

// TakeHome is a whole log, and the tables that it left.
type TakeHome struct {
	Entries []sandbox.Entry
	// LastPositions has the LastPosition of each entry's table after it. It may be nil
	// unless NeedsPositions is true.
	LastPositions []int
	// Digests has what Digests returns for each table, by name. With none, the code does
	// not check its tables.
	Digests map[string]map[string]string
}

// Program rebuilds the tables from nothing and prints their schemas and rows. It then
// compares every ref with its digest, and fails if one differs.
type Program struct {
	translate Translate
	blocks    []block // the imports and the catalog, one for each op, and the prints
}

// Program writes the code. It may refuse with CodeTooLong.
func (h TakeHome) Program(t Translate) (Program, error) {
	space := &budget{left: takeHomeBytes}
	program := h.program(t, space)
	if space.full() {
		return Program{}, sandbox.Refuse(CodeTooLong, "limit", sandbox.ByteSize(takeHomeBytes))
	}
	return program, nil
}

// WriteScript writes script.py.
func (p Program) WriteScript(to io.Writer) error {
	header := concat(paragraph("# ", p.translate("python.script.intro")), block{installCommand, "python script.py"}.prefixed("#   "))
	out := bufio.NewWriter(to)
	writeBlocks(out, append([]block{header}, p.blocks...))
	return out.Flush()
}

func (h TakeHome) plan() *plan {
	return Snippet{Entries: h.Entries, Prints: finalPrints}.planWith(h.LastPositions)
}

func (h TakeHome) program(t Translate, space *budget) Program {
	p, w := h.plan(), newWriter(t, nil)
	w.budget = space
	blocks := []block{w.catalog()}
	if table := p.last.Table; table != "" {
		blocks[0] = concat(blocks[0], w.stopIfExists(table))
	}
	blocks[0] = concat(blocks[0], w.declareRemembered(p))
	for _, st := range p.steps {
		blocks = append(blocks, concat(w.explain(st.differences), w.step(st, p)))
	}
	tables := p.points[len(h.Entries)].existing()
	if len(tables) > 1 {
		blocks = append(blocks, w.showTables(tables))
	} else {
		blocks = append(blocks, concat(w.switchTo(p.subject, p.last), w.prints(p)))
	}
	if len(h.Digests) > 0 {
		blocks = append(blocks, w.stopUnlessSame(tables, h.Digests))
	}
	blocks[0] = concat(w.preamble(), block{""}, blocks[0])
	return Program{t, slices.DeleteFunc(blocks, func(b block) bool { return len(b) == 0 })}
}

// stopIfExists keeps a second run from doubling the rows.
func (w *writer) stopIfExists(table string) block {
	return concat(block{"if catalog.table_exists(" + quote(table) + "):"}, w.stop("python.script.already_ran"))
}

// stop is the body of an if that ends the script with a message.
func (w *writer) stop(id string) block {
	// Wrapping with a margin leaves columns for the indentation and the quotes.
	const margin = indent + indent + `" "`
	message := paragraph(margin, w.translate(id))
	for i, line := range message {
		line = strings.TrimPrefix(line, margin)
		if i < len(message)-1 {
			line += " "
		}
		message[i] = indent + indent + quote(line)
	}
	return concat(block{indent + "raise SystemExit("}, message, block{indent + ")"})
}

// ReadmeOf returns the Markdown that says how to open the tables of an unzipped
// warehouse. Their rows are not needed.
func ReadmeOf(states []sandbox.State, t Translate) string {
	tables := make([]*facts, len(states))
	for i, state := range states {
		tables[i] = &facts{Outline: rules.OutlineOf(state), nestedUUID: anyField(state.Schema, holdsUUID), reads: readDifferences(state)}
	}
	w := newWriter(t, nil)
	opening, prints := w.catalog(), w.showTables(tables)
	return join(
		paragraph("", t("python.archive.install")),
		block{"```sh", installCommand, "```"},
		paragraph("", t("python.archive.open")),
		block{"```python\n" + join(w.preamble(), opening, prints) + "```"},
	) + "\n" + sparkReadme(states, t)
}

// readDifferences says how PyIceberg may misread a table that the playground wrote.
func readDifferences(state sandbox.State) []Difference {
	hasEqualityDeletes := slices.ContainsFunc(state.Snapshots, func(s sandbox.Snapshot) bool { return s.EqualityDeletes > 0 })
	return append(when(anyField(state.Schema, isCollectionOfNested), nullCollection), when(hasEqualityDeletes, equalityDeletes)...)
}
