package lessons

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"tempano/sandbox"
	"tempano/sandbox/rules"
)

// entries reads a list of ops that run after start.
func (p *parser) entries(nodes []node, start []sandbox.Entry) []sandbox.Entry {
	entries := make([]sandbox.Entry, len(nodes))
	for i, n := range nodes {
		entries[i] = p.entry(n, start, entries[:i])
		if p.refused == nil && entries[i].Refusal == nil && entries[i].Op.Kind != "" && entries[i].Op.Base == nil {
			p.noteRefusal(n, rules.CatalogAfter(slices.Concat(start, entries[:i])), entries[i].Op)
		}
	}
	return entries
}

func (p *parser) noteRefusal(n node, catalog rules.Catalog, op sandbox.Op) {
	_, refusal := catalog.Plan(op, sandbox.NoLimits())
	if refusal == nil {
		return
	}
	p.refused = &Problem{File: n.file, Line: n.Line, What: refusal.Error(), Refusal: refusal}
	if refusal.Code == sandbox.UnknownType {
		p.refused.Line = cmp.Or(lineOf(n.Node, refusal.Args["type"]), n.Line)
	}
}

// lineOf returns the line of the first value with that text under a node, or 0.
func lineOf(n *yaml.Node, text string) int {
	if n.Kind == yaml.ScalarNode && n.Value == text {
		return n.Line
	}
	for _, inner := range n.Content {
		if line := lineOf(inner, text); line != 0 {
			return line
		}
	}
	return 0
}

// entry reads an op of the log format. Lessons add "refused", the code that the
// op is meant to meet, and have "stale" in place of "base", whose positions
// would shift with every edit.
func (p *parser) entry(n node, start, earlier []sandbox.Entry) (entry sandbox.Entry) {
	kind, known := opKind(n)
	if !known {
		return entry
	}
	keys := []string{"op", "refused"}
	for _, key := range kind.Keys() {
		switch key {
		case "base":
			keys = append(keys, "stale")
		case "rows":
			keys = append(append(keys, key), csvKeys...)
		default:
			keys = append(keys, key)
		}
	}
	problems := len(*n.problems)
	m := n.mapping(keys...)
	if len(*n.problems) > problems {
		return entry
	}

	fields := map[string]any{}
	for key, value := range m.values {
		if key == "op" || slices.Contains(kind.Keys(), key) {
			fields[key] = value.value()
		}
	}
	if m.get("stale").flag() {
		fields["base"] = len(start) - 1
	}
	// What YAML holds can always be written as JSON.
	text, _ := json.Marshal(fields)
	op, refusal := sandbox.ParseOp(text)
	if refusal != nil && refusal.Code != sandbox.BadField {
		*n.problems = append(*n.problems, Problem{File: n.file, Line: n.Line, What: refusal.Error(), Refusal: refusal})
	} else if refusal != nil {
		key := refusal.Args["field"]
		// The key may be inside one of the changes of update_schema.
		cmp.Or(m.get(key), n).fail(fmt.Sprintf("%q cannot be %s", key, refusal.Args["value"]), "check its keys and its kind of value; quote a number that is meant as text")
	}
	if m.get("rows_from").present() {
		op.Rows = p.csvRows(m, op.Table, slices.Concat(start, earlier))
		op.RowsFrom = p.lesson.ID + "/" + m.get("rows_from").Value
	}
	entry.Op = op
	if refused := m.get("refused"); refused.present() {
		entry.Refusal = sandbox.Refuse(sandbox.Code(refused.id()))
	}
	return entry
}

func opKind(n node) (sandbox.Kind, bool) {
	problems := len(*n.problems)
	for _, pair := range n.pairs() {
		if pair[0].Value == "op" {
			kind := oneOf(pair[1], "op", sandbox.Kinds())
			return kind, len(*n.problems) == problems
		}
	}
	if n.Kind == yaml.MappingNode {
		n.fail(`"op" is missing`, "start with `op:` and its kind, such as `op: add_column`")
	}
	return "", false
}
