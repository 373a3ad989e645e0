package learn

import (
	"strings"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/sqlcode"
	"tempano/server/domain"
	"tempano/views/evidence"
	"tempano/views/paths"
	"tempano/views/ui"
)

// SQLEditor is the form in which a student types SQL, and what it answered.
type SQLEditor struct {
	// ID begins the ids of its regions and controls, and Base is the path of the lab, the lesson or the item.
	ID, Base string
	// Loaded is false until the editor is opened, so that other students do not download it.
	Loaded bool
	// Text is what the editor holds, and Starter what it held at first.
	Text, Starter string
	// Once tells a form that is sent twice from text that is run twice. Namespace is the one in use.
	Once, Namespace string
	// Fresh is nil unless each run can begin from the starting table.
	Fresh *bool
	// Names has no snapshots if OnlyNames is true. They are then asked for when the list is opened.
	Names     SQLNames
	OnlyNames bool
	// Words are the functions, procedures and metadata tables to complete.
	Words SQLWords
	// Script is set when one has just run. Focus then moves the keyboard to its output.
	Script *evidence.Script
	Focus  bool
}

// SQLNames are the tables that a student can name, without their rows.
type SQLNames []sandbox.State

// SQLWords are the names that are the same in every warehouse.
type SQLWords struct{ Functions, Procedures, MetadataTables []string }

// snapshotsOffered is how many of a table's last snapshots can be tapped. Its table of snapshots has the rest.
const snapshotsOffered = 12

// sqlSymbols are those that a phone's keyboard hides.
var sqlSymbols = []string{"*", "'", "(", ")", ",", ";", "=", "_", ".", "<", ">", "`", "-"}

func (e SQLEditor) path(name string) string { return paths.SQL(e.Base) + name }

// Region returns the whole editor. No change of a log sends it, because it holds what the student is typing.
func (e SQLEditor) Region() ui.Region { return ui.Region{ID: e.ID, Content: e.content()} }

// NamesRegion returns the tables, columns and snapshots.
func (e SQLEditor) NamesRegion() ui.Region {
	return ui.Region{ID: e.ID + "-names", Content: e.names()}
}

// Regions returns what differs once the log has changed or a script has run. The names are
// asked for afterwards, so that only a page with an editor has them read.
func (e SQLEditor) Regions() []ui.Region {
	regions := []ui.Region{e.reloadRegion(e.namesLoader()), e.outputRegion()}
	if e.Script != nil {
		regions = append(regions, e.hiddenRegion())
	}
	return regions
}

// reloadRegion is apart from the names, which stay until the new ones come, so that the output under them does not jump.
func (e SQLEditor) reloadRegion(content templ.Component) ui.Region {
	return ui.Region{ID: e.ID + "-reload", Content: content}
}

func (e SQLEditor) outputRegion() ui.Region {
	return ui.Region{ID: e.ID + "-output", Content: e.output()}
}

func (e SQLEditor) hiddenRegion() ui.Region {
	return ui.Region{ID: e.ID + "-hidden", Content: e.hidden()}
}

// state is that of the editor's output element.
func (e SQLEditor) state() string {
	if e.Script.Failure != nil {
		return "error"
	}
	return "done"
}

// SQLPage is an editor on a page of its own: on the table of a lesson's steps, or on a step's copy.
type SQLPage struct {
	Editor SQLEditor
	Lesson Lesson
	// Step is nil on the lesson's own table.
	Step *lessons.Step
	// Workspace begins the paths of the downloads.
	Workspace string
	Log       []domain.LoggedOp
	Undone    *domain.LoggedOp
	// Result is that of the student's last statements. Table is set in its place if there are none, or they wrote nothing.
	Result, Table *evidence.Evidence
}

// Title names the page.
func (p SQLPage) Title() string {
	if p.Step == nil {
		return p.Lesson.Text.Title.Plain()
	}
	return p.Lesson.section(p.Step.ID).Title.Plain()
}

// Regions returns what differs once the log has changed or a script has run.
func (p SQLPage) Regions() []ui.Region { return append(p.Editor.Regions(), p.resultRegion()) }

func (p SQLPage) resultRegion() ui.Region { return ui.Region{ID: "sql-result", Content: p.result()} }

// own returns the last op, if the student wrote it.
func (p SQLPage) own() *domain.LoggedOp {
	if n := len(p.Log); n > 0 && domain.TagOf(p.Log[n-1]).Own() {
		return &p.Log[n-1]
	}
	return nil
}

func (w SQLWords) attributes() templ.OrderedAttributes {
	return templ.OrderedAttributes{
		{Key: "data-keywords", Value: strings.Join(sqlcode.Keywords(), " ")},
		{Key: "data-functions", Value: strings.Join(w.Functions, " ")},
		{Key: "data-procedures", Value: strings.Join(w.Procedures, " ")},
		{Key: "data-metadata", Value: strings.Join(w.MetadataTables, " ")},
	}
}
