package i18n

import (
	"strings"

	"tempano/sandbox"
)

// Attempt words an op as a verb and its object, such as "add the column `country`". The
// name and the table may be empty.
func (t *Translator) Attempt(kind sandbox.Kind, name, table string) Message {
	const longest = 60
	id := "attempt." + string(kind)
	if !t.Has(id) {
		id = "attempt.other"
	}
	return t.Message(id, "op", kind, "name", sandbox.Clip(name, longest), "table", sandbox.Clip(table, longest))
}

// And joins some clauses, as in "a, b and c".
func (t *Translator) And(clauses []Message) Message {
	texts := make([]string, len(clauses))
	for i, clause := range clauses {
		texts[i] = string(clause)
	}
	last := len(texts) - 1
	if last < 1 {
		return Message(strings.Join(texts, ""))
	}
	first := strings.Join(texts[:last], ", ")
	if strings.Contains(texts[last-1], ", ") { // an aside must be closed
		first += ","
	}
	return t.Message("verdict.and", "first", Message(first), "last", clauses[last])
}
