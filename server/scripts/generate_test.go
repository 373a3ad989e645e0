package scripts

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// column is one that generated scripts can have. All but texts is Python.
type column struct {
	name, iceberg string
	values        []string
	// texts are literals in a filter's text, and objects those of pyiceberg.expressions
	// beyond the values. Many are spelled as only the forms allow, or as nothing does.
	texts, objects []string
}

func list(items string) []string { return strings.Split(items, " | ") }

var columns = []column{
	{"ok", "BooleanType()", list("True | False"), list("true | FALSE | 'true' | 'False' | 1 | 'sí'"), list("'TRUE' | 0")},
	{
		"año", "IntegerType()", list("-3 | 2 | 3 | 2025"),
		list("2 | +3 | -3 | 003 | 2.5 | 3.5 | 2. | '3' | '2.9' | ' 3' | '1e1' | 1e1 | 99999999999 | -99999999999 | 'dos'"),
		list("2.0 | Decimal('2.5') | '3' | 2**31"),
	},
	{
		"n", "LongType()", list("0 | 7 | 2**53 + 1 | -2**63"),
		list("7 | 0 | 9007199254740993 | '9007199254740993' | 6.5 | 9223372036854775808 | -9223372036854775809 | 7,0"),
		list("7.0 | Decimal('7') | 2**63"),
	},
	{
		"price", "FloatType()", list("9.99 | 0.1 | 2.5 | 16777216.0"),
		list("9.99 | 0.1 | .1 | 2.5 | '9.99' | 16777217 | 9.989999771118164 | 3 | 1e3 | '1e39'"),
		list("Decimal('9.99') | 3 | 1e39 | -1e39 | float('inf') | float('nan')"),
	},
	{"d", "DoubleType()", list("9.99 | -0.5 | 1e21 | 3.0"), list("9.99 | -.5 | 3 | '1e21' | 1e21 | 'inf' | '3,0'"), list("Decimal('9.99') | 3 | float('-inf')")},
	{
		"m", "DecimalType(10, 2)", list("Decimal('0.50') | Decimal('9.99') | Decimal('-3.00') | Decimal('12.00')"),
		list("0.50 | 0.5 | 9.99 | 9.990 | 12 | -3 | '9.99' | '0.5' | 'mucho' | 123456789012.00"),
		list("0.5 | 9.985 | 12 | Decimal('0.5') | '12.00' | 10**12"),
	},
	{
		"day", "DateType()", list("dt.date(2024, 1, 3) | dt.date(1969, 12, 31) | dt.date(2024, 2, 29)"),
		list("'2024-01-03' | '2024-02-29' | '20240103' | '2024-1-3' | '03/01/2024' | '2024-01-03T00:00:00' | 19725 | 20240103 | 2024-01-03"),
		list("dt.datetime(2024, 1, 3, 23) | dt.datetime(2024, 1, 2, 23, tzinfo=LIMA) | '2024-01-03' | -1"),
	},
	{
		"hour", "TimeType()", list("dt.time(9, 30) | dt.time(0) | dt.time(23, 59, 59, 5)"),
		list("'09:30:00' | '09:30' | '9:30' | '23:59:59.000005' | '09:30:00-05:00' | '0930' | 0"),
		list("dt.time(9, 30, tzinfo=EAST) | dt.datetime(2024, 1, 1, 9, 30)"),
	},
	{
		"ts", "TimestampType()", list("dt.datetime(2024, 1, 3) | dt.datetime(2024, 1, 3, 9, 30, 0, 500) | dt.datetime(1969, 12, 31, 23)"),
		list("'2024-01-03T00:00:00' | '2024-01-03T09:30:00.0005' | '2024-01-03' | '2024-01-03 00:00:00' | '2024-01-03T09:30' | '2024-01-03T00:00:00+00:00' | '2024-13-03T00:00:00' | 1704240000000000"),
		list("dt.date(2024, 1, 3) | dt.datetime(2024, 1, 2, 19, tzinfo=LIMA)"),
	},
	{
		"tz", "TimestamptzType()", list("dt.datetime(2024, 1, 3) | dt.datetime(2024, 1, 2, 22, tzinfo=LIMA) | dt.datetime(2024, 7, 1, tzinfo=MADRID)"),
		list("'2024-01-03T00:00:00+00:00' | '2024-01-02T22:00:00-05:00' | '2024-01-03T00:00:00Z' | '2024-01-03T00:00:00' | '2024-01-03' | '2024-01-03 00:00:00+00:00' | '2024-01-03T00:00:00-05'"),
		list("dt.datetime(2024, 1, 3, 3) | dt.datetime(2024, 1, 3, 5, 30, tzinfo=EAST) | dt.date(2024, 1, 3)"),
	},
	{
		"city", "StringType()", list(`"Lima" | "Bogotá" | "O'Higgins" | "7" | "50% off" | "San Cristóbal de las Casas"`),
		list(`'Lima' | 'lima' | 'Bogotá' | 'O''Higgins' | 'O\'Higgins' | '7' | 7 | '' | "Lima" | ‘Lima’ | Lima | null | 'San Cristóbal de las Casas'`),
		list(`7 | b"Lima" | "" | None | "50%"`),
	},
	{"raw", "BinaryType()", list(`b"ab" | b"\x00\xff"`), list("'ab' | '6162'"), list(`"ab" | b"a"`)},
	{"code", "UUIDType()", list("uuid.UUID(int=1).bytes | uuid.UUID(int=2**127).bytes"), list("'00000000-0000-0000-0000-000000000001' | '1'"), list(`uuid.UUID(int=1) | b"a"`)},
	{"at", "StructType(NestedField(99, 'x', IntegerType()))", list("{'x': 1} | {'x': 5}"), list("1 | 5 | '5' | 2.5"), list("1 | 5")},
}

