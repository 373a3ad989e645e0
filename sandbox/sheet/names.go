package sheet

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tempano/sandbox"
)

// names finds the column that a header's cell means.
type names struct {
	schema       sandbox.Schema
	folded, bare map[string][]sandbox.Field
}

func newNames(schema sandbox.Schema) names {
	n := names{schema, map[string][]sandbox.Field{}, map[string][]sandbox.Field{}}
	for _, field := range schema {
		n.folded[fold(field.Name)] = append(n.folded[fold(field.Name)], field)
		if key := bare(field.Name); key != "" {
			n.bare[key] = append(n.bare[key], field)
		}
	}
	return n
}

// find forgives spelling unless that would confuse two columns, such as `id`
// and `ID`, which Iceberg tells apart.
func (n names) find(text string) (sandbox.Field, bool) {
	alike := n.folded[fold(text)]
	if alike == nil {
		alike = n.bare[bare(text)]
	}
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

func (n names) findHeader(text string, options Options) (*header, *sandbox.Refusal) {
	return findHeader(text, options, n.count, sandbox.Refuse(NoHeaderFound, "columns", n.list()))
}

func (n names) list() string { return strings.Join(n.schema.Names(), ", ") }

// fold removes the differences of case, padding and accent encoding, and that
// between a space and an underscore.
func fold(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), isPadding)
	return norm.NFC.String(strings.Join(words, "_"))
}

// bare also removes accents, spaces and punctuation, except the signs that make
// another quantity of a name, as in "ventas %".
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '%' && (isPadding(r) || unicode.In(r, unicode.Mn, unicode.P) || r == '°' || r == 'º') {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
