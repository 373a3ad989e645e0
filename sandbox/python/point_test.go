package python

import (
	"slices"
	"strings"
	"testing"

	"tempano/views/i18n"
)

func TestThePointLeavesOutTheBookkeeping(t *testing.T) {
	const add = "with table.update_schema() as update:\n    update.add_column(\"c\", IntegerType())\n"
	manyRows := `{"op": "append", "rows": [{"a": 1}, {"a": 2}, {"a": 3}, {"a": 4}, {"a": 5}, {"a": 6}]}`
	for name, test := range map[string]struct {
		op      string
		snippet Snippet
		has     []string
		lacks   []string
	}{
		"prints":    {addOp, Snippet{Prints: []Print{"history", "schema"}}, []string{add}, []string{"import", "catalog", "print", "history"}},
		"try":       {addOp, Snippet{Try: true}, []string{add}, []string{"try", "except"}},
		"proof":     {addOp, Snippet{Prints: []Print{"history"}, ShowProof: true}, []string{"history_before = ", add, "print("}, []string{"import"}},
		"many rows": {manyRows, Snippet{}, []string{`"a": 3`, "]\ntable.append("}, []string{`"a": 4`, "arrow_schema = "}},
	} {
		entries := parseEntries(t, createOp, appendOp, test.op)
		test.snippet.History, test.snippet.Entries = entries[:2], entries[2:]
		var point strings.Builder
		for _, part := range test.snippet.Parts(i18n.For("en").Lookup) {
			if part.Role == Point {
				point.WriteString(part.Text)
			}
		}
		for _, text := range append(test.has, test.lacks...) {
			if strings.Contains(point.String(), text) != slices.Contains(test.has, text) {
				t.Errorf("%s: wrong about %q in:\n%s", name, text, point.String())
			}
		}
	}
}
