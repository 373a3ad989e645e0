package python

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
)

const installCommand = `pip install "pyiceberg[pyarrow,pyiceberg-core,sql-sqlite]==0.11.1"`

var finalPrints = []Print{"schema", "rows"}

// TakeHome is a whole log, and the table that it left, with all its rows.
type TakeHome struct {
	Entries []sandbox.Entry
	State   sandbox.State
}

// Script returns script.py, which rebuilds the table from nothing and prints its
// schema and rows. It then compares them with the state's, and fails if they differ.
func (h TakeHome) Script(t Translate) string {
	header := concat(paragraph("# ", t("python.script.intro")), block{installCommand, "python script.py"}.prefixed("#   "))
	return join(append([]block{header}, h.rebuild(t)...)...)
}

// rebuild returns the imports and the catalog, a block for each op, and the prints.
func (h TakeHome) rebuild(t Translate) []block {
	p, w := Snippet{Entries: h.Entries, Prints: finalPrints}.plan(), newWriter(t, nil)
	blocks := []block{w.catalog()}
	if table := p.end().Table; table != "" {
		blocks[0] = concat(blocks[0], w.stopIfExists(table))
	}
	for _, st := range p.steps {
		blocks = append(blocks, concat(w.explain(st.differences), w.step(st, p)))
	}
	blocks = append(blocks, w.prints(p))
	if h.State.Table != "" {
		blocks = append(blocks, w.stopUnlessSame(p.end(), h.State))
	}
	blocks[0] = concat(w.preamble(), block{""}, blocks[0])
	return slices.DeleteFunc(blocks, func(b block) bool { return len(b) == 0 })
}

// stopIfExists keeps a second run from doubling the rows.
func (w *writer) stopIfExists(table string) block {
	return concat(block{"if catalog.table_exists(" + quote(table) + "):"}, w.stop("python.script.already_ran"))
}

// stopUnlessSame follows the final prints. It compares a hash of the schema and
// the rows, so that the script does not hold every row twice.
func (w *writer) stopUnlessSame(p *prediction, state sandbox.State) block {
	printed := strings.Join(append([]string{schemaText(state.Schema)}, rowLines(state.Schema, state.Rows)...), "\n")
	return concat(w.comment("python.script.check"), block{
		"rows = " + w.read(p, "table.scan()").flat() + ".to_pylist()",
		"rows = " + w.use("json", "loads") + "(" + w.use("json", "dumps") + "(rows, default=str))",
		"lines = [str(table.schema()), *sorted(map(str, rows))]",
		"digest = " + w.use("hashlib", "sha256") + `("\n".join(lines).encode()).hexdigest()`,
		fmt.Sprintf(`if digest[:32] != "%.16x":`, sha256.Sum256([]byte(printed))),
	}, w.stop("python.script.other_table"))
}

// rowLines returns each row as Python prints its dict after a trip through JSON, sorted.
func rowLines(schema sandbox.Schema, rows [][]sandbox.Value) []string {
	lines, pairs := make([]string, len(rows)), make([]string, len(schema))
	for i, row := range rows {
		for j, field := range schema {
			pairs[j] = repr(sandbox.String, field.Name) + ": " + asPlain.write(field, row[j])
		}
		lines[i] = "{" + strings.Join(pairs, ", ") + "}"
	}
	slices.Sort(lines)
	return lines
}

// stop is the body of an if that ends the script with a message.
func (w *writer) stop(id string) block {
	// Wrapping with a margin leaves room for the indentation and the quotes.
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

// ReadmeOf returns the Markdown that says how to open the unzipped warehouse of a
// state in PyIceberg. The state's rows are not needed.
func ReadmeOf(state sandbox.State, t Translate) string {
	end := prediction{Outline: state.Outline(), nestedUUID: anyField(state.Schema, holdsUUID), reads: readDifferences(state)}
	p, w := &plan{predictions: []prediction{end}}, newWriter(t, nil)
	p.choosePrinters(finalPrints)
	opening, prints := concat(w.catalog(), w.loading(p)), w.prints(p)
	return join(
		paragraph("", t("python.archive.install")),
		block{"```sh", installCommand, "```"},
		paragraph("", t("python.archive.open")),
		block{"```python\n" + join(w.preamble(), opening, prints) + "```"},
	)
}

// readDifferences says how PyIceberg may misread a table that the playground wrote.
func readDifferences(state sandbox.State) []Difference {
	return when(anyField(state.Schema, isCollectionOfNested), nullCollection)
}
