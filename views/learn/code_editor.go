package learn

import (
	"fmt"
	"slices"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/domain"
	"tempano/views/embed"
	"tempano/views/evidence"
	"tempano/views/i18n"
	"tempano/views/paths"
	"tempano/views/ui"
)

// CodeEditor is the page on which a student writes and runs Python.
type CodeEditor struct {
	// Base is the path of the lab or the item, and Workspace that of the workspace.
	Base, Workspace string
	// Lesson is nil in the lab. Otherwise either Step or Exercise is set too.
	Lesson   *Lesson
	Step     *lessons.Step
	Exercise *lessons.Exercise

	// Code is what the editor holds, and Starter what it held at first.
	Code, Starter string
	// Digest identifies Code, and Earlier has the versions that other code replaced.
	Digest    string
	Earlier   []string
	MostSaved int
	Python    PythonFiles
	// NotRun is true after the form was sent without scripts.
	NotRun bool

	Log []sandbox.Entry
	// Last is the op that an undo would take back, and Undone the one that can be redone.
	Last, Undone *domain.LoggedOp
	// Result is nil unless there are ops to show, and Attempt until an exercise has any.
	Result  *evidence.Evidence
	Attempt *Exercise
	// Table is set in place of Result once the table is known not to have changed.
	Table *evidence.Evidence
	// Report is set when a run has just ended. Changed names the message of a button
	// that has just changed the table.
	Report  *RunReport
	Changed string
	// RunAgain asks for the run to be repeated, now that the lab's sample table has made way.
	RunAgain bool
	// OnWorkbench is true if the editor is a tab of the lab's page.
	OnWorkbench bool
}

// PythonFiles measures what a browser must fetch to run Python.
type PythonFiles struct {
	// Download is in bytes on the wire, and Unpacked in bytes as the worker reads them.
	Download, Unpacked int64
}

// RunReport is what a script's pyiceberg says of a run. It comes from the student's
// browser and is shown only to them, as text.
type RunReport struct {
	// Refusal is the one that ended the run, if any.
	Refusal     *sandbox.Refusal    `json:"refusal"`
	Notes       []RunNote           `json:"notes"`
	Differences []python.Difference `json:"differences"`
	// Scan is the last read with a filter, if any.
	Scan *struct{ Opened, Skipped int } `json:"scan"`
}

// FoundNameTaken reports whether the run ended because a table or a namespace exists.
func (r RunReport) FoundNameTaken() bool {
	return slices.ContainsFunc(r.Notes, func(note RunNote) bool { return note.Kind == "exists" })
}

// sampleRemovedNote is the kind of note that a repeated run gets.
const sampleRemovedNote = "sample_removed"

// RunNote is worded by the message "editor.note.KIND", with the argument "name".
type RunNote struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

// Title names the page.
func (e CodeEditor) Title(env ui.Env) string {
	if e.Lesson == nil {
		return env.T.Text("editor.title")
	}
	return e.section().Title.Plain()
}

func (e CodeEditor) section() lessons.Section {
	if e.Step != nil {
		return e.Lesson.section(e.Step.ID)
	}
	return e.Lesson.section(e.Exercise.ID)
}

func (e CodeEditor) path(name string) string { return paths.Code(e.Base) + name }

// resultPath answers the end of a run with the regions of this editor's page.
func (e CodeEditor) resultPath() string {
	if e.OnWorkbench {
		return paths.Lab + "/result"
	}
	return e.path("/result")
}

// Regions returns what changes when the log does.
func (e CodeEditor) Regions() []ui.Region { return []ui.Region{e.tableRegion(), e.resultRegion()} }

func (e CodeEditor) tableRegion() ui.Region { return ui.Region{ID: "code-table", Content: e.table()} }

func (e CodeEditor) resultRegion() ui.Region {
	return ui.Region{ID: "code-result", Content: e.result()}
}

// savedRegion carries the student's code to a frame, whose page is a newcomer's.
func (e CodeEditor) savedRegion() ui.Region { return ui.Region{ID: "code-saved", Content: e.saved()} }

// EarlierRegion lists the versions of the code that were set aside.
func (e CodeEditor) EarlierRegion() ui.Region {
	return ui.Region{ID: "code-earlier", Content: e.earlier()}
}

// Embed returns the editor as a frame's content.
func (e CodeEditor) Embed() embed.Embed {
	return embed.Embed{
		Title: e.Title, Workspace: e.Workspace, SitePage: e.path(""), Whole: true, Body: e.Body(),
		Parts: append(e.Regions(), e.savedRegion(), e.EarlierRegion()),
	}
}

// Announcement is what a screen reader says when a run has ended.
func (e CodeEditor) Announcement(t *i18n.Translator) string {
	said := t.Text("editor.unchanged")
	if e.Result != nil {
		said = e.Result.Verdict(t).String()
	}
	if e.Attempt != nil {
		said += " " + e.Attempt.Status(t)
	}
	return said
}

// startsFresh reports whether each run begins from the item's own table, until the
// student says otherwise. Work done in an exercise's forms is not thrown away unasked.
func (e CodeEditor) startsFresh() bool {
	return e.Step != nil || e.Exercise.Code != "" || e.Last == nil
}

// refusal is the one to explain beside the traceback, unless the verdict does.
func (e CodeEditor) refusal(t *i18n.Translator) *sandbox.Refusal {
	if e.Report == nil || e.Report.Refusal == nil || !t.Has("refusal."+string(e.Report.Refusal.Code)+".what") {
		return nil
	}
	if e.Result != nil && e.Result.LastRefusal() != nil && e.Result.LastRefusal().Code == e.Report.Refusal.Code {
		return nil
	}
	return e.Report.Refusal
}

func (e CodeEditor) notes(t *i18n.Translator) []RunNote {
	if e.Report == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(e.Report.Notes), func(note RunNote) bool { return !t.Has(note.messageID()) })
}

func (n RunNote) messageID() string { return "editor.note." + n.Kind }

// asksForRestart is true of the notes that starting again would answer.
func (n RunNote) asksForRestart() bool {
	return n.Kind == "exists" || n.Kind == "no_deleting"
}

// differences lists where PyIceberg would not have done as the run did.
func (e CodeEditor) differences() []python.Difference {
	var all []python.Difference
	if e.Result != nil {
		all = slices.Concat(python.Snippet{History: e.Log[:e.Result.From], Entries: e.Result.Entries}.Differences()...)
	}
	if e.Report != nil {
		all = append(all, e.Report.Differences...)
	}
	return slices.DeleteFunc(python.Differences(), func(d python.Difference) bool { return !slices.Contains(all, d) })
}

// megabytes is whole, because the size on the wire depends on the browser.
func (f PythonFiles) megabytes() string { return fmt.Sprintf("%d MB", (f.Download+999_999)/1_000_000) }

// symbols are those that a phone's keyboard hides.
var symbols = []string{"(", ")", `"`, "=", "_", ":", ".", ",", "[", "]", "{", "}", "'", "#", "<", ">"}
