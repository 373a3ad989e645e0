package diagram

import (
	"cmp"
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const (
	mostSnapshots = 4
	// With more lines than these, the files are named inside each snapshot.
	mostReadLines = 3
)

// Snapshots draws the chain of snapshots and the data files that each reads,
// with their tags and branches, the move of a rollback or a fast-forward, what has
// just expired, and the snapshot that a scan read.
func Snapshots(t *i18n.Translator, diff sandbox.Diff, tree sandbox.Tree, scan *sandbox.ScanResult) Diagram {
	was, is := diff.Before.CurrentSnapshot, diff.After.CurrentSnapshot
	newest := slices.Clone(tree.Snapshots)
	slices.Reverse(newest)
	shown := pick(newest, mostSnapshots, func(s sandbox.TreeSnapshot) bool {
		return s.ID == is || s.ID == was || (scan != nil && s.ID == scan.Snapshot)
	}, func(s sandbox.TreeSnapshot) bool { return len(diff.After.RefsAt(s.ID)) > 0 })
	slices.Reverse(shown)

	c, nodes := newChart(), map[string]nodeID{}
	reads := allReads(shown)
	crowded := len(reads) > mostReadLines
	var sentences []string
	for _, snapshot := range shown {
		facts := []string{snapshot.Operation + " · " + t.SnapshotRows(snapshot.Snapshot)}
		if crowded {
			facts = append(facts, readsLines(t, diff, snapshot)...)
		}
		nodes[snapshot.ID] = snapshotNode(c, t, diff, snapshot.Snapshot, facts...)
		joinAncestor(c, t, tree, nodes, snapshot)
		sentences = append(sentences, t.Text("diagram.snapshot_text", "position", diff.After.SnapshotPosition(snapshot.ID), "operation", snapshot.Operation,
			"rows", t.SnapshotRows(snapshot.Snapshot), "files", t.Text("count.data_files", "n", len(snapshot.Reads()))))
	}
	if hidden := len(tree.Snapshots) - len(shown); hidden > 0 {
		sentences = append(sentences, t.Text("diagram.hidden_snapshots", "n", hidden))
	}
	sentences = append(sentences, drawMove(c, t, diff, tree, nodes))
	sentences = slices.Concat(sentences, refSentences(t, diff.After, shown), drawExpiry(c, t, diff, nodes[shown[0].ID]))
	if unused := len(keep(diff.After.Files, onlyInHistory)); unused > 0 {
		sentences = append(sentences, t.Text("diagram.unused_text", "n", unused))
		if crowded {
			c.edge(nodes[shown[len(shown)-1].ID], unseen, c.node(note, t.Text("count.data_files", "n", unused), t.Text("file.unused"), t.Text("diagram.on_disk")))
		}
	}
	if !crowded && len(reads) > 0 {
		drawReads(c, t, diff, tree, nodes, shown, scan)
		sentences = append(sentences, t.Text("diagram.snapshots_text"))
	}
	if scan != nil && scan.Snapshot != "" {
		columns, rows := t.Text("count.columns", "n", len(scan.Schema)), t.Text("count.rows", "n", scan.RowCount)
		// It goes above the first snapshot and below any other, where it fits a phone.
		if node := c.node(changed, t.Text("diagram.scan"), columns, rows); scan.Snapshot == shown[0].ID {
			c.edge(node, tie, nodes[scan.Snapshot])
		} else {
			c.edge(nodes[scan.Snapshot], tie, node)
		}
		sentences = append(sentences, t.Text("diagram.scan_text", "position", diff.After.SnapshotPosition(scan.Snapshot), "columns", columns, "rows", rows))
	}
	return c.finish(t.Text("diagram.snapshots_title"), strings.Join(sentences, " "))
}

// drawMove draws the current snapshot's move to one that was already there, if it made
// one, and says where it is.
func drawMove(c *chart, t *i18n.Translator, diff sandbox.Diff, tree sandbox.Tree, nodes map[string]nodeID) string {
	was, is := diff.Before.CurrentSnapshot, diff.After.CurrentSnapshot
	from, to := diff.After.SnapshotPosition(was), diff.After.SnapshotPosition(is)
	if was == is || from == 0 || diff.Before.SnapshotPosition(is) == 0 {
		return t.Text("diagram.current_text", "position", to)
	}
	if descendsFrom(tree, is, was) {
		c.edge(nodes[was], thick, nodes[is], "fast-forward")
		return t.Text("diagram.fast_forward_text", "from", from, "to", to)
	}
	c.edge(nodes[was], thick, nodes[is], "rollback")
	return t.Text("diagram.rollback_text", "from", from, "to", to)
}

// onlyInHistory is true of a data file that no ref reads, main included.
func onlyInHistory(file sandbox.File) bool {
	return file.Kind == sandbox.DataFile && file.KeptBy == sandbox.KeptByHistory
}

func snapshotNode(c *chart, t *i18n.Translator, diff sandbox.Diff, snapshot sandbox.Snapshot, facts ...string) nodeID {
	style, lines := plain, append([]string{snapshotName(t, diff.After, snapshot.ID)}, facts...)
	if snapshot.ID == diff.After.CurrentSnapshot {
		style, lines = same, append(lines, "★ "+t.Text("snapshot.current"))
		if len(diff.After.Refs) > 0 {
			lines[len(lines)-1] += " · " + sandbox.MainBranch
		}
	}
	lines = append(lines, refLines(t, diff.After, snapshot.ID)...)
	if diff.Before.SnapshotPosition(snapshot.ID) == 0 {
		style, lines = added, append(lines, newMark(t))
	}
	return c.node(style, lines...)
}

// joinAncestor links a snapshot to the nearest of its ancestors that is drawn.
func joinAncestor(c *chart, t *i18n.Translator, tree sandbox.Tree, nodes map[string]nodeID, snapshot sandbox.TreeSnapshot) {
	var gap []string
	ancestor, found := tree.Snapshot(snapshot.Parent)
	for skipped := 1; found; skipped++ {
		if node, drawn := nodes[ancestor.ID]; drawn {
			c.edge(node, solid, nodes[snapshot.ID], gap...)
			return
		}
		gap = []string{t.Text("count.more", "n", skipped)}
		ancestor, found = tree.Snapshot(ancestor.Parent)
	}
}

func drawReads(c *chart, t *i18n.Translator, diff sandbox.Diff, tree sandbox.Tree, nodes map[string]nodeID, snapshots []sandbox.TreeSnapshot, scan *sandbox.ScanResult) {
	files := layer(c, t, "picture.data", distinct(allReads(snapshots)), func(path string) nodeID {
		name := func(more ...string) []string { return nameLines(t, diff, path, more...) }
		if file, _ := diff.After.File(path); file.Live {
			return fileNode(c, t, diff, path, name(t.Text("file.live"))...)
		}
		if ref, found := readingRef(diff.After, tree.Snapshots, path); found {
			return fileNode(c, t, diff, path, name(refName(t, ref))...)
		}
		if scan != nil && slices.Contains(scan.Opened, path) {
			return fileNode(c, t, diff, path, name(t.Text("picture.file_opened", "n", 1))...)
		}
		return c.node(note, name(t.Text("file.unused"), t.Text("diagram.on_disk"))...)
	})
	for _, snapshot := range snapshots {
		for _, path := range snapshot.Reads() {
			c.edge(nodes[snapshot.ID], dotted, files[path])
		}
	}
}

func allReads(snapshots []sandbox.TreeSnapshot) (paths []string) {
	for _, snapshot := range snapshots {
		paths = append(paths, snapshot.Reads()...)
	}
	return paths
}

// readsLines names a snapshot's files, or counts them if they are many.
func readsLines(t *i18n.Translator, diff sandbox.Diff, snapshot sandbox.TreeSnapshot) (lines []string) {
	const most = 3
	reads := snapshot.Reads()
	if len(reads) == 0 || len(reads) > most {
		return []string{t.Text("count.data_files", "n", len(reads))}
	}
	slices.SortStableFunc(reads, func(a, b string) int { return cmp.Compare(diff.File(a).Sequence, diff.File(b).Sequence) })
	for _, path := range reads {
		// Two lines each, so that two snapshots fit side by side on a phone.
		name := t.FileName(diff.Table(), diff.File(path))
		lines = append(lines, name.Title(), name.Fingerprint)
	}
	return lines
}