// generator writes the statements of one random script.
type generator struct {
	*rand.Rand
	columns []column
	nulls   bool
	lastID  int
}

func newGenerator(seed uint64, width int) *generator {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 19)), nulls: seed%3 == 2}
	for _, i := range g.Perm(len(columns))[:width] {
		g.columns = append(g.columns, columns[i])
	}
	return g
}

func (g *generator) pick(items ...string) string { return items[g.IntN(len(items))] }
func (g *generator) oneIn(n int) bool            { return g.IntN(n) == 0 }
func (g *generator) column() column              { return g.columns[g.IntN(len(g.columns))] }

// several joins from least to most results of a function.
func (g *generator) several(least, most int, item func() string) string {
	items := make([]string, least+g.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, ", ")
}

// setUp makes a table of three small files, so that their statistics differ.
func (g *generator) setUp() string {
	fields := "NestedField(1, 'id', LongType(), required=True)"
	for i, c := range g.columns {
		fields += fmt.Sprintf(", NestedField(%d, %q, %s)", i+2, c.name, c.iceberg)
	}
	code := "catalog.create_namespace('k')\ntable = catalog.create_table('k.t', Schema(" + fields + "))\n"
	if c := g.column(); g.oneIn(3) && slices.Contains(list("ok | año | day | city"), c.name) {
		code += fmt.Sprintf("table.update_spec().add_identity(%q).commit()\n", c.name)
	}
	for range 3 {
		code += "table.append(" + g.newRows() + ")\n"
	}
	return code
}

func (g *generator) row(id int) string {
	row := fmt.Sprintf("{'id': %d", id)
	for _, c := range g.columns {
		if !g.nulls || !g.oneIn(4) {
			row += fmt.Sprintf(", %q: %s", c.name, g.pick(c.values...))
		}
	}
	return row + "}"
}

func (g *generator) newRows() string {
	return "rows(" + g.several(1, 3, func() string { g.lastID++; return g.row(g.lastID) }) + ")"
}

// filter is Python for a filter, as text or as objects.
func (g *generator) filter() string {
	depth := g.IntN(5) / 3 * g.IntN(3)
	if g.oneIn(3) {
		return g.object(depth)
	}
	return strconv.Quote(g.text(depth))
}

func (c column) path() string { return strings.Replace(c.name, "at", "at.x", 1) }

