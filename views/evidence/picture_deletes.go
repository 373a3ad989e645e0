package evidence

import (
	"slices"
	"strings"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// With more than mostDeleteFiles in one place, those of which the picture says the same share a box.
const mostDeleteFiles = 3

// followsMain is false if the picture shows a scan of another snapshot than the current one.
func (e Evidence) followsMain() bool { return e.followed() == e.Diff.After.CurrentSnapshot }

// masked has the followed snapshot's data files with deleted rows. Of another snapshot than
// the current one, only those that the scan opened are known.
func (e Evidence) masked() map[string]sandbox.Masked {
	if e.followsMain() {
		return e.Diff.After.Masked
	}
	return e.Scan.Masked
}

// deleteFiles leaves out the stray ones, which have a line of their own.
func (e Evidence) deleteFiles() []sandbox.FileDiff {
	return e.oldestFirst(func(f sandbox.FileDiff) bool {
		return !f.Kind.IsDeletes() || (f.Stray() && f.Change != sandbox.Removed)
	})
}

func (e Evidence) deleteBoxes(wanted func(sandbox.FileDiff) bool) []fileBox {
	files := slices.DeleteFunc(e.deleteFiles(), func(f sandbox.FileDiff) bool { return !wanted(f) })
	return e.boxes(files, len(files) > mostDeleteFiles)
}

// masksOn returns the delete files that hide rows of a box of data files.
func (e Evidence) masksOn(t *i18n.Translator, data fileBox) []fileBox {
	total := sandbox.Masked{By: map[string]int{}}
	for _, file := range data.files {
		masked := e.masked()[file.Path]
		total.Stored, total.Hidden = total.Stored+masked.Stored, total.Hidden+masked.Hidden
		for path, rows := range masked.By {
			total.By[path] += rows
		}
	}
	if total.Hidden == 0 {
		return nil
	}
	boxes := e.deleteBoxes(func(f sandbox.FileDiff) bool { return total.By[f.Path] > 0 })
	for i, box := range boxes {
		// Several files may hide the same row, so their counts do not add up.
		switch stored := t.Message("count.rows", "n", total.Stored); {
		case len(box.files) == 1:
			boxes[i].note = t.Text("picture.hides", "n", 1, "hidden", total.By[box.files[0].Path], "rows", stored)
		case len(boxes) == 1:
			boxes[i].note = t.Text("picture.hides", "n", len(box.files), "hidden", total.Hidden, "rows", stored)
		}
	}
	return boxes
}

// idleDeletes returns the followed snapshot's delete files that are drawn against no data file.
func (e Evidence) idleDeletes(t *i18n.Translator) []fileBox {
	hiding := map[string]bool{}
	for _, masked := range e.masked() {
		for path := range masked.By {
			hiding[path] = true
		}
	}
	boxes := e.deleteBoxes(func(f sandbox.FileDiff) bool { return e.isRead(f) && !hiding[f.Path] })
	for i := 0; i < len(boxes) && e.followsMain() && e.Diff.After.RowCount != sandbox.Uncounted; i++ {
		boxes[i].note = t.Text("picture.hides_none", "n", len(boxes[i].files))
	}
	return boxes
}

func (e Evidence) unreadDeletes() []fileBox {
	return e.deleteBoxes(func(f sandbox.FileDiff) bool { return !e.isRead(f) })
}

// deleteKindsShown lists them for the legend.
func (e Evidence) deleteKindsShown() []sandbox.FileKind {
	files := e.deleteFiles()
	return slices.DeleteFunc(sandbox.DeleteKinds(), func(kind sandbox.FileKind) bool {
		return !slices.ContainsFunc(files, func(f sandbox.FileDiff) bool { return f.Kind == kind })
	})
}

// boxNote says what a box of delete files hides. Where there are equality deletes, it gives
// a file's sequence number too, which decides what they apply to.
func (e Evidence) boxNote(t *i18n.Translator, b fileBox) string {
	byKey := slices.ContainsFunc(e.Diff.Files, func(f sandbox.FileDiff) bool { return f.Kind == sandbox.EqualityDeletes && e.isRead(f) })
	if !byKey || len(b.files) > 1 || !e.isRead(b.files[0]) {
		return b.note
	}
	return strings.TrimSuffix(t.Text("picture.sequence", "sequence", int(b.files[0].Sequence))+" · "+b.note, " · ")
}
