package sheet

import (
	"cmp"
	"encoding/json"
	"strings"

	"tempano/sandbox"
)

// column gathers the cells under one header.
type column struct {
	field    sandbox.Field
	position int
	keyBytes int64 // what the name adds to each cell in a log
	options  Options
	notation *notation // nil for a type that is written in one way
	entries  []entry   // those that wait for settle
	clues    clues
	notes    []Note
	known    map[string]readings // of the first different cells
	// priced is the first cell with a currency sign.
	priced *entry
}

// entry is a cell and what it may mean.
type entry struct {
	row  int
	text string
	readings
	into sandbox.Row
}

// readings holds what a cell means in each of a notation's two styles.
type readings struct {
	wellFormed [2]bool
	values     [2]sandbox.Value // nil where the column's type cannot hold it
}

func (r readings) fits() bool { return r.values != [2]sandbox.Value{} }

func (r readings) isWellFormed() bool { return r.wellFormed[0] || r.wellFormed[1] }

var booleans = map[string]sandbox.Value{
	"sí": true, "si": true, "verdadero": true, "true": true, "yes": true, "1": true,
	"no": false, "falso": false, "false": false, "0": false,
}

// straightQuotes undoes what a phone's keyboard does to JSON.
var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

func newColumn(field sandbox.Field, position int, options Options) *column {
	key, _ := json.Marshal(field.Name) // any string can be written
	return &column{
		field: field, position: position, options: options, keyBytes: int64(len(key) + len(":,")),
		notation: twoStyled[field.Type.Notation()], known: map[string]readings{},
	}
}

func needsValue(field sandbox.Field) bool { return field.Required && field.Default == nil }

// convert reads every cell before it settles any, because the last row may show
// how the first one is written.
func convert(records []record, columns []*column, delimiter byte) ([]sandbox.Row, *sandbox.Refusal) {
	rows := make([]sandbox.Row, len(records))
	for i, r := range records {
		rows[i] = make(sandbox.Row, len(r.cells))
		if refusal := gather(r, columns, rows[i]); refusal != nil {
			return nil, refusal
		}
	}
	for _, c := range columns {
		if refusal := c.settle(columns, delimiter); refusal != nil {
			return nil, refusal
		}
	}
	return rows, nil
}

// gather hands a record's cells to their columns.
func gather(r record, columns []*column, into sandbox.Row) *sandbox.Refusal {
	cells := r.cells
	for _, c := range columns {
		if len(cells) > 0 && cells[0].position == c.position {
			if refusal := c.add(r.number, cells[0].text, into); refusal != nil {
				return refusal
			}
			cells = cells[1:]
		} else if needsValue(c.field) {
			return sandbox.Refuse(sandbox.MissingRequired, "row", r.number, "name", c.field.Name)
		}
	}
	return nil
}

// mayRead reports whether a cell fits the column, or would once a question is answered.
func (c *column) mayRead(text string) bool { return c.read(text, c.options.lenient()).fits() }

func (c *column) read(text string, options Options) readings {
	if c.notation != nil {
		return c.notation.read(trim(text), c.field.Type, options)
	}
	value := readPlain(text, c.field.Type)
	return readings{values: [2]sandbox.Value{value, value}}
}

// readOnce has equal cells share one value. Dates and small numbers repeat, and a value
// for each cell is most of a large file's memory.
func (c *column) readOnce(text string) readings {
	const mostKnown = 128
	r, known := c.known[text]
	if !known {
		r = c.read(text, c.options)
		if c.notation != nil && len(c.known) < mostKnown {
			c.known[text] = r
		}
	}
	return r
}

// readPlain reads a cell of a type that is written in one way. It returns nil for
// a text that is no such value.
func readPlain(text string, t sandbox.Type) sandbox.Value {
	switch t.Notation() {
	case sandbox.TextNotation:
		return text
	case sandbox.BooleanNotation:
		return booleans[fold(text)]
	case sandbox.TimeNotation:
		text, _ = readClock(simplify(text))
	case sandbox.JSONNotation:
		if !json.Valid([]byte(text)) {
			text = straightQuotes.Replace(text)
		}
	}
	value, fits := t.Value(t.FromText(trim(text)))
	if !fits {
		return nil
	}
	return value
}