func (g *generator) text(depth int) string {
	if depth > 0 {
		left, right := g.text(depth-1), g.text(g.IntN(depth))
		return g.pick(left+" AND "+right, left+" or "+right, "("+left+") and ("+right+")", "NOT ("+left+")", "not "+left, left+" OR "+g.pick("false", "(false)"))
	}
	c := g.column()
	name := c.path()
	if name == "año" || g.oneIn(8) {
		name = g.pick(`"`+name+`"`, `"`+name+`"`, `"`+name+`"`, name, strings.ToUpper(name))
	}
	literal := func() string { return g.pick(c.texts[:1+g.IntN(len(c.texts))]...) }
	symbol := g.pick("=", "==", "!=", "<>", "<", "<=", ">", ">=")
	switch g.IntN(12) {
	case 0:
		return literal() + " " + symbol + " " + name
	case 1, 2:
		return name + g.pick(" IN (", " not in (") + g.several(1, 3, literal) + ")"
	case 3:
		return name + g.pick(" BETWEEN ", " between ", " NOT BETWEEN ") + literal() + " AND " + literal()
	case 4:
		return name + g.pick(" IS NULL", " is not null", " IS NAN", " IS NOT NAN", "")
	case 5:
		return name + g.pick(" LIKE ", " NOT LIKE ") + g.pick("'L%'", "'Lima'", "'%a'", "'7%'", `'50\%%'`, "'%'", "'L_ma'")
	}
	return name + g.pick(" "+symbol+" ", symbol) + literal()
}

func (g *generator) object(depth int) string {
	if depth > 0 {
		left, right := g.object(depth-1), g.object(g.IntN(depth))
		return g.pick("And("+left+", "+right+")", "("+left+" | "+right+")", "Not("+left+")", "~"+left)
	}
	c := g.column()
	literal := func() string { return g.pick(slices.Concat(c.values, c.objects)...) }
	switch g.IntN(8) {
	case 0:
		return fmt.Sprintf("%s(%q, [%s])", g.pick("In", "NotIn"), c.path(), g.several(0, 3, literal))
	case 1:
		return fmt.Sprintf("%s(%q)", g.pick("IsNull", "NotNull", "IsNaN", "NotNaN"), c.path())
	}
	class := g.pick("EqualTo", "NotEqualTo", "LessThan", "LessThanOrEqual", "GreaterThan", "GreaterThanOrEqual")
	if c.name == "city" && g.oneIn(2) {
		class = g.pick("StartsWith", "NotStartsWith")
	}
	return fmt.Sprintf("%s(%q, %s)", class, c.path(), literal())
}

func (g *generator) scan() string {
	if g.oneIn(5) {
		return fmt.Sprintf("found(table.scan(%s, snapshot_id=table.snapshots()[1].snapshot_id))", g.filter())
	}
	return "found(table.scan(" + g.filter() + "))"
}

func (g *generator) write() string {
	switch g.IntN(8) {
	case 0:
		return "table.append(" + g.reshaped(g.newRows()) + ")"
	case 1:
		return "table.overwrite(" + g.newRows() + ", " + g.filter() + ")"
	case 2, 3, 4:
		g.lastID++
		given := "rows(" + g.several(0, 2, func() string { return g.row(1 + g.IntN(g.lastID)) }) + ")"
		key := g.pick("['id']", "['id']", "['id']", "['id']", "None", "'id'", fmt.Sprintf("['id', %q]", g.column().name))
		return "table.upsert(" + g.reshaped(given) + ", " + key + ")"
	}
	return "table.delete(" + g.filter() + ")"
}

var arrowColumns = list("pa.int32(), [3] | pa.int64(), [3] | pa.float32(), [0.1] | pa.float64(), [0.1] | pa.string(), ['7'] | pa.binary(), [b'7'] | " +
	"pa.decimal128(5, 2), [Decimal('1.25')] | pa.decimal128(5, 1), [Decimal('1.5')] | pa.decimal128(5, 3), [Decimal('1.255')] | pa.date32(), [dt.date(2024, 1, 1)] | " +
	"pa.timestamp('ms'), [dt.datetime(2024, 1, 1)] | pa.timestamp('ns'), [dt.datetime(2024, 1, 1)] | pa.timestamp('us', 'UTC'), [dt.datetime(2024, 1, 1)] | " +
	"pa.timestamp('us', 'America/Lima'), [dt.datetime(2024, 1, 1)] | None, [None]")

