package evidence

import (
	"slices"

	"tempano/sandbox"
	"tempano/views/i18n"
)

// hashDigits is how much of a file's SHA-256 stands for it in the picture.
const hashDigits = 6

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

// fates is the order of the picture's boxes.
var fates = []fate{fateOpened, fateSkipped, fateInUse, fateSame, fateRetired, fateUnused, fateOtherRef, fateNew, fateAltered, fateStray, fateDeleted}

func (e Evidence) fateOf(file sandbox.FileDiff) fate {
	switch {
	case file.Change == sandbox.Removed:
		return fateDeleted
	case file.Change == sandbox.Changed:
		return fateAltered
	case e.onlyRead() && slices.Contains(e.Scan.Opened, file.Path):
		return fateOpened
	case e.onlyRead() && slices.Contains(e.Scan.Skipped, file.Path):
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
	if e.onlyRead() {
		return e.Scan.Snapshot
	}
	return e.Diff.After.CurrentSnapshot
}

// fileGroup is the data files of which the picture says the same.
type fileGroup struct {
	fate   fate
	change sandbox.Change
}

// dataLayer has a box for each data file or, if they do not fit, for each group.
func (e Evidence) dataLayer(t *i18n.Translator) (row layer) {
	groups, total := map[fileGroup][]sandbox.FileDiff{}, 0
	for _, file := range e.Diff.Files {
		if file.Kind == sandbox.DataFile {
			group := fileGroup{e.fateOf(file), file.Change}
			groups[group] = append(groups[group], file)
			total++
		}
	}
	for _, f := range fates {
		for _, change := range []sandbox.Change{sandbox.Unchanged, sandbox.Added, sandbox.Changed, sandbox.Removed} {
			files, perBox := groups[fileGroup{f, change}], 1
			if total > pictureSlots {
				perBox = total
			}
			for together := range slices.Chunk(files, perBox) {
				row = append(row, e.dataPart(t, f, together))
			}
		}
	}
	if len(row) > pictureSlots { // lines reach only the first row
		row = slices.Concat(row.where(true), row.where(false))
	}
	return row
}

// dataPart is the box of files that share a fate and a change.
func (e Evidence) dataPart(t *i18n.Translator, f fate, files []sandbox.FileDiff) part {
	first := files[0]
	p := part{note: t.Text("picture.file_"+string(f), "n", len(files)), live: first.Live && f != fateDeleted}
	if e.onlyRead() {
		p.live = f == fateOpened || f == fateSkipped
	}
	p.faded = f != fateOpened && (!first.Live || f == fateSkipped || f == fateDeleted)
	if first.Change != sandbox.Unchanged || f == fateSame {
		p.change = first.Change
	}
	switch {
	case len(files) > 1:
		p.title, p.link = "×"+t.Number(int64(len(files))), e.link("changes")
	case f == fateDeleted:
		p.title = first.SHA256[:hashDigits]
	default:
		p.title, p.link = first.SHA256[:hashDigits], e.link("file", "path", first.Path)
	}
	p.label = words(t.Text("kind.data"), p.title, p.note)
	if p.change == sandbox.Added && f != fateNew {
		p.label = words(p.label, t.Text("picture.file_new", "n", len(files)))
	}
	return p
}
