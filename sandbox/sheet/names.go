package sheet

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// names finds the column that a header's cell means.
type names struct {
	schema sandbox.Schema
	folded map[string][]sandbox.Field
}

func newNames(schema sandbox.Schema) names {
	folded := map[string][]sandbox.Field{}
	for _, field := range schema {
		key := fold(field.Name)
		folded[key] = append(folded[key], field)
	}
	return names{schema, folded}
}

// find forgives spelling unless that would confuse two columns, such as `id`
// and `ID`, which Iceberg tells apart.
func (n names) find(text string) (sandbox.Field, bool) {
	alike := n.folded[fold(text)]
	for _, field := range alike {
		if len(alike) == 1 || field.Name == text {
			return field, true
		}
	}
	return sandbox.Field{}, false
}

// count returns how many different columns a row names.
func (n names) count(row record) int {
	named := map[string]bool{}
	for _, c := range row.cells {
		if field, known := n.find(c.text); known {
			named[field.Name] = true
		}
	}
	return len(named)
}

func (n names) list() string { return strings.Join(n.schema.Names(), ", ") }

// fold removes the differences of case, padding and accent encoding, and that
// between a space and an underscore.
func fold(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), isPadding)
	return norm.NFC.String(strings.Join(words, "_"))
}
