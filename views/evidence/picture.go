package evidence

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// pictureSlots is how many parts of one layer fit across a phone.
const pictureSlots = 4

// part is one box in a row of the picture: a metadata file, a snapshot, or a group of either.
type part struct {
	title, note string
	// change is empty when the box has nothing to say about the last change.
	change sandbox.Change
	// live is true of what the layer above points at, and faded of what the table
	// does not read.
	live, faded bool
	// label names the box to a screen reader, and link is the route that opens it.
	label, link string
}

// layer is one row of the picture.
type layer []part

// liveSlots returns the positions of the parts that the layer above points at.
func (l layer) liveSlots() (slots []int) {
	for i, p := range l[:min(len(l), pictureSlots)] {
		if p.live {
			slots = append(slots, i)
		}
	}
	return slots
}

// slotCentre is the middle of a slot, as a share of its row's width.
func slotCentre(slot int) string {
	return fmt.Sprintf("%g%%", 100*(float64(slot)+0.5)/pictureSlots)
}

// still is true of a picture that shows a table, and no change to it.
func (e Evidence) still() bool { return e.From == e.To }

// link is Path, or nothing for a table that is not the student's.
func (e Evidence) link(name string, query ...any) string {
	if e.Workspace == "" {
		return ""
	}
	return e.Path(name, query...)
}

// earlier stands for the parts of a layer that do not fit.
func (e Evidence) earlier(t *i18n.Translator, n int, kind string) part {
	return part{title: "…", note: t.Text("picture.more", "n", n), faded: true, label: t.Text("picture.more_"+kind, "n", n), link: e.link("tree")}
}

// metadataLayer has the newest metadata files, up to the one that the catalog
// names. was is the slot of the one that it named before.
func (e Evidence) metadataLayer(t *i18n.Translator) (row layer, was int) {
	pointer := e.Diff.File(e.Diff.After.Pointer)
	files := slices.DeleteFunc(slices.Clone(e.Diff.Files), func(f sandbox.FileDiff) bool {
		return f.Kind != sandbox.MetadataFile || f.Change == sandbox.Removed || sandbox.CompareVersions(f.File, pointer) > 0
	})
	slices.SortFunc(files, func(a, b sandbox.FileDiff) int { return sandbox.CompareVersions(a.File, b.File) })
	if len(files) > pictureSlots {
		hidden := len(files) - pictureSlots + 1
		row, files = layer{e.earlier(t, hidden, "metadata")}, files[hidden:]
	}
	for _, file := range files {
		if file.Path == e.Diff.Before.Pointer {
			was = len(row)
		}
		p := part{title: i18n.MetadataVersion(file.Path), live: file.Live, faded: !file.Live, link: e.link("file", "path", file.Path)}
		if file.Change == sandbox.Added {
			p.change, p.note = sandbox.Added, t.Text("file.added")
		}
		p.label = words(t.Text("kind.metadata"), p.title, p.note, textIf(t, file.Live, "snapshot.current"))
		row = append(row, p)
	}
	return row, was
}

// snapshotLayer has the current snapshot, the one that was read, those that changed, and then the newest.
func (e Evidence) snapshotLayer(t *i18n.Translator) (row layer) {
	all := slices.Clone(e.Diff.Snapshots)
	slices.SortStableFunc(all, func(a, b sandbox.SnapshotDiff) int { return a.Position - b.Position })
	shown := all
	if len(all) > pictureSlots {
		shown = mostTelling(all, pictureSlots-1, func(i int, s sandbox.SnapshotDiff) int {
			switch {
			case s.ID == e.Diff.After.CurrentSnapshot, s.ID == e.followed():
				return 3 * len(all)
			case s.Change != sandbox.Unchanged, e.Scan != nil && s.ID == e.Scan.Snapshot:
				return len(all) + i
			}
			return i
		})
		row = layer{e.earlier(t, len(all)-len(shown), "snapshots")}
	}
	for _, snapshot := range shown {
		row = append(row, e.snapshotPart(t, snapshot))
	}
	return row
}

func (e Evidence) snapshotPart(t *i18n.Translator, snapshot sandbox.SnapshotDiff) part {
	current, followed := snapshot.ID == e.Diff.After.CurrentSnapshot, snapshot.ID == e.followed()
	p := part{title: strconv.Itoa(e.snapshotPosition(snapshot.ID)), note: snapshot.Operation, live: followed, faded: !current && !followed}
	switch {
	case followed && !current:
		p.note = t.Text("picture.read")
	case current && !followed:
		p.note, current = t.Text("snapshot.current"), false // the label says it once
	}
	if snapshot.Change != sandbox.Unchanged {
		p.change = snapshot.Change
	}
	if snapshot.Change == sandbox.Removed {
		p.note = t.Text("picture.expired")
	}
	// A manifest list is named after its snapshot.
	for _, file := range e.Diff.After.Files {
		if file.Kind == sandbox.ManifestListFile && strings.HasPrefix(file.Name(), "snap-"+snapshot.ID+"-") {
			p.link = e.link("file", "path", file.Path)
		}
	}
	p.label = words("Snapshot", p.title, p.note, textIf(t, snapshot.Change == sandbox.Added, "file.added"), textIf(t, current, "snapshot.current"))
	return p
}

// snapshotPosition also knows the snapshots that only the earlier state has.
func (e Evidence) snapshotPosition(id string) int {
	return max(e.Diff.After.SnapshotPosition(id), e.Diff.Before.SnapshotPosition(id))
}

// mostTelling keeps the n items of the highest rank, in their order.
func mostTelling[T any](items []T, n int, rank func(int, T) int) []T {
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return rank(b, items[b]) - rank(a, items[a]) })
	order = order[:min(n, len(order))]
	slices.Sort(order)
	kept := make([]T, len(order))
	for i, position := range order {
		kept[i] = items[position]
	}
	return kept
}

func textIf(t *i18n.Translator, said bool, id string) string {
	if !said {
		return ""
	}
	return t.Text(id)
}

// words joins the texts that are not empty.
func words(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

// description is the picture in words.
func (e Evidence) description(t *i18n.Translator) string {
	state := e.Diff.After
	snapshot := t.Text("picture.text_no_snapshot")
	if state.CurrentSnapshot != "" {
		snapshot = t.Text("picture.text_snapshot", "position", state.SnapshotPosition(state.CurrentSnapshot),
			"files", t.Text("count.data_files", "n", len(state.LiveData())), "rows", t.Rows(state.RowCount))
	}
	metadata := "picture.text"
	if !state.HasCatalog() {
		metadata = "picture.text_no_catalog"
	}
	return words(t.Text(metadata, "version", i18n.MetadataVersion(state.Pointer), "columns", t.Text("count.columns", "n", len(state.Schema))), snapshot)
}
