package learn

import (
	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox/python"
	"tempano/views/evidence"
	"tempano/views/paths"
	"tempano/views/ui"
)

// The places that the lab can start from, beside a lesson. No lesson's id has
// a colon.
const (
	StartEmpty    = ":empty"
	StartPrevious = ":previous"
)

// Lab is the lab as one student has it.
type Lab struct {
	Editor OpEditor
	Import Import
	Panel  evidence.Panel
	// Result is nil when no op is selected. Code is set when exactly one is.
	Result *evidence.Evidence
	Code   *python.Snippet

	// Table is set in place of Result, once the warehouse exists.
	Table       *evidence.Evidence
	Experiments []Experiment
	// Copy is true of a copy that the student has added nothing to. FocusCopy moves
	// the keyboard to the notice that says so.
	Copy, FocusCopy bool

	// Tree is nil when it is left for the student to ask for.
	Tree templ.Component

	Module lessons.Module
	// HasPrevious is true when there is a replaced lab to go back to.
	HasPrevious bool
}

// Experiment is an op that one tap runs.
type Experiment struct {
	ID   string
	Fits bool
}

// Regions returns what changes when the lab's log does.
func (l Lab) Regions() []ui.Region {
	return []ui.Region{
		l.suggestionsRegion(), l.Editor.Region(), l.importRegion(), l.ResultRegion(), l.TimelineRegion(), l.treeRegion(), l.startRegion(), l.Panel.Region(),
	}
}

// ResultRegion returns the evidence of the selected ops.
func (l Lab) ResultRegion() ui.Region { return ui.Region{ID: "lab-result", Content: l.result()} }

// TimelineRegion returns the list of ops, at the page of the selected one.
func (l Lab) TimelineRegion() ui.Region {
	from, to := len(l.Editor.Log), len(l.Editor.Log)
	if l.Result != nil {
		from, to = l.Result.From, l.Result.To
	}
	return ui.Region{ID: timelineRegion, Content: Timeline(l.Editor.Log, from, to, timelinePage(l.Editor.Log, to))}
}

const timelineRegion = "lab-timeline"

// LabTreeRegion is the id of the region that holds the lab's tree of files.
const LabTreeRegion = "lab-tree"

func (l Lab) treeRegion() ui.Region { return ui.Region{ID: LabTreeRegion, Content: l.tree()} }

func (l Lab) treePath() string {
	path := paths.WithQuery(paths.Lab+"/tree", "to", len(l.Editor.Log))
	if l.Editor.choosesTable() {
		return paths.OfTable(path, l.Editor.Table.Table)
	}
	return path
}

func (l Lab) importRegion() ui.Region { return ui.Region{ID: "lab-import", Content: l.Import.form()} }

func (l Lab) suggestionsRegion() ui.Region {
	return ui.Region{ID: "lab-suggestions", Content: templ.Join(l.copyNotice(), l.experiments())}
}

func (l Lab) startRegion() ui.Region { return ui.Region{ID: "lab-start", Content: l.starts()} }
