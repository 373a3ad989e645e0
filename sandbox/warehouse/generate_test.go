package warehouse

import (
	"slices"
	"strings"

	"pgregory.net/rapid"

	"tempano/sandbox"
)

var (
	sampleNames = []string{"a", "A", "b", "c", "a b", "a_x20b", "año", "1st", "_1st", `di "sí"`, "it's", "two\nlines", "🧊", "_row_id", "x,y;z"}

	// samples holds each type's awkward values, as a person would type them.
	samples = map[sandbox.Type][]string{
		sandbox.String: {
			"", "a", "b", "B", "ñandú", "it's", "\x00", "a very long name that is cut 1", "a very long name that is cut 2",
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

func drawValue(t *rapid.T, of sandbox.Type) sandbox.Value {
	return of.FromText(pick(t, "value", samples[of]...))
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
		rows[i] = sandbox.Row{}
		for _, field := range schema {
			switch cell := pick(t, "cell", "value", "null", "value", "omitted"); {
			case cell == "omitted" && (!field.Required || field.Default != nil):
			case cell == "null" && !field.Required:
				rows[i][field.Name] = nil
			default:
				rows[i][field.Name] = drawValue(t, field.Type)
			}
		}
	}
	return rows
}

func drawPredicate(t *rapid.T, schema sandbox.Schema, depth int) predicate {
	forms := []string{"compare", "null", "in", "compare", "NOT", "AND", "OR"}
	if depth == 0 {
		forms = forms[:4]
	}
	field := pick(t, "column", schema...)
	switch form := pick(t, "form", forms...); form {
	case "compare":
		return comparison(field, pick(t, "operator", comparisonNames()...), drawValue(t, field.Type))
	case "null":
		return predicate{quoteName(field.Name) + " IS NULL", func(row modelRow) int { return truth(row.get(field) == nil) }}
	case "in":
		x, y := drawValue(t, field.Type), drawValue(t, field.Type)
		isX, isY := comparison(field, "=", x), comparison(field, "=", y)
		text := quoteName(field.Name) + " IN (" + quoteValue(x) + ", " + quoteValue(y) + ")"
		return predicate{text, func(row modelRow) int { return max(isX.eval(row), isY.eval(row)) }}
	case "NOT":
		p := drawPredicate(t, schema, depth-1)
		return predicate{"NOT (" + p.text + ")", func(row modelRow) int { return -p.eval(row) }}
	default:
		p, q := drawPredicate(t, schema, depth-1), drawPredicate(t, schema, depth-1)
		return predicate{"(" + p.text + ") " + form + " (" + q.text + ")", func(row modelRow) int {
			if form == "AND" {
				return min(p.eval(row), q.eval(row))
			}
			return max(p.eval(row), q.eval(row))
		}}
	}
}
