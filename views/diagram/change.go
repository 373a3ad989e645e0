package diagram

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// Change draws the table before and after some ops, each joined to its current
// snapshot, and the values of any new column.
func Change(t *i18n.Translator, diff sandbox.Diff, entries []sandbox.Entry) Diagram {
	return ChangeBy(t, diff, opLines(t, entries))
}

// ChangeBy is Change with the lines that label its arrow.
func ChangeBy(t *i18n.Translator, diff sandbox.Diff, ops []string) Diagram {
	c := newChart()
	beforeLines, afterLines := tableLines(t, diff.Before), tableLines(t, diff.After)
	if diff.Renamed() || diff.Dropped() || diff.AmongSeveral() {
		beforeLines, afterLines = withName(diff.Before, beforeLines), withName(diff.After, afterLines)
	}
	afterTone := changed
	if !diff.Committed() {
		afterTone = same
	}
	if live := diff.After.LiveData(); len(live) > 0 && slices.EqualFunc(live, diff.Before.LiveData(), sameFile) {
		afterLines[len(afterLines)-1] = t.Text("diagram.same_files", "n", len(live))
	}
	before := c.node(plain, append([]string{t.Text("diagram.before")}, beforeLines...)...)
	after := c.node(afterTone, append([]string{t.Text("diagram.after")}, afterLines...)...)
	c.edge(before, thick, after, ops...)
	sentences := []string{t.Text("diagram.change_text",
		"before", strings.Join(beforeLines, ", "), "ops", strings.Join(ops, ", "), "after", strings.Join(afterLines, ", "))}

	was, is := diff.Before.CurrentSnapshot, diff.After.CurrentSnapshot
	switch {
	case is != "" && was == is:
		shared := c.node(same, t.Text("diagram.same_snapshot"), shortID(is))
		c.edge(before, dotted, shared)
		c.edge(after, dotted, shared)
		sentences = append(sentences, t.Text("diagram.same_snapshot_text"))
	case is != "":
		if was != "" {
			c.edge(before, dotted, c.node(plain, snapshotName(t, diff.Before, was), shortID(was)))
		}
		style, novelty := plain, ""
		if diff.Before.SnapshotPosition(is) == 0 {
			style, novelty = added, t.Text("diagram.new")
		}
		c.edge(after, dotted, c.node(style, snapshotName(t, diff.After, is), shortID(is), novelty))
		sentences = append(sentences, t.Text("diagram.other_snapshot_text", "position", diff.After.SnapshotPosition(is)))
	}

	if lines := otherChanges(t, diff); lines != nil {
		c.edge(after, solid, c.node(note, lines...))
		sentences = append(sentences, strings.Join(lines, ", ")+".")
	}
	if name, values := newColumn(diff); values != "" {
		c.edge(after, solid, c.node(note, clip(name), values))
		sentences = append(sentences, t.Text("diagram.values_text", "name", name, "values", values))
	}
	return c.finish(t.Text("diagram.change_title"), strings.Join(sentences, " "))
}

func withName(state sandbox.State, lines []string) []string {
	if state.Table == "" {
		return lines
	}
	return append([]string{clip(state.Table)}, lines...)
}

func sameFile(a, b sandbox.File) bool { return a.Path == b.Path && a.SHA256 == b.SHA256 }

func tableLines(t *i18n.Translator, state sandbox.State) []string {
	if state.Table == "" {
		return []string{t.Text("diagram.no_table")}
	}
	return []string{
		columnCount(t, state.Schema),
		t.Rows(state.RowCount),
		t.Text("count.data_files", "n", len(state.LiveData())),
	}
}

// columnCount also counts the field ids of a schema that has nested fields.
func columnCount(t *i18n.Translator, schema sandbox.Schema) string {
	text, fields := t.Text("count.columns", "n", len(schema)), 0
	for range schema.All() {
		fields++
	}
	if fields > len(schema) {
		text += " · " + t.Text("diagram.id_count", "n", fields)
	}
	return text
}

func opLines(t *i18n.Translator, entries []sandbox.Entry) []string {
	if len(entries) == 0 || len(entries) > 3 {
		return []string{t.Text("count.ops", "n", len(entries))}
	}
	lines := make([]string, len(entries))
	for i, entry := range entries {
		lines[i] = string(entry.Op.Kind)
		if entry.Refusal != nil {
			lines[i] += ", " + t.Text("op.refused")
		} else if entry.Op.Uncommitted {
			lines[i] += ", " + t.Text("op.uncommitted")
		}
	}
	return lines
}

// otherChanges has a line for each change that the counts of columns, rows and files
// in use do not show.
func otherChanges(t *i18n.Translator, diff sandbox.Diff) []string {
	if diff.Dropped() {
		return nil // its key, its partitions and its refs are still in its metadata
	}
	var lines []string
	if names := diff.After.IdentifierNames(); diff.IdentifierChanged() {
		lines = append(lines, t.Text("diagram.identifier"), clip(cmp.Or(strings.Join(names, ", "), t.Text("snapshot.none"))))
	}
	if diff.SpecChanged() {
		lines = append(append(lines, t.Text("diagram.spec", "id", diff.After.SpecID)), fewLines(t, specFields(t, diff.After, diff.After.Spec()))...)
	}
	signs := map[sandbox.Change]string{sandbox.Added: "+ ", sandbox.Removed: "− ", sandbox.Changed: "→ "}
	for _, ref := range pick(diff.ChangedRefs(), mostRefs) {
		lines = append(lines, signs[ref.Change]+refName(t, ref.Ref()))
	}
	if expired := diff.ExpiredSnapshots(); expired > 0 {
		lines = append(lines, t.Text("diagram.expired_count", "n", expired))
	}
	if deleted := diff.CountFiles(sandbox.Removed); deleted > 0 {
		lines = append(lines, t.Text("diagram.deleted_count", "n", deleted))
	}
	return lines
}

// newColumn returns the last added field that has one value in each row, and its first values.
func newColumn(diff sandbox.Diff) (name, values string) {
	const shown = 3
	schema, single := diff.After.Schema, diff.After.Schema.Filterable()
	for _, field := range slices.Backward(diff.Fields) {
		if field.Change != sandbox.Added {
			continue
		}
		_, _, parentExisted := diff.Before.Schema.ByID(field.Parent)
		path := diff.PathOf(field)
		if field.Parent != 0 && (!parentExisted || !slices.Contains(single, path.String())) {
			continue
		}
		var texts []string
		for _, row := range diff.After.Rows[:min(shown, len(diff.After.Rows))] {
			texts = append(texts, clip(sandbox.Quote(schema.Cell(row, path))))
		}
		if diff.After.RowCount > shown {
			texts = append(texts, "…")
		}
		return path.String(), strings.Join(texts, ", ")
	}
	return "", ""
}

func snapshotName(t *i18n.Translator, state sandbox.State, id string) string {
	return t.Text("snapshot.name", "position", state.SnapshotPosition(id))
}

func shortID(id string) string {
	const digits = 8
	if len(id) <= digits {
		return id
	}
	return id[:digits] + "…"
}
