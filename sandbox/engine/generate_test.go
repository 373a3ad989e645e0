package engine

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

var (
	sampleNames = []string{"a", "A", "b", "c", "a b", "a_x20b", "año", "1st", "_1st", `di "sí"`, "it's", "two\nlines", "🧊", "_row_id", "x,y;z", "n.º", "element"}

	// samples holds each type's awkward values, as a person would type them.
	samples = map[sandbox.Type][]string{
		sandbox.String: {
			"", "null", "a", "b", "B", "a/b", "50%", "ñandú", "it's", "\x00", "a very long name that is cut 1", "a very long name that is cut 2",
			strings.Repeat("🧊", 17), strings.Repeat("\U0010FFFF", 17), strings.Repeat("\uD7FF", 17), strings.Repeat("\x7f", 17), "ááááááááááááááááz",
		},
		sandbox.Boolean:     {"true", "false"},
		sandbox.Int:         {"0", "1", "-1", "200", "2147483647", "-2147483648"},
		sandbox.Long:        {"0", "1", "-1", "2147483648", "9007199254740993", "9223372036854775807", "-9223372036854775808"},
		sandbox.Float:       {"0", "-0", "0.1", "-2.5", "3", "3.4e38", "1e-45"},
		sandbox.Double:      {"0", "-0", "0.1", "-2.5", "3", "1.7e308", "5e-324"},
		sandbox.Date:        {"2024-03-15", "1970-01-01", "1969-12-31", "0001-01-01", "9999-12-31"},
		sandbox.Timestamp:   {"2024-03-15T09:30:00", "1969-12-31T23:59:59.999999", "0001-01-01T00:00:00", "9999-12-31T23:59:59.999999"},
		sandbox.TimestampTZ: {"2024-03-15T09:30:00-05:00", "2024-03-31T23:59:59.999999Z", "1969-12-31T23:59:59.999999Z", "0001-01-01T00:00:00Z", "9999-12-31T23:59:59.999999Z"},
		sandbox.Time:        {"00:00:00", "09:30:00", "09:30:00.000001", "23:59:59.999999"},
		sandbox.UUID:        {"00000000-0000-0000-0000-000000000000", "f79c3e09-677c-4bbd-a479-3f349cb785e7", "7fffffff-ffff-ffff-ffff-ffffffffffff"},
		sandbox.Binary:      {"", "00", "7f", "80", "00ff", strings.Repeat("ff", 17), strings.Repeat("01", 17)},
		"decimal(5,2)":      {"0", "1.28", "-1.28", "-0.01", "2.56", "999.99", "-999.99"},
		"decimal(12,2)":     {"0", "1.28", "-1.29", "9999999999.99", "-9999999999.99"},
		"decimal(38,2)":     {"0", "1.28", "-0.01", strings.Repeat("9", 36) + ".99", "-" + strings.Repeat("9", 36) + ".99"},
		"decimal(38,38)":    {"0", "0.5", "-0." + strings.Repeat("0", 37) + "1", "0." + strings.Repeat("123", 12) + "45"},
		"decimal(1,0)":      {"0", "9", "-9"},
	}

	widerTypes = map[sandbox.Type]sandbox.Type{
		sandbox.Int: sandbox.Long, sandbox.Float: sandbox.Double, "decimal(5,2)": "decimal(12,2)", "decimal(12,2)": "decimal(38,2)",
	}
)

func pick[T any](t *rapid.T, label string, items ...T) T {
	return rapid.SampledFrom(items).Draw(t, label)
}

func drawType(t *rapid.T) sandbox.Type {
	return pick(t, "type", append(sandbox.SimpleTypes(), "decimal(5,2)", "decimal(12,2)", "decimal(38,2)", "decimal(38,38)", "decimal(1,0)")...)
}

// drawField returns a field with no name and no ids, nested up to that depth.
func drawField(t *rapid.T, depth int) sandbox.Field {
	field := sandbox.Field{Required: pick(t, "required", false, false, true)}
	named := func(name string) sandbox.Field {
		child := drawField(t, depth-1)
		child.Name = name
		return child
	}
	family := pick(t, "family", "", "", "", sandbox.StructFamily, "", sandbox.StructFamily, sandbox.ListFamily, sandbox.MapFamily)
	var children sandbox.Schema
	switch {
	case depth == 0 || family == "":
		field.Type = drawType(t)
		return field
	case family == sandbox.ListFamily:
		children = sandbox.Schema{named("element")}
	case family == sandbox.MapFamily:
		key := sandbox.Field{Name: "key", Required: true, Type: pick(t, "key", sandbox.String, sandbox.Int, sandbox.Date, sandbox.Boolean)}
		children = sandbox.Schema{key, named("value")}
	default:
		for range pick(t, "fields", 2, 1) {
			children = append(children, named(drawNewName(t, children)))
		}
	}
	return field.Nest(family, children)
}