// reshaped may leave a column out of some rows, reverse their columns, or change one's type.
func (g *generator) reshaped(rows string) string {
	name := g.column().name
	return g.pick(rows, rows,
		fmt.Sprintf("%s.drop_columns([%q])", rows, name),
		rows+".select(table.schema().as_arrow().names[::-1])",
		fmt.Sprintf("retyped(%s.slice(0, 1), %q, %s)", rows, name, g.pick(arrowColumns...)))
}

func (g *generator) schemaChange() string {
	change := func() string { return "lambda u: u." + g.change() }
	switch g.IntN(6) {
	case 0:
		return "table.update_schema()." + g.change() + ".commit()"
	case 1:
		return "in_block(" + change() + ", " + g.pick("lambda u: u.commit()", "lambda u: 1 / 0") + ")"
	}
	return "in_block(" + g.several(1, 3, change) + ")"
}

func (g *generator) change() string {
	name := func() string {
		return strconv.Quote(g.pick(g.column().name, g.column().path(), g.column().name, "extra"))
	}
	fresh := func() string { return g.pick(`"extra"`, `"más"`, `"other"`, name()) }
	of := g.pick("LongType()", "DoubleType()", "DecimalType(12, 2)", "StringType()", g.column().iceberg)
	switch g.IntN(10) {
	case 0, 1:
		return "add_column(" + fresh() + ", " + of + g.pick("", "", ", doc='nota'", ", required=True") + ")"
	case 2:
		return "rename_column(" + name() + ", " + g.pick(`"extra"`, `"más"`, `"other"`, strconv.Quote(g.column().name)) + ")"
	case 3:
		return "delete_column(" + name() + ")"
	case 4:
		return "update_column(" + name() + ", " + g.pick(of, of+", required=True", "doc='nota'", "doc='nota', required=True", "required=False") + ")"
	case 5:
		return g.pick("move_first("+name()+")", "move_after("+name()+", "+name()+")", "move_before("+name()+", "+name()+")")
	}
	used := map[string]bool{}
	return "union_by_name(pa.schema([" + g.several(1, 3, func() string {
		field := g.pick("id", "extra", "other", g.column().name, g.column().name)
		for used[field] {
			field += "2"
		}
		used[field] = true
		of, _, _ := strings.Cut(g.pick(arrowColumns[:len(arrowColumns)-1]...), ", [")
		of = g.pick(of, of, "pa.int64()", "pa.struct([('x', pa.int64()), ('y', pa.string())])")
		return fmt.Sprintf("pa.field(%q, %s%s)", field, of, g.pick("", "", "", ", nullable=False", ", metadata={'doc': 'nota'}"))
	}) + "]))"
}

// moment makes an array of one timestamp, and looks at it in some way.
func (g *generator) moment() string {
	of := func() string {
		return fmt.Sprintf("pa.timestamp(%s, %s)", g.pick("'s'", "'ms'", "'us'"), g.pick("None", "'UTC'", "'America/Lima'", "'-03:00'", "MADRID", "EAST", "dt.UTC"))
	}
	value := fmt.Sprintf("dt.datetime(%s, tzinfo=%s)",
		g.pick("2024, 1, 1", "2024, 3, 31, 2, 30", "2024, 10, 27, 0, 30, 5, 123456", "1969, 12, 31, 23, 59, 59, 500000"),
		g.pick("None", "None", "dt.UTC", "ZoneInfo('UTC')", "LIMA", "MADRID", "EAST"))
	array := "pa.array([" + g.pick(value, value, value, "1704067200") + ", None], " + g.pick(of(), of(), "None") + ")"
	return fmt.Sprintf(g.pick("%s.to_pylist()", "str(pa.table({'t': %s}))", "str(%s)", "str(%s[0])", "pa.array(%s).type"), array)
}
