package learn

import (
	"cmp"
	"slices"
	"strconv"

	"tempano/sandbox/sql"
	"tempano/sandbox/sql/spark"
	"tempano/sandbox/sqlcode"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/evidence"
	"tempano/views/learn"
	"tempano/views/ui"
)

// sqlPlace is one SQL editor: its workspace, the id of its region, and the path that its routes begin with.
type sqlPlace struct {
	learning.CodeEditor
	id, base string
}

// closed is the editor as a reply needs it, which is without its text. run may be nil.
func (p sqlPlace) closed(run *learning.SQLRun) learn.SQLEditor {
	editor := learn.SQLEditor{ID: p.id, Base: p.base, Once: identity.NewToken()}
	if run != nil {
		editor.Namespace, editor.Script = run.Namespace, scriptView(p.Workspace, p.id, run.Text, run.Answers)
	}
	return editor
}

// loaded is the whole editor, with the text that has just run, or else the saved one.
func (p sqlPlace) loaded(r *web.Request, run *learning.SQLRun) (learn.SQLEditor, error) {
	editor := p.closed(run)
	saved, err := p.SavedSQL(r.Context())
	if err != nil {
		return editor, err
	}
	tables, err := p.SQLTables(r.Context(), false)
	if err == nil && sqlcode.HasPlaceholder(p.starter(r, tables)) {
		tables, err = p.SQLTables(r.Context(), true)
	}
	if err != nil {
		return editor, err
	}
	editor.Loaded, editor.Words = true, sqlWords()
	editor.Names, editor.OnlyNames = tables.Now, tables.OnlyNames
	editor.Starter = p.starter(r, tables)
	if editor.Text = cmp.Or(saved, editor.Starter); run != nil {
		editor.Text, editor.Focus = run.Text, true
	}
	if p.Step != nil {
		editor.Fresh = new(run == nil || run.Fresh)
	}
	return editor, nil
}

// forDraft is the editor of a whole page, which is loaded only if the draft asks for it.
func (p sqlPlace) forDraft(r *web.Request, d draft) (learn.SQLEditor, error) {
	if d.sql == nil {
		return p.closed(nil), nil
	}
	return p.loaded(r, d.sql.run)
}

func sqlWords() learn.SQLWords {
	return learn.SQLWords{Functions: spark.FunctionNames(), Procedures: sql.Procedures(), MetadataTables: sql.MetadataTables()}
}

// starter is the text that an editor has until the student changes it.
func (p sqlPlace) starter(r *web.Request, tables learning.SQLTables) string {
	states := slices.Concat(tables.Now, tables.Expired)
	snippet := sqlcode.Snippet{History: tables.Entries(), ShowsRows: true, States: states}
	switch {
	case p.Step != nil && p.Step.SQL != "":
		return sqlcode.Fill(p.Step.SQL, states)
	case p.Exercise != nil && p.Exercise.SQL != "":
		return sqlcode.Fill(p.Exercise.SQL, states)
	case p.Step != nil:
		shown := p.Study.Lesson.Snippet(*p.Step)
		snippet.History, snippet.Entries, snippet.Try = shown.History, shown.Entries, shown.Try
		snippet.ShowsRows = slices.Contains(shown.Prints, "rows")
	}
	return snippet.Code(r.T.Lookup).Text
}

// showSQLNames fills the region that its link names.
func showSQLNames(r *web.Request, p sqlPlace) error {
	tables, err := p.DescribeTables(r.Context())
	if err != nil {
		return err
	}
	return r.Fill("sql.names", p.base, learn.SQLEditor{Names: tables}.NamesRegion().Content)
}

// scriptView is what a script answered, with the files that it read. id begins the ids of its regions.
func scriptView(w learning.Workspace, id, text string, answers learning.Answers) *evidence.Script {
	script := handlers.ScriptView(text, answers.Results, answers.Failure)
	for at, table := range answers.Scanned {
		region := id + "-read-" + strconv.Itoa(at.Result) + "-" + strconv.Itoa(at.Read)
		script.Answers[at.Result].Reads[at.Read].Files = comparisonView(w, region, table.Comparison)
	}
	return script
}

// announceScript is what a screen reader says after a run. wrote is nil if it wrote nothing.
func announceScript(r *web.Request, script *evidence.Script, wrote *evidence.Evidence, more string) ui.Region {
	said := script.Verdict(r.T).String()
	if script.Failure != nil {
		said += " " + r.T.Explain(script.Failure.Refusal).What.String()
	}
	if wrote != nil {
		said = wrote.Verdict(r.T).String() + " " + said
	}
	return ui.Announcement(said + " " + more)
}
