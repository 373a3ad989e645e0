package python

import (
	"errors"
	"strings"
	"testing"

	"tempano/sandbox"
)

func TestCodeThatWouldBeTooLongIsNotWritten(t *testing.T) {
	const create = `{"op":"create_table","table":"a.b","format_version":3,"columns":[{"name":"items","type":"list<struct<a: int>>"}]}`
	addDefault := func(name string) string {
		return `{"op":"add_column","name":` + name + `,"type":"string","default":"` + strings.Repeat("x", 100_000) + `"}`
	}
	many := strings.Repeat("{},", 999) + "{}"
	for name, ops := range map[string][]string{
		"in every row":    {create, addDefault(`"d"`), `{"op":"append","rows":[` + many + `]}`},
		"in every struct": {create, addDefault(`["items","element","d"]`), `{"op":"append","rows":[{"items":[` + many + `]}]}`},
	} {
		for _, refused := range []*sandbox.Refusal{nil, sandbox.Refuse(sandbox.LogTooDense)} {
			entries := parseEntries(t, ops...)
			entries[2].Refusal = refused
			_, err := TakeHome{Entries: entries}.Program(spanish)
			if refusal, ok := errors.AsType[*sandbox.Refusal](err); !ok || refusal.Code != CodeTooLong {
				t.Errorf("a default %s: the take-home gave %v", name, err)
			}
			if code := (Snippet{Entries: entries}).Code(spanish); !strings.HasPrefix(code, "# Las filas") {
				t.Errorf("a default %s: the snippet has %d bytes", name, len(code))
			}
		}
	}
}
