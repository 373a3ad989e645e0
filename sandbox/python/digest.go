package python

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tempano/sandbox"
)

// Digests returns, for main and each other ref, what the take-home's code computes from
// the same schema and rows. scan runs an op on the
// state's table and returns all its rows, which are not kept.
func Digests(state sandbox.State, scan func(sandbox.Op) (sandbox.ScanResult, error)) (map[string]string, error) {
	found, err := scan(sandbox.Op{Kind: sandbox.Scan})
	if err != nil {
		return nil, err
	}
	digests := map[string]string{sandbox.MainBranch: digestOf(found)}
	// The engines read a branch with different schemas, and a snapshot with its own.
	for _, snapshot := range state.Snapshots {
		refs := state.RefsAt(snapshot.ID)
		if len(refs) == 0 {
			continue
		}
		if found, err = scan(sandbox.Op{Kind: sandbox.Scan, Snapshot: &snapshot.Position}); err != nil {
			return nil, err
		}
		digest := digestOf(found)
		for _, ref := range refs {
			digests[ref.Name] = digest
		}
	}
	return digests, nil
}

func digestOf(found sandbox.ScanResult) string {
	keys := make([]string, len(found.Schema))
	for i, field := range found.Schema {
		keys[i] = repr(sandbox.String, field.Name) + ": "
	}
	// Each row is hashed as Python prints its dict after a trip through JSON. That
	// repeats every name, so the texts of all the rows would not fit in memory.
	hashes, pairs := make([]string, len(found.Rows)), make([]string, len(keys))
	for i, row := range found.Rows {
		for j, field := range found.Schema {
			pairs[j] = keys[j] + asPlain.write(field, row[j])
		}
		hashes[i] = hashOf("{" + strings.Join(pairs, ", ") + "}")
	}
	slices.Sort(hashes)
	return hashOf(strings.Join(append([]string{schemaText(found.Schema)}, hashes...), "\n"))[:32]
}

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

// stopUnlessSame follows the final prints. It compares a hash of each ref's schema and
// rows, so that the script does not hold every row twice.
func (w *writer) stopUnlessSame(tables []*facts, digests map[string]map[string]string) block {
	expected, several := expr{open: "expected = {", close: "}"}, len(digests) > 1
	for _, table := range slices.Sorted(maps.Keys(digests)) {
		for _, ref := range slices.Sorted(maps.Keys(digests[table])) {
			key := ref
			if several {
				key = table + " " + ref
			}
			expected.items = append(expected.items, atom(quote(key)+": "+quote(digests[table][ref])))
		}
	}
	f := &facts{nestedUUID: slices.ContainsFunc(tables, func(f *facts) bool { return f.nestedUUID })}
	return concat(w.comment("python.script.check"), block{
		"def digest(scan):",
		indent + "rows = " + w.read(f, "scan").flat() + ".to_pylist()",
		indent + "rows = " + w.use("json", "loads") + "(" + w.use("json", "dumps") + "(rows, default=str))",
		indent + "hashes = [" + w.use("hashlib", "sha256") + "(str(r).encode()).hexdigest() for r in rows]",
		indent + "lines = [str(scan.projection()), *sorted(hashes)]",
		indent + `return sha256("\n".join(lines).encode()).hexdigest()[:32]`,
		"",
	}, expected.lines(), findDigests(several), block{
		"if found != expected:",
		indent + "names = {name for name, _ in found.items() ^ expected.items()}",
	}, w.print("other_refs", `", ".join(sorted(names))`).prefixed(indent), w.stop("python.script.other_table"))
}

// findDigests fills the variable found. With several tables it asks the catalog for
// them, so that one too many is a difference too.
func findDigests(several bool) block {
	ofTable := func(variable string) block {
		return block{
			variable + ` = {"main": digest(table.scan())}`,
			"for name, ref in table.refs().items():",
			indent + `if name != "main":`,
			indent + indent + variable + "[name] = digest(table.scan(snapshot_id=ref.snapshot_id))",
		}
	}
	if !several {
		return ofTable("found")
	}
	return concat(
		block{"def digests(table):"}, ofTable("refs").prefixed(indent),
		block{
			indent + `own = ".".join(table.name())`,
			indent + `return {f"{own} {name}": refs[name] for name in refs}`,
			"",
			"found = {}",
			"for namespace in catalog.list_namespaces():",
			indent + "for name in catalog.list_tables(namespace):",
			indent + indent + "found |= digests(catalog.load_table(name))",
		})
}
