package sandbox

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
)

// spelling is how a table's data files write the names of its fields.
type spelling struct {
	// withIDs is true if two names are the same once escaped. Every name then ends in its id.
	withIDs bool
}

func spellingOf(fields Schema) spelling {
	taken := make(map[string]bool, len(fields))
	for _, field := range fields {
		name := escapeName(field.Name)
		if taken[name] || spellingOf(field.Children()).withIDs {
			return spelling{withIDs: true}
		}
		taken[name] = true
	}
	return spelling{}
}

// named returns a test for the fields of a file that were written under a name.
func (s spelling) named(name string) func(stored Field) bool {
	escaped := escapeName(name)
	return func(stored Field) bool {
		return stored.Name == name || stored.Name == escaped || (s.withIDs && stored.Name == fmt.Sprintf("%s_%d", escaped, stored.ID))
	}
}

// escapeName spells a name as Iceberg's writers do in a data file, where it must also be
// valid in Avro: "a b" is "a_x20b", and "1st" is "_1st".
func escapeName(name string) string {
	var escaped strings.Builder
	for i, unit := range utf16.Encode([]rune(name)) {
		switch r := rune(unit); {
		case i == 0 && unicode.IsDigit(r):
			escaped.WriteString("_" + string(r))
		case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			escaped.WriteRune(r)
		default:
			fmt.Fprintf(&escaped, "_x%X", r)
		}
	}
	return escaped.String()
}
