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
	fateOpened  fate = "opened"
	fateSkipped fate = "skipped"
	fateInUse   fate = "in_use"
	fateSame    fate = "same"
	fateNew     fate = "new"
	fateAltered fate = "altered"
	fateAside   fate = "aside" // written, but not for the current snapshot
	fateRetired fate = "retired"
	fateUnused  fate = "unused"
	fateOffMain fate = "off_main" // unused, in a table where a ref may use it
	fateStray   fate = "stray"
	fateDeleted fate = "deleted"
)

// fates is the order of the picture's boxes, and fateChanges gives each its sign.
var (
	fates       = []fate{fateOpened, fateSkipped, fateInUse, fateSame, fateRetired, fateUnused, fateOffMain, fateNew, fateAltered, fateAside, fateStray, fateDeleted}
	fateChanges = map[fate]sandbox.Change{
		fateSame: sandbox.Unchanged, fateNew: sandbox.Added, fateAside: sandbox.Added, fateAltered: sandbox.Changed, fateDeleted: sandbox.Removed,
	}
)

func (e Evidence) fateOf(file sandbox.FileDiff) fate {
	switch {
	case file.Change == sandbox.Removed:
		return fateDeleted
	case file.Change == sandbox.Changed:
		return fateAltered
	case slices.Contains(e.Stray, file.Path):
		return fateStray
	case file.Change == sandbox.Added && file.Live:
		return fateNew
	case file.Change == sandbox.Added:
		return fateAside
	case e.onlyRead() && slices.Contains(e.Scan.Opened, file.Path):
		return fateOpened
	case e.onlyRead() && slices.Contains(e.Scan.Skipped, file.Path):
		return fateSkipped
	case file.Live && e.still():
		return fateInUse
	case file.Live:
		return fateSame
	case file.WasLive:
		return fateRetired
	case len(e.Diff.After.Refs) > 0:
		return fateOffMain
	}
	return fateUnused
}

// onlyRead is true of a result whose news is a scan.
func (e Evidence) onlyRead() bool { return e.Scan != nil && !e.Diff.Committed() }

// dataLayer has a box for each data file or, if they do not fit, for each fate.
func (e Evidence) dataLayer(t *i18n.Translator) (row layer) {
	byFate, total := map[fate][]sandbox.FileDiff{}, 0
	for _, file := range e.Diff.Files {
		if file.Kind == sandbox.DataFile {
			f := e.fateOf(file)
			byFate[f] = append(byFate[f], file)
			total++
		}
	}
	for _, f := range fates {
		if files := byFate[f]; total > pictureSlots && len(files) > 1 {
			row = append(row, e.dataPart(t, f, files))
			continue
		}
		for _, file := range byFate[f] {
			row = append(row, e.dataPart(t, f, []sandbox.FileDiff{file}))
		}
	}
	return row
}

func (e Evidence) dataPart(t *i18n.Translator, f fate, files []sandbox.FileDiff) part {
	live := slices.ContainsFunc(files, func(file sandbox.FileDiff) bool { return file.Live && file.Change != sandbox.Removed })
	p := part{note: t.Text("picture.file_"+string(f), "n", len(files)), change: fateChanges[f], live: live}
	p.faded = f == fateSkipped || (!live && f != fateOpened)
	switch {
	case len(files) > 1:
		p.title, p.link = "×"+t.Number(int64(len(files))), e.link("changes")
	case f == fateDeleted:
		p.title = files[0].SHA256[:hashDigits]
	default:
		p.title, p.link = files[0].SHA256[:hashDigits], e.link("file", "path", files[0].Path)
	}
	p.label = words(t.Text("kind.data"), p.title, p.note)
	return p
}
