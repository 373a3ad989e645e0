package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// NewColumn is a column for a header that the table lacks.
type NewColumn struct {
	// Column is what the cells were read for: Proposed, with the student's changes.
	sandbox.Column
	// Proposed is what the header and the cells suggest. Its name identifies the
	// column from one reading of a file to the next.
	Proposed sandbox.Column
	// Example is the column's first cell as it is written, shortened.
	Example string
}

// Changes are a student's corrections to proposed columns, by their proposed
// names. An empty name or type keeps the proposed one.
type Changes map[string]sandbox.Column

// Propose is Parse for a file with headers that the schema lacks, or for a new
// table if the schema is nil. It proposes an optional column for each, and reads the
// rows for them. Once it has found the columns it returns them as Sheet.New, even
// with a refusal, which another name or type may settle.
func Propose(data []byte, schema sandbox.Schema, changes Changes, options Options, limits sandbox.Limits) (Sheet, *sandbox.Refusal) {
	text, refusal := decode(data, options.Encoding)
	if refusal != nil {
		return Sheet{}, refusal
	}
	p := proposal{schema: schema, changes: changes, limits: limits}
	if refusal := p.findColumns(text, options); refusal != nil {
		return Sheet{}, refusal
	}
	records, refusal := p.body(limits)
	if refusal != nil {
		return Sheet{}, refusal
	}
	p.proposeTypes(records)
	if refusal := p.checkIsNotData(); refusal != nil && schema == nil {
		return Sheet{}, refusal
	}
	if refusal := p.applyChanges(); refusal != nil {
		return Sheet{New: p.added}, refusal
	}
	parsed, refusal := p.read(records)
	parsed.New = p.added
	return parsed, refusal
}

type proposal struct {
	*header
	schema  sandbox.Schema
	changes Changes
	limits  sandbox.Limits
	added   []NewColumn
	// addedAt holds the column that reads each of added.
	addedAt []*column
}

// findColumns gives every position of the header a column of the table, or a new one of text.
func (p *proposal) findColumns(text string, options Options) (refusal *sandbox.Refusal) {
	names := newNames(p.schema)
	if p.schema == nil {
		p.header, refusal = guessHeader(text, options, p.limits.Columns)
	} else {
		p.header, refusal = names.findHeader(text, options)
	}
	if refusal != nil {
		return refusal
	}
	for _, c := range p.cellsWithUnnamed() {
		field, known := names.find(c.text)
		if !known {
			if len(p.schema)+len(p.added) >= p.limits.Columns {
				return sandbox.Refuse(sandbox.TooManyColumns, "limit", p.limits.Columns)
			}
			field = sandbox.Field{Name: p.freeName(c), Type: sandbox.String}
		}
		if refusal := p.add(field, c.position); refusal != nil {
			return refusal
		}
		if !known {
			p.added = append(p.added, NewColumn{Proposed: sandbox.Column{Name: field.Name}})
			p.addedAt = append(p.addedAt, p.at[c.position])
		}
	}
	return p.checkRequired(p.schema)
}

// cellsWithUnnamed returns the header's cells, after a blank one if the first
// column has data and no name, as pandas and R write their index.
func (p *proposal) cellsWithUnnamed() []cell {
	rows := p.below
	if first, ok := rows.next(); ok && first.cells[0].position == 0 && p.cells[0].position == 1 {
		return slices.Concat([]cell{{}}, p.cells)
	}
	return p.cells
}

var dots = regexp.MustCompile(` ?\.+ ?`)

// freeName makes a header fit to name a column: on one line, with no dot, within
// the limit, and unlike every other.
func (p *proposal) freeName(c cell) string {
	words := strings.Join(strings.FieldsFunc(c.text, isPadding), " ")
	base := []rune(cmp.Or(dots.ReplaceAllString(strings.Trim(words, ". "), "_"), unnamed(c.position)))
	for n, suffix := 2, ""; ; n++ {
		name := string(base[:min(len(base), max(p.limits.NameLength-len(suffix), 0))]) + suffix
		if !p.has(name) && p.schema.Index(name) < 0 {
			return name
		}
		suffix = "_" + strconv.Itoa(n)
	}
}

// proposeTypes gives each new column the type that its cells suggest.
func (p *proposal) proposeTypes(records []record) {
	var texts []string
	var rows []int
	for i, c := range p.addedAt {
		texts, rows = texts[:0], rows[:0]
		for _, r := range records {
			if text := r.textAt(c.position); text != "" {
				texts, rows = append(texts, text), append(rows, r.number)
			}
		}
		added := &p.added[i]
		change := p.changes[added.Proposed.Name]
		added.Name = cmp.Or(change.Name, added.Proposed.Name)
		// An answer about a column outlasts a change of its name.
		options := p.options.of(added.Proposed.Name).of(added.Name)
		inferred := inferType(texts, options)
		added.Proposed.Type, added.Type = inferred.of, cmp.Or(change.Type, inferred.of)
		if len(texts) > 0 {
			added.Example = sandbox.Clip(texts[0], exampleLength)
		}
		*c = *newColumn(sandbox.Field{Name: added.Name, Type: inferred.of}, c.position, options)
		if inferred.note != "" && added.Type == sandbox.String {
			c.note(inferred.note, rows[inferred.culprit], texts[inferred.culprit], nil)
		}
	}
}

// applyChanges has the new columns read as the types that were chosen, if a table
// would take such columns.
func (p *proposal) applyChanges() *sandbox.Refusal {
	table := rules.Outline{Table: "any.table", FormatVersion: 2, Schema: p.schema}
	for i, c := range p.addedAt {
		var refusal *sandbox.Refusal
		table, refusal = table.Apply(p.added[i].Op(), p.limits)
		if refusal != nil {
			return refusal
		}
		notes := c.notes
		*c = *newColumn(table.Schema[len(table.Schema)-1], c.position, c.options)
		c.notes, p.added[i].Type = notes, c.field.Type
	}
	return nil
}

// Op returns the op that adds the column to a table.
func (c NewColumn) Op() sandbox.Op {
	return sandbox.Op{Kind: sandbox.AddColumn, Name: c.Name, Type: c.Type}
}
