package learn

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/domain"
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

// The lab has two sets of tabs. An address chooses the way to act with WayKey, and the
// pane that a phone shows with PaneKey.
const (
	WayKey    = "way"
	SQLWay    = "sql"
	PythonWay = "python"
	FileWay   = "file"

	PaneKey    = "pane"
	ResultPane = "result"
	tablesPane = "tables"
)

// Lab is the lab as one student has it.
type Lab struct {
	// Way and Pane name the open tabs. Any other name means the first.
	Way, Pane string

	Editor      OpEditor
	Experiments []Experiment
	Import      Import
	SQL         SQLEditor
	// Python is nil until its tab is opened, so that other students do not download it.
	Python *CodeEditor

	// Result is nil when no op is selected. Code is set when exactly one is.
	Result *evidence.Evidence
	Code   *python.Snippet
	// Table is set in place of Result, once the warehouse exists.
	Table *evidence.Evidence
	// Run is set when a run of Python has just ended.
	Run *CodeEditor

	// State is that of the form's table, and is nil until the warehouse exists.
	State   *sandbox.State
	Rebuilt bool

	Module lessons.Module
	// SavedLabs counts the earlier labs. Kept is the one to offer the way back to, if any.
	SavedLabs int
	Kept      *domain.SavedLab
	// Copy is true of a copy that the student has added nothing to.
	Copy bool

	// Changed is true if the request changed the log, other than by running Python.
	// Replaced and Undone say how, and move the keyboard to where that is shown.
	Changed, Replaced, Undone bool
}

// Experiment is an op that one tap runs.
type Experiment struct {
	ID   string
	Fits bool
}

// ways lists the ways to change a table.
func (l Lab) ways() []ui.Tab {
	return []ui.Tab{
		{Name: "form", Label: "lab.way_form", Content: templ.Join(ui.Slot(l.experimentsRegion()), ui.Slot(l.Editor.Region()))},
		{Name: SQLWay, Label: "lab.way_sql", Content: ui.Slot(l.SQL.Region())},
		{Name: PythonWay, Label: "lab.way_python", Content: ui.Slot(l.PythonRegion())},
		{Name: FileWay, Label: "lab.way_file", Content: ui.Slot(l.importRegion())},
	}
}

// panes are side by side on a wide screen, and tabs on a narrow one.
func (l Lab) panes() []ui.Tab {
	return []ui.Tab{
		{Name: "act", Label: "lab.act", Content: l.actPane()},
		{Name: ResultPane, Label: "lab.result", Content: l.resultPane()},
		{Name: tablesPane, Label: "lab.rows", Content: l.tablesPane()},
		{Name: "history", Label: "lab.timeline", Content: l.historyPane()},
	}
}

// openTab returns the name that was asked for if there is such a tab, or else the first.
func openTab(tabs []ui.Tab, asked string) string {
	return tabs[max(0, slices.IndexFunc(tabs, func(tab ui.Tab) bool { return tab.Name == asked }))].Name
}

// Regions returns what changes when the lab's log does.
func (l Lab) Regions() []ui.Region { return l.regionsWith(l.importRegion()) }

// RegionsKeepingFile is Regions without the spreadsheet that the student has pasted or chosen.
func (l Lab) RegionsKeepingFile() []ui.Region { return l.regionsWith(l.Import.targetRegion()) }

func (l Lab) regionsWith(imported ui.Region) []ui.Region {
	return append(l.SQL.Regions(),
		l.toolbarRegion(), l.noticeRegion(), l.experimentsRegion(), l.Editor.Region(), imported, l.undoRegion(),
		l.ResultRegion(), l.tablesRegion(), l.TimelineRegion(),
	)
}

// ResultRegion returns the evidence of the selected ops. It has the id under which the
// Python editor looks for a run's result.
func (l Lab) ResultRegion() ui.Region { return ui.Region{ID: "code-result", Content: l.result()} }

// PythonRegion returns the Python editor. It is not among Regions, because it holds
// what the student is typing.
func (l Lab) PythonRegion() ui.Region { return ui.Region{ID: "lab-python", Content: l.python()} }

// TimelineRegion returns the list of ops, at the page of the selected one.
func (l Lab) TimelineRegion() ui.Region {
	from, to := len(l.Editor.Log), len(l.Editor.Log)
	if l.Result != nil {
		from, to = l.Result.From, l.Result.To
	}
	return ui.Region{ID: timelineRegion, Content: Timeline(l.Editor.Log, from, to, timelinePage(l.Editor.Log, to))}
}

const (
	timelineRegion = "lab-timeline"
	treeRegion     = "lab-tree"
)

// treePath leads to the files of the table that the result shows, as they were then.
func (l Lab) treePath() string {
	shown := cmp.Or(l.Result, l.Table)
	if shown == nil || shown.Diff.After.Table == "" {
		return ""
	}
	return paths.OfTable(paths.WithQuery(paths.Lab+"/tree", "to", shown.To), shown.Diff.After.Table)
}

func (l Lab) toolbarRegion() ui.Region { return ui.Region{ID: "lab-toolbar", Content: l.toolbar()} }

func (l Lab) noticeRegion() ui.Region { return ui.Region{ID: "lab-notice", Content: l.notice()} }

func (l Lab) experimentsRegion() ui.Region {
	return ui.Region{ID: "lab-experiments", Content: l.experiments()}
}

func (l Lab) importRegion() ui.Region { return ui.Region{ID: "lab-import", Content: l.Import.form()} }

func (l Lab) undoRegion() ui.Region { return ui.Region{ID: "lab-undo", Content: l.undo()} }

func (l Lab) tablesRegion() ui.Region { return ui.Region{ID: "panel", Content: l.tables()} }
