package evidence

import (
	"cmp"
	"slices"

	"tempano/sandbox"
	"tempano/views/i18n"
)

const (
	// With more than mostFiles data files, those of which the picture says the same share a box.
	mostFiles     = 6
	mostManifests = 4
)

// fate is what the picture says of a data file. Its value ends a message's id.
type fate string

const (
	fateOpened   fate = "opened"
	fateSkipped  fate = "skipped"
	fateInUse    fate = "in_use"
	fateSame     fate = "same"
	fateNew      fate = "new"
	fateAltered  fate = "altered"
	fateOtherRef fate = "other_ref" // a tag or a branch reads it, and main does not
	fateRetired  fate = "retired"   // main has just stopped reading it, and no ref reads it
	fateUnused   fate = "unused"    // only snapshots that no ref names read it
	fateStray    fate = "stray"
	fateDeleted  fate = "deleted"
)

func (e Evidence) fateOf(file sandbox.FileDiff) fate {
	switch {
	case file.Change == sandbox.Removed:
		return fateDeleted
	case file.Change == sandbox.Changed:
		return fateAltered
	case e.followsScan() && (slices.Contains(e.Scan.Opened, file.Path) || slices.Contains(e.Scan.Deletes, file.Path)):
		return fateOpened
	case e.followsScan() && (slices.Contains(e.Scan.Skipped, file.Path) || (file.Kind.IsDeletes() && file.Live && e.followsMain())):
		return fateSkipped
	case file.Live && file.Change == sandbox.Added:
		return fateNew
	case file.Live && e.still():
		return fateInUse
	case file.Live:
		return fateSame
	case file.KeptBy == sandbox.KeptByRef:
		return fateOtherRef
	case file.Stray():
		return fateStray
	case file.WasLive:
		return fateRetired
	}
	return fateUnused
}

// onlyRead is true of a result whose news is a scan.
func (e Evidence) onlyRead() bool { return e.Scan != nil && !e.Diff.Committed() }

// followed is the snapshot that the picture's lines go through.
func (e Evidence) followed() string {
	if e.followsScan() {
		return e.Scan.Snapshot
	}
	return e.Diff.After.CurrentSnapshot
}

// fileBox is a data file or a delete file, or several that share a fate and a change.
type fileBox struct {
	files  []sandbox.FileDiff
	fate   fate
	change sandbox.Change // empty when it says nothing of the last change
	note   string         // what delete files hide
}

// shelf is the boxes that stand together: under one manifest, or under none.
type shelf struct {
	// manifests has the path of one, or of all those that do not fit.
	manifests []string
	boxes     []fileBox
}

// dataFiles returns them oldest first, and those that were never committed last.
func (e Evidence) dataFiles() []sandbox.FileDiff {
	return e.oldestFirst(func(f sandbox.FileDiff) bool { return f.Kind != sandbox.DataFile })
}

// oldestFirst lists the files that are not left out. It spells each partition once and moves
// only pointers, since a table may have 10,000 files.
func (e Evidence) oldestFirst(leftOut func(sandbox.FileDiff) bool) []sandbox.FileDiff {
	type keyed struct {
		*sandbox.FileDiff
		partition string
	}
	var order []keyed
	for i, file := range e.Diff.Files {
		if !leftOut(file) {
			order = append(order, keyed{&e.Diff.Files[i], file.Partition.String()})
		}
	}
	slices.SortStableFunc(order, func(a, b keyed) int {
		if a.Sequence == 0 || b.Sequence == 0 {
			return cmp.Compare(b.Sequence, a.Sequence)
		}
		return cmp.Or(cmp.Compare(a.Sequence, b.Sequence), cmp.Compare(a.partition, b.partition))
	})
	sorted := make([]sandbox.FileDiff, len(order))
	for i, file := range order {
		sorted[i] = *file.FileDiff
	}
	return sorted
}

func (e Evidence) crowded() bool {
	count := 0
	for i := 0; i < len(e.Diff.Files) && count <= mostFiles; i++ {
		if e.Diff.Files[i].Kind == sandbox.DataFile {
			count++
		}
	}
	return count > mostFiles
}

// aboutSkipping is true of a read whose filter had files to choose among.
func (e Evidence) aboutSkipping() bool {
	return e.Scan != nil && e.Scan.Ranges != nil && (len(e.Scan.Skipped) > 0 || len(e.Scan.Opened) > 1)
}

// followsScan is true if the picture shows what a scan read, and not what main holds.
func (e Evidence) followsScan() bool { return e.onlyRead() || e.aboutSkipping() }