func drawValue(t *rapid.T, of sandbox.Type) sandbox.Value {
	return of.FromText(pick(t, "value", samples[of]...))
}

// drawCell is null about a third of the time, at every depth, where the field allows it.
func drawCell(t *rapid.T, field sandbox.Field) sandbox.Value {
	if !field.Required && pick(t, "null", false, true, false) {
		return nil
	}
	children := field.Children()
	switch field.Type.Family() {
	case sandbox.StructFamily:
		return drawObject(t, children)
	case sandbox.ListFamily:
		list := []any{}
		for range pick(t, "elements", 1, 0, 3) {
			list = append(list, drawCell(t, children[0]))
		}
		return list
	case sandbox.MapFamily:
		entries := map[string]any{}
		for range pick(t, "entries", 1, 0, 3) {
			entries[sandbox.Text(drawCell(t, children[0]))] = drawCell(t, children[1])
		}
		return entries
	default:
		return drawValue(t, field.Type)
	}
}

func drawObject(t *rapid.T, fields sandbox.Schema) map[string]any {
	object := map[string]any{}
	for _, field := range fields {
		if mayOmit := !field.Required || field.Default != nil; !mayOmit || pick(t, "given", true, true, true, false) {
			object[field.Name] = drawCell(t, field)
		}
	}
	return object
}

func drawNewName(t *rapid.T, schema sandbox.Schema) string {
	free := slices.DeleteFunc(slices.Clone(sampleNames), func(name string) bool { return schema.Index(name) >= 0 })
	if len(free) == 0 {
		t.Skip("every name is taken")
	}
	return pick(t, "name", free...)
}

func drawRows(t *rapid.T, schema sandbox.Schema) []sandbox.Row {
	rows := make([]sandbox.Row, pick(t, "rows", 2, 1, 4, 2, 3, 6, 0))
	for i := range rows {
		rows[i] = drawObject(t, schema)
	}
	return rows
}

func drawComparison(t *rapid.T, c column) predicate {
	of := c.field().Type
	switch form := pick(t, "form", "compare", "null", "in", "compare", "between", "special"); {
	case form == "null" || of.Nested():
		return predicate{c.quoted() + " IS NULL", func(row modelRow) int { return truth(row.get(c...) == nil) }}
	case form == "in":
		x, y := drawValue(t, of), drawValue(t, of)
		return unlessNull(c, "IN ("+quoteValue(x)+", "+quoteValue(y)+")", func(v sandbox.Value) bool { return order(of, v, x) == 0 || order(of, v, y) == 0 })
	case form == "between":
		x, y := drawValue(t, of), drawValue(t, of)
		return unlessNull(c, "BETWEEN "+quoteValue(x)+" AND "+quoteValue(y), func(v sandbox.Value) bool { return order(of, v, x) >= 0 && order(of, v, y) <= 0 })
	case form == "special" && of == sandbox.String:
		text := []rune(drawValue(t, of).(string))
		prefix := string(text[:min(len(text), pick(t, "prefix", 1, 2, 17, 40))])
		return unlessNull(c, "LIKE "+quoteValue(strings.ReplaceAll(prefix, "%", `\%`)+"%"), func(v sandbox.Value) bool { return strings.HasPrefix(v.(string), prefix) })
	case form == "special" && (of == sandbox.Float || of == sandbox.Double):
		return unlessNull(c, "IS NOT NAN", func(sandbox.Value) bool { return true })
	}
	return comparison(c, pick(t, "operator", comparisonNames()...), drawValue(t, of))
}

func drawPredicate(t *rapid.T, columns []column, depth int) predicate {
	switch form := pick(t, "form", "", "NOT", "", "AND", "", "OR"); {
	case form == "" || depth == 0:
		return drawComparison(t, pick(t, "column", columns...))
	case form == "NOT":
		p := drawPredicate(t, columns, depth-1)
		return predicate{"NOT (" + p.text + ")", func(row modelRow) int { return -p.eval(row) }}
	default:
		p, q := drawPredicate(t, columns, depth-1), drawPredicate(t, columns, depth-1)
		return predicate{"(" + p.text + ") " + form + " (" + q.text + ")", func(row modelRow) int {
			if form == "AND" {
				return min(p.eval(row), q.eval(row))
			}
			return max(p.eval(row), q.eval(row))
		}}
	}
}
