package views

import (
	"slices"
	"strings"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/views/diagram"
)

// Evidence is what changed between two points of one of a student's logs.
type Evidence struct {
	ID       string // begins the ids of its regions
	Place    string // the path of its workspace
	From, To int

	Diff    sandbox.Diff
	Entries []sandbox.Entry
	Scan    *sandbox.ScanResult
	Output  string // what the Python code would print

	Diagram     diagram.Diagram
	DiagramKind string
	// Viewer is what the file viewer shows at first, if anything.
	Viewer templ.Component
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

// lastRefusal is the one to explain: earlier ones were explained in their turn.
func (e Evidence) lastRefusal() *sandbox.Refusal {
	if len(e.Entries) == 0 {
		return nil
	}
	return e.Entries[len(e.Entries)-1].Refusal
}

func (e Evidence) path(name string, query ...any) string {
	return WithQuery(e.Place+"/"+name, append([]any{"from", e.From, "to", e.To}, query...)...)
}

// ViewerID is the id of the region in which its files open.
func (e Evidence) ViewerID() string { return e.ID + "-viewer" }

func (e Evidence) viewer() Region {
	if e.Viewer == nil {
		return Region{e.ViewerID(), templ.NopComponent}
	}
	return Region{e.ViewerID(), e.Viewer}
}

// viewerOf returns the viewer's region beside a list of files. A list on a page
// of its own is replaced by the viewer.
func viewerOf(list string) string {
	if id, inEvidence := strings.CutSuffix(list, "-files"); inEvidence {
		return id + "-viewer"
	}
	return list
}

// files lists what changed first, once there is more than a page.
func (e Evidence) files() []sandbox.FileDiff {
	if len(e.Diff.Files) <= PageSize {
		return e.Diff.Files
	}
	unchanged := func(f sandbox.FileDiff) bool { return f.Change == sandbox.Unchanged }
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(e.Diff.Files), unchanged),
		slices.DeleteFunc(slices.Clone(e.Diff.Files), func(f sandbox.FileDiff) bool { return !unchanged(f) }))
}

// fileRole names the message that says whether the table uses a file.
func (e Evidence) fileRole(file sandbox.FileDiff) string {
	switch {
	case file.Live:
		return "file.live"
	case file.Change == sandbox.Added && !e.Diff.Committed():
		return "file.stray"
	case file.WasLive:
		return "file.retired"
	}
	return "file.unused"
}

// recentSnapshots keeps a long history to its end and to the current snapshots.
func (e Evidence) recentSnapshots() (shown []sandbox.SnapshotDiff, hidden int) {
	const most = 6
	for i, snapshot := range e.Diff.Snapshots {
		current := snapshot.ID == e.Diff.After.CurrentSnapshot || snapshot.ID == e.Diff.Before.CurrentSnapshot
		if current || i >= len(e.Diff.Snapshots)-most {
			shown = append(shown, snapshot)
		}
	}
	return shown, len(e.Diff.Snapshots) - len(shown)
}

// changeOf sums up a part of the diff for its heading.
func changeOf(added, other bool) sandbox.Change {
	switch {
	case other:
		return sandbox.Changed
	case added:
		return sandbox.Added
	}
	return sandbox.Unchanged
}

func (e Evidence) schemaChange() sandbox.Change {
	return changeOf(false, len(e.Diff.ChangedFields()) > 0)
}

func (e Evidence) dataChange() sandbox.Change {
	return changeOf(!e.Diff.DataUntouched(), e.Diff.CountFiles(sandbox.Changed, sandbox.DataFile)+e.Diff.CountFiles(sandbox.Removed, sandbox.DataFile) > 0)
}

func (e Evidence) snapshotsChange() sandbox.Change {
	added := e.Diff.NewSnapshots() > 0
	return changeOf(added, !added && e.Diff.Before.CurrentSnapshot != e.Diff.After.CurrentSnapshot)
}

var signs = map[sandbox.Change]string{sandbox.Added: "+", sandbox.Removed: "−", sandbox.Changed: "~", sandbox.Unchanged: "="}

// shortName keeps the two ends of a file's name, which tell files apart.
func shortName(path string) string {
	name := path[strings.LastIndex(path, "/")+1:]
	stem, extension, _ := strings.Cut(name, ".")
	const head, tail = 12, 4
	if len(stem) <= head+tail+1 {
		return name
	}
	return stem[:head] + "…" + stem[len(stem)-tail:] + "." + extension
}

// percent is a share of a total, rounded up so that a little is not shown as none.
func percent(part, total int64) int64 {
	if total == 0 {
		return 0
	}
	return (part*100 + total - 1) / total
}
