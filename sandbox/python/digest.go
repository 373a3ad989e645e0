package python

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"tempano/sandbox"
)

// DigestOf returns what the take-home's code computes from the same schema and rows,
// or "" if there is no table. The state must have all its rows.
func DigestOf(state sandbox.State) string {
	if state.Table == "" {
		return ""
	}
	keys := make([]string, len(state.Schema))
	for i, field := range state.Schema {
		keys[i] = repr(sandbox.String, field.Name) + ": "
	}
	// Each row is hashed as Python prints its dict after a trip through JSON. That
	// repeats every name, so the texts of all the rows would not fit in memory.
	hashes, pairs := make([]string, len(state.Rows)), make([]string, len(keys))
	for i, row := range state.Rows {
		for j, field := range state.Schema {
			pairs[j] = keys[j] + asPlain.write(field, row[j])
		}
		hashes[i] = hashOf("{" + strings.Join(pairs, ", ") + "}")
	}
	slices.Sort(hashes)
	return hashOf(strings.Join(append([]string{schemaText(state.Schema)}, hashes...), "\n"))[:32]
}

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// stopUnlessSame follows the final prints. It compares a hash of the schema and
// the rows, so that the script does not hold every row twice.
func (w *writer) stopUnlessSame(p *prediction, digest string) block {
	return concat(w.comment("python.script.check"), block{
		"rows = " + w.read(p, "table.scan()").flat() + ".to_pylist()",
		"rows = " + w.use("json", "loads") + "(" + w.use("json", "dumps") + "(rows, default=str))",
		"hashes = [" + w.use("hashlib", "sha256") + "(str(r).encode()).hexdigest() for r in rows]",
		"lines = [str(table.schema()), *sorted(hashes)]",
		`digest = sha256("\n".join(lines).encode()).hexdigest()`,
		"if digest[:32] != " + quote(digest) + ":",
	}, w.stop("python.script.other_table"))
}
