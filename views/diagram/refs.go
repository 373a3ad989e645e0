package diagram

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// mostRefs is how many refs one node names.
const mostRefs = 2

func refName(t *i18n.Translator, ref sandbox.Ref) string {
	return t.Text("snapshot."+string(ref.Kind), "name", sandbox.Clip(ref.Name, nameRunes))
}

// refLines names the tags and branches at a snapshot.
func refLines(t *i18n.Translator, state sandbox.State, snapshot string) []string {
	var lines []string
	refs := state.RefsAt(snapshot)
	for _, ref := range pick(refs, mostRefs) {
		lines = append(lines, "◆ "+refName(t, ref))
	}
	if hidden := len(refs) - len(lines); hidden > 0 {
		lines = append(lines, t.Text("count.more", "n", hidden))
	}
	return lines
}

func refSentences(t *i18n.Translator, state sandbox.State, shown []sandbox.TreeSnapshot) []string {
	var sentences []string
	for _, snapshot := range shown {
		for _, ref := range pick(state.RefsAt(snapshot.ID), mostRefs) {
			sentences = append(sentences, t.Text("diagram."+string(ref.Kind)+"_text", "name", clip(ref.Name), "position", state.SnapshotPosition(snapshot.ID)))
		}
	}
	return sentences
}

// readingRef returns a tag or a branch that reads a data file.
func readingRef(state sandbox.State, snapshots []sandbox.TreeSnapshot, path string) (sandbox.Ref, bool) {
	for _, snapshot := range snapshots {
		if refs := state.RefsAt(snapshot.ID); len(refs) > 0 && slices.Contains(snapshot.Reads(), path) {
			return refs[0], true
		}
	}
	return sandbox.Ref{}, false
}

// drawExpiry draws the snapshots that have just expired and the files that left the
// disk, ahead of the first snapshot that remains.
func drawExpiry(c *chart, t *i18n.Translator, diff sandbox.Diff, first nodeID) []string {
	var names, sentences []string
	for _, snapshot := range diff.Snapshots {
		if snapshot.Change == sandbox.Removed {
			names = append(names, snapshotName(t, diff.Before, snapshot.ID))
		}
	}
	var lines []string
	if len(names) > 0 {
		lines = append(fewLines(t, names), "− "+t.Text("diagram.expired", "n", len(names)))
		sentences = append(sentences, t.Text("diagram.expired_text", "n", len(names), "names", strings.Join(fewLines(t, names), ", ")))
	}
	files, data := diff.CountFiles(sandbox.Removed), t.Text("count.data_files", "n", diff.CountFiles(sandbox.Removed, sandbox.DataFile))
	if files > 0 {
		lines = append(lines, t.Text("diagram.deleted_count", "n", files))
		sentences = append(sentences, t.Text("diagram.deleted_text", "n", files, "data", data))
	}
	if lines != nil {
		c.edge(c.node(removed, lines...), unseen, first)
	}
	return sentences
}

// descendsFrom reports whether one snapshot is reached by following another's parents.
func descendsFrom(tree sandbox.Tree, id, ancestor string) bool {
	for snapshot, found := tree.Snapshot(id); found; snapshot, found = tree.Snapshot(snapshot.Parent) {
		if snapshot.Parent == ancestor {
			return true
		}
	}
	return false
}
