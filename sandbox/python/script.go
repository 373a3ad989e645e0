package python

import (
	"slices"
	"strings"

	"tempano/sandbox"
)

const installCommand = `pip install "pyiceberg[pyarrow,sql-sqlite]==0.11.1"`

var finalPrints = []Print{"schema", "rows"}

// Script returns script.py, which rebuilds the table from nothing and prints
// its schema and rows.
func Script(entries []sandbox.Entry, t Translate) string {
	header := concat(paragraph("# ", t("python.script.intro")), block{installCommand, "python script.py"}.prefixed("#   "))
	return join(append([]block{header}, rebuild(entries, t)...)...)
}

// rebuild returns the imports and the catalog, a block for each op, and the prints.
func rebuild(entries []sandbox.Entry, t Translate) []block {
	p, w := Snippet{Entries: entries, Prints: finalPrints}.plan(), newWriter(t, nil)
	blocks := []block{w.opening(p)}
	if table := p.end().Table; table != "" {
		blocks[0] = concat(blocks[0], w.stopIfExists(table))
	}
	for _, st := range p.steps {
		blocks = append(blocks, w.step(st, p))
	}
	blocks = append(blocks, w.prints(p))
	blocks[0] = concat(w.importBlock(), block{""}, blocks[0])
	return slices.DeleteFunc(blocks, func(b block) bool { return len(b) == 0 })
}

// stopIfExists keeps a second run from doubling the rows.
func (w *writer) stopIfExists(table string) block {
	// Wrapping with a margin leaves room for the indentation and the quotes.
	const margin = indent + indent + `" "`
	message := paragraph(margin, w.translate("python.script.already_ran"))
	for i, line := range message {
		if line = strings.TrimPrefix(line, margin); i < len(message)-1 {
			line += " "
		}
		message[i] = indent + indent + quote(line)
	}
	return concat(block{"if catalog.table_exists(" + quote(table) + "):", indent + "raise SystemExit("}, message, block{indent + ")"})
}

// ArchiveReadme returns the Markdown that says how to open an unzipped
// warehouse in PyIceberg. The table is empty if the warehouse has none.
func ArchiveReadme(table string, t Translate) string {
	p, w := &plan{pasts: []past{{Outline: sandbox.Outline{Table: table}}}}, newWriter(t, nil)
	p.choosePrinters(finalPrints)
	opening, prints := w.opening(p), w.prints(p)
	return join(
		paragraph("", t("python.archive.install")),
		block{"```sh", installCommand, "```"},
		paragraph("", t("python.archive.open")),
		block{"```python\n" + join(w.importBlock(), opening, prints) + "```"},
	)
}
