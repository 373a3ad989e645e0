package evidence

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/views/diagram"
	"tempano/views/i18n"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Evidence shows a comparison.
type Evidence struct {
	sandbox.Comparison
	ID        string // begins the ids of its regions
	Workspace string // begins the paths of its links

	// Diagram makes a diagram of the kind DiagramKind. It is drawn at once if Drawn is
	// true, and is otherwise one line that opens.
	Diagram     func() diagram.Diagram
	DiagramKind string
	Drawn       bool
	// Output is what the code printed, if that is part of the point. Otherwise OutputPath
	// may name the route that shows it.
	Output, OutputPath string
	// Opened is the path of a file that has a line of its own, if any.
	Opened string
	// ShowsTable puts the table's rows in view even if nothing about them changed.
	ShowsTable bool
	// ShowsRanges puts the chart of a scan's files in view. It is otherwise one line that opens.
	ShowsRanges bool
	// Runs are the steps so far whose costs a lesson compares, if this is one of them.
	Runs []Run
	// NoColumns leaves them out of the picture of a table to which nothing has been done yet.
	NoColumns bool
	// Folder shows the rows of every Parquet file on disk, if a step asks for that.
	Folder templ.Component
	// Script is what the statements of a step that is written in SQL answered.
	Script *Script
	// Past is true if the log goes on after To.
	Past bool
	// Explained is true if a lesson's prose follows, and says why an op was refused.
	Explained bool
	// Focus moves the keyboard to the verdict when it appears.
	Focus bool
}

// Refusals returns the reasons of the ops that were refused.
func (e Evidence) Refusals() (refusals []*sandbox.Refusal) {
	for _, entry := range e.Entries {
		if entry.Refusal != nil {
			refusals = append(refusals, entry.Refusal)
		}
	}
	return refusals
}

// LastRefusal is the one to explain: earlier ones were explained in their turn.
func (e Evidence) LastRefusal() *sandbox.Refusal {
	if len(e.Entries) == 0 {
		return nil
	}
	return e.Entries[len(e.Entries)-1].Refusal
}

// Path is the route that shows something of this evidence.
func (e Evidence) Path(name string, query ...any) string {
	path := paths.WithQuery(e.Workspace+"/"+name, append([]any{"from", e.From, "to", e.To}, query...)...)
	if e.Diff.AmongSeveral() {
		return paths.OfTable(path, e.Diff.Table())
	}
	return path
}

// about returns the evidence of the same ops for another of their tables.
func (e Evidence) about(other sandbox.Diff) Evidence {
	accepted := slices.DeleteFunc(slices.Clone(e.Entries), func(entry sandbox.Entry) bool {
		return entry.Refusal != nil || entry.Op.Kind.OnNamespace()
	})
	return Evidence{Workspace: e.Workspace, Comparison: sandbox.Comparison{From: e.From, To: e.To, Diff: other, Entries: accepted}}
}

// ViewerID is the id of the region in which its files open.
func (e Evidence) ViewerID() string { return e.ID + "-viewer" }

// viewerOf returns the viewer's region beside a list of files. A list on a page
// of its own is replaced by the viewer.
func viewerOf(list string) string {
	if id, inEvidence := strings.CutSuffix(list, "-files"); inEvidence {
		return id + "-viewer"
	}
	return list
}

// files returns a page of the files diff in two parts. Once the list is long,
// metadata that did not change goes after the rest, to be folded away.
func (e Evidence) files(page ui.Page) (telling, quiet []sandbox.FileDiff) {
	const shownWhole = 7
	for _, file := range e.Diff.Files {
		if len(e.Diff.Files) > shownWhole && file.Change == sandbox.Unchanged && file.Kind != sandbox.DataFile {
			quiet = append(quiet, file)
		} else {
			telling = append(telling, file)
		}
	}
	// With many data files too, what changed must still be on the first page.
	if len(telling) > ui.PageSize {
		rank := map[sandbox.Change]int{sandbox.Unchanged: 1}
		slices.SortStableFunc(telling, func(a, b sandbox.FileDiff) int { return rank[a.Change] - rank[b.Change] })
	}
	split := min(max(len(telling), page.Start), page.End)
	all := slices.Concat(telling, quiet)
	return all[page.Start:split], all[split:page.End]
}

func (e Evidence) fileName(t *i18n.Translator, path string) i18n.FileName {
	return t.FileName(e.Diff.Table(), e.Diff.File(path))
}

// changeOf names the message that says what happened to a file. As in the picture,
// only a file that the table still uses is called the same.
func changeOf(file sandbox.FileDiff) string {
	if file.Change == sandbox.Unchanged && !file.Live {
		return "picture.already_there"
	}
	return "file." + string(file.Change)
}

// FileRole names the message that says what uses a file.
func (e Evidence) FileRole(file sandbox.FileDiff) string {
	switch {
	case file.Live:
		return "file.live"
	case file.KeptBy == sandbox.KeptByRef:
		return "file.other_ref"
	case file.Stray():
		return "file.stray"
	case file.WasLive:
		return "file.retired"
	}
	return "file.unused"
}

// pointerLabel names the message that goes beside a state's current metadata file.
func pointerLabel(state sandbox.State) string {
	if state.HasCatalog() {
		return "snapshot.pointer"
	}
	return "kind.metadata"
}

// recentSnapshots keeps a long history to its end and to the current snapshots.
func (e Evidence) recentSnapshots() (shown []sandbox.SnapshotDiff, hidden int) {
	const most = 6
	inOrder := slices.SortedStableFunc(slices.Values(e.Diff.Snapshots), func(a, b sandbox.SnapshotDiff) int { return a.Position - b.Position })
	for i, snapshot := range inOrder {
		current := snapshot.ID == e.Diff.After.CurrentSnapshot || snapshot.ID == e.Diff.Before.CurrentSnapshot
		if current || i >= len(e.Diff.Snapshots)-most {
			shown = append(shown, snapshot)
		}
	}
	return shown, len(e.Diff.Snapshots) - len(shown)
}
