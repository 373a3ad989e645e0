package diagram

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const mostWriters = 4

// Writers draws the last writers, what the catalog's pointer did, and the files
// that nothing points at.
func Writers(t *i18n.Translator, diff sandbox.Diff, writes []sandbox.Write, stray []string) Diagram {
	c := newChart()
	catalog := c.node(plain, t.Text("kind.catalog"))
	var sentences []string
	hidden := max(0, len(writes)-mostWriters)
	if hidden > 0 {
		sentences = append(sentences, t.Text("diagram.hidden_writers", "n", hidden))
	}
	var culprit nodeID
	for _, write := range writes[hidden:] {
		writer, outcome := drawWriter(c, t, write, catalog)
		sentences = append(sentences, t.Text(outcome, "op", strings.TrimSpace(string(write.Op.Kind)+" "+subjectOf(write))))
		if abandoned(write) && leftStrays(diff, writes, stray) {
			culprit = writer
		}
	}
	current, sentence := drawPointer(c, t, diff, catalog)
	sentences = append(sentences, sentence)
	if len(stray) > 0 {
		if strays := strayNode(c, t, stray); culprit != "" {
			c.edge(culprit, dotted, strays, t.Text("diagram.wrote"))
		} else {
			c.edge(current, unseen, strays)
		}
		sentences = append(sentences, t.Text("diagram.stray_text", "n", len(stray)))
	}
	return c.finish(t.Text("diagram.commit_title"), strings.Join(sentences, " "))
}

// drawWriter also returns the message that tells how the write ended.
func drawWriter(c *chart, t *i18n.Translator, entry sandbox.Write, catalog nodeID) (nodeID, string) {
	style, link, word, outcome := plain, solid, "commit", "diagram.writer_done"
	switch {
	case entry.Refusal != nil && entry.Refusal.Code == sandbox.CommitConflict:
		style, link, word, outcome = removed, dotted, "✕ "+t.Text("diagram.conflict"), "diagram.writer_conflict"
	case entry.Refusal != nil:
		style, link, word, outcome = removed, unseen, "✕ "+t.Text("op.refused"), "diagram.writer_refused"
	case entry.Op.Uncommitted:
		style, link, word, outcome = changed, unseen, t.Text("op.uncommitted"), "diagram.writer_stopped"
	case !entry.Committed && entry.Op.Kind == sandbox.Delete:
		link, word, outcome = unseen, t.Text("diagram.no_match"), "diagram.writer_no_match"
	case !entry.Committed:
		link, word, outcome = unseen, t.Text("diagram.no_effect"), "diagram.writer_idle"
	}
	writer := c.node(style, string(entry.Op.Kind), clip(subjectOf(entry)), word)
	c.edge(writer, link, catalog)
	return writer, outcome
}

func subjectOf(w sandbox.Write) string { return w.Op.Path().String() + w.Op.Column + w.Op.Where }

func abandoned(entry sandbox.Write) bool { return entry.Refusal == nil && entry.Op.Uncommitted }

// leftStrays reports whether new stray files can only be one writer's.
func leftStrays(diff sandbox.Diff, writes []sandbox.Write, stray []string) bool {
	first := slices.IndexFunc(writes, abandoned)
	return !slices.ContainsFunc(writes[first+1:], abandoned) && slices.ContainsFunc(stray, func(path string) bool {
		_, existed := diff.Before.File(path)
		return !existed
	})
}

func drawPointer(c *chart, t *i18n.Translator, diff sandbox.Diff, catalog nodeID) (current nodeID, sentence string) {
	was, is := metadataName(t, diff.Before.Pointer), metadataName(t, diff.After.Pointer)
	version := func(style tone, name string, state sandbox.State, mark string) nodeID {
		return c.node(style, name, t.Text("count.columns", "n", len(state.Schema)), t.Text("count.rows", "n", state.RowCount), mark)
	}
	if diff.Before.Pointer == diff.After.Pointer {
		current = version(same, is, diff.After, "= "+t.Text("file.unchanged"))
		c.edge(catalog, thick, current, t.Text("diagram.pointer"))
		return current, t.Text("diagram.pointer_still", "metadata", is)
	}
	sentence = t.Text("diagram.pointer_text", "metadata", is)
	if diff.Before.Pointer != "" {
		c.edge(catalog, dotted, version(plain, was, diff.Before, t.Text("tree.on_disk")), t.Text("diagram.before"))
		sentence = t.Text("diagram.pointer_moved", "from", was, "to", is)
	}
	current = version(added, is, diff.After, newMark(t))
	c.edge(catalog, thick, current, t.Text("diagram.now"))
	return current, sentence
}