// add writes a cell with one meaning into its row, and keeps any other for settle.
func (c *column) add(row int, text string, into sandbox.Row) *sandbox.Refusal {
	e := entry{row, text, c.readOnce(text), into}
	if !e.fits() {
		return c.addMissing(e)
	}
	if refusal := cmp.Or(c.checkCurrency(e), c.checkZeros(e)); refusal != nil {
		return refusal
	}
	if c.field.Type != sandbox.Float && c.field.Type != sandbox.Double && lostDigits(text) {
		c.note(LostDigits, row, text, cmp.Or(e.values[0], e.values[1]))
	}
	if c.notation == nil || e.values[0] == e.values[1] {
		c.write(e, 0)
		return nil
	}
	c.entries = append(c.entries, e)
	c.clues.note(new(e))
	return nil
}

// write puts what a cell means in one style into its row.
func (c *column) write(e entry, style int) {
	e.into[c.field.Name] = e.values[style]
	if c.field.Type != sandbox.Float && c.field.Type != sandbox.Double {
		return
	}
	if plain, _ := numberStyles[style].read(e.text, c.options); !floatKeeps(plain, c.field.Type) {
		c.note(Rounded, e.row, e.text, e.values[style])
	}
}

// addMissing takes a cell that is no value of the column's type.
func (c *column) addMissing(e entry) *sandbox.Refusal {
	switch {
	case !isMissing(e.text):
		return c.refuseCell(e)
	case c.field.Required:
		return sandbox.Refuse(sandbox.MissingRequired, "row", e.row, "name", c.field.Name)
	}
	e.into[c.field.Name] = nil
	c.note(MissingValues, e.row, e.text, nil)
	return nil
}

// checkCurrency refuses a second currency, whose amounts would pass for the first's.
func (c *column) checkCurrency(e entry) *sandbox.Refusal {
	if c.notation != numbers {
		return nil
	}
	_, currency := cutCurrency(trim(e.text))
	if currency == "" {
		return nil
	}
	if c.priced == nil {
		c.priced = new(e)
	}
	if _, first := cutCurrency(trim(c.priced.text)); first != currency {
		return c.refuse(mixedCurrencies, e).With("other_row", c.priced.row, "other", c.priced.text)
	}
	c.note(CurrencySigns, e.row, e.text, nil)
	return nil
}

// checkZeros refuses digits such as a postal code's, which a number would not keep.
func (c *column) checkZeros(e entry) *sandbox.Refusal {
	if c.notation != numbers {
		return nil
	}
	if amount, _ := cutCurrency(trim(e.text)); !hasLeadingZero(amount) {
		return nil
	}
	value := cmp.Or(e.values[0], e.values[1])
	if c.options.Zeros != Drop && !c.options.Guess {
		return c.refuse(LeadingZero, e).With("number", sandbox.Text(value))
	}
	c.note(DroppedZeros, e.row, e.text, value)
	return nil
}

func (c *column) refuseCell(e entry) *sandbox.Refusal {
	switch {
	case c.field.Type == sandbox.Boolean:
		return c.refuse(badBoolean, e)
	case c.notation == nil:
		return c.refuse(badCell, e).With("example", c.field.Type.Example())
	case c.notation == numbers && !e.isWellFormed() && c.read(e.text, c.options.lenient()).isWellFormed():
		return c.refuse(AmbiguousPercent, e)
	case c.notation == numbers:
		return c.refuse(badNumber, e)
	case !e.fits() && c.mayRead(e.text):
		return c.refuse(ShortYear, e)
	case c.field.Type == sandbox.TimestampTZ && readDate(trim(e.text), sandbox.Timestamp, c.options.lenient()).fits():
		return c.refuse(needsOffset, e)
	}
	return c.refuse(badDate, e)
}

func (c *column) refuse(code sandbox.Code, e entry) *sandbox.Refusal {
	return sandbox.Refuse(code, "row", e.row, "name", c.field.Name, "type", c.field.Type, "value", e.text)
}