// shelves returns the data files that the followed snapshot reads, and the others.
func (e Evidence) shelves() (read []shelf, unread []fileBox) {
	var manifests []string
	var others []sandbox.FileDiff
	byManifest, crowded := map[string][]sandbox.FileDiff{}, e.crowded()
	for _, file := range e.dataFiles() {
		if !e.isRead(file) {
			others = append(others, file)
			continue
		}
		manifest := ""
		if e.aboutSkipping() {
			manifest = e.Scan.Manifests[file.Path]
		}
		if byManifest[manifest] == nil {
			manifests = append(manifests, manifest)
		}
		byManifest[manifest] = append(byManifest[manifest], file)
	}
	for len(manifests) > 0 {
		together := manifests[:1]
		if len(read) == mostManifests-1 {
			together = manifests
		}
		var files []sandbox.FileDiff
		for _, manifest := range together {
			files = append(files, byManifest[manifest]...)
		}
		read, manifests = append(read, shelf{together, e.boxes(files, crowded)}), manifests[len(together):]
	}
	return read, e.boxes(others, crowded)
}

func (e Evidence) isRead(file sandbox.FileDiff) bool {
	if f := e.fateOf(file); e.followsScan() {
		return f == fateOpened || f == fateSkipped
	}
	return file.Live && file.Change != sandbox.Removed
}

// boxes gives each file a box. In a crowd, three or more that are alike share one.
func (e Evidence) boxes(files []sandbox.FileDiff, crowded bool) (boxes []fileBox) {
	type group struct {
		fate   fate
		change sandbox.Change
		masked bool
	}
	alike, masked := map[group][]sandbox.FileDiff{}, e.masked()
	for _, file := range files {
		g := group{e.fateOf(file), file.Change, masked[file.Path].Hidden > 0}
		alike[g] = append(alike[g], file)
	}
	for _, file := range files {
		box := fileBox{files: []sandbox.FileDiff{file}, fate: e.fateOf(file)}
		if file.Change != sandbox.Unchanged || box.fate == fateSame {
			box.change = file.Change
		}
		if all := alike[group{box.fate, file.Change, masked[file.Path].Hidden > 0}]; crowded && len(all) > 2 {
			box.files = all
		}
		if box.files[0].Path == file.Path {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

// faded is true of files that the table, or the scan, does not read.
func (b fileBox) faded() bool {
	return b.fate != fateOpened && (!b.files[0].Live || b.fate == fateSkipped || b.fate == fateDeleted)
}

func (e Evidence) boxLink(b fileBox) string {
	switch {
	case len(b.files) > 1:
		return e.link("changes")
	case b.fate == fateDeleted:
		return ""
	}
	return e.link("file", "path", b.files[0].Path)
}

// boxDetail is what a manifest records of a file: its partition or, where that did not
// decide a scan, the range of the filter's column.
func (e Evidence) boxDetail(t *i18n.Translator, b fileBox) string {
	file := b.files[0]
	if len(b.files) > 1 || file.Kind.IsDeletes() {
		return ""
	}
	if e.aboutSkipping() && e.isRead(file) && (file.Partition == nil || e.Scan.Reasons[file.Path] == sandbox.SkippedByBounds) {
		return sandbox.Clip(e.Scan.Filtered.Name, 24) + ": " + cmp.Or(i18n.RangeText(e.Scan.Ranges[file.Path], " … ", 20), t.Text("picture.no_bounds"))
	}
	return sandbox.Clip(file.Partition.String(), 60)
}

// dataLayerName names the lowest layer, which is "Parquet" only while it holds Parquet data files alone.
func (e Evidence) dataLayerName() string {
	if slices.ContainsFunc(e.Diff.Files, func(f sandbox.FileDiff) bool { return f.Kind.IsDeletes() || f.InOtherFormat() }) {
		return "picture.data"
	}
	return "kind.data"
}

// fatesShown lists what the picture says of its files, for the legend.
func (e Evidence) fatesShown() (shown []fate) {
	for _, file := range slices.Concat(e.dataFiles(), e.deleteFiles()) {
		if f := e.fateOf(file); !slices.Contains(shown, f) {
			shown = append(shown, f)
		}
	}
	return shown
}

// legendOf names a legend's message, which speaks of a file's bytes only if they were compared.
func (e Evidence) legendOf(entry string) string {
	if e.ByName && (entry == "data" || entry == string(fateSame)) {
		return "legend." + entry + "_by_name"
	}
	return "legend." + entry
}
