package learn

import (
	"cmp"
	"net/http"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/static"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// showCode never runs anything, and takes no code from its URL.
func showCode(r *web.Request, p codePage) error {
	view, err := p.read(r)
	if err != nil {
		return err
	}
	view.NotRun = r.HasQuery("saved")
	return r.Render(http.StatusOK, views.CodePage(view))
}

func embedCode(r *web.Request, p codePage) error {
	view, err := p.read(r)
	return showFrame(r, view.Embed(), err)
}

// read is the whole editor, with the result of the workspace's last action.
func (p codePage) read(r *web.Request) (learn.CodeEditor, error) {
	page, err := p.Page(r.Context())
	if err != nil {
		return p.view(r, learning.CodePage{}), err
	}
	return p.withCode(r, page)
}

// withCode is the editor of a page, with the student's code in it.
func (p codePage) withCode(r *web.Request, page learning.CodePage) (learn.CodeEditor, error) {
	view := p.view(r, page)
	saved, err := p.SavedCode(r.Context())
	if err != nil {
		return view, err
	}
	view.Starter = p.starter(r, page.Log)
	view.Code = cmp.Or(saved, view.Starter)
	view.Digest = learning.CodeDigest(view.Code)
	view.Earlier, err = p.EarlierCode(r.Context(), saved)
	return view, err
}

// view is the editor without its code.
func (p codePage) view(r *web.Request, page learning.CodePage) learn.CodeEditor {
	view := learn.CodeEditor{
		Base: p.base, Workspace: WorkspacePath(p.Scope), Step: p.Step, Exercise: p.Exercise, Log: page.Entries(),
		Last: page.Last(), Undone: page.Undone, Python: learn.PythonFiles(static.Python()), MostSaved: learning.MaxCodeBytes,
	}
	if p.Study != nil {
		view.Lesson = new(lessonView(r, p.Study))
	}
	if page.Result != nil {
		view.Result = resultView(r.T, p.Workspace, "code-proof", *page.Result)
	} else if page.Still != nil {
		view.Table = comparisonView(p.Workspace, "code-proof", page.Still.Comparison)
	}
	if attempt := page.Attempt; attempt != nil {
		view.Attempt = &learn.Exercise{Exercise: *p.Exercise, Goals: attempt.Goals, Result: comparisonView(p.Workspace, "", attempt.Result.Comparison)}
	}
	return view
}

// starter is the code that an editor has until the student changes it.
func (p codePage) starter(r *web.Request, log learning.Log) string {
	history := log.Entries()
	switch {
	case p.Step != nil:
		return p.Study.Lesson.Snippet(*p.Step).Code(r.T.Lookup)
	case p.Exercise != nil && p.Exercise.Code != "":
		return p.Exercise.Code
	case p.Exercise != nil:
		history = p.Exercise.Start
	}
	return python.Snippet{History: history, Prints: []python.Print{"schema", "rows"}}.Code(r.T.Lookup)
}

// readReport reads what only the browser knows of a run that has ended.
func readReport(r *web.Request) (report learn.RunReport, err error) {
	if sandbox.DecodeJSON([]byte(r.Value("report")), &report) != nil || !identity.ValidToken(r.Value("run")) {
		return report, web.ErrBadRequest
	}
	return report, nil
}

// showRun answers the end of a run.
func (h codeHandlers) showRun(r *web.Request, p codePage) error {
	report, err := readReport(r)
	if err != nil {
		return err
	}
	var again bool
	if p.base == paths.Lab {
		if again, err = makeWay(r, h.course.Lab(student(r)), report); err != nil {
			return err
		}
	}
	page, err := p.CodeRun(r.Value("run"), 0).Page(r.Context())
	if err != nil {
		return err
	}
	reportCompleted(r, p.Study)
	view := p.view(r, page)
	view.Report, view.RunAgain = &report, again
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(view.Announcement(r.T)))...)
}

func undoRun(r *web.Request, p codePage) error {
	return showTableChanged(r, p, p.Undo(seen(r)), "editor.undone")
}

func redoRun(r *web.Request, p codePage) error {
	return showTableChanged(r, p, p.Redo(r.Value("digest")), "editor.redone")
}

// restartCode empties the lab, which is saved first, or takes an item's table back
// to its start.
func (h codeHandlers) restartCode(r *web.Request, p codePage) error {
	if p.Study != nil {
		return showTableChanged(r, p, p.Reset(), "editor.restarted")
	}
	return askWhichToDrop(r, showTableChanged(r, p, h.course.Lab(student(r)).Replace(nil, dropChoice(r)), "editor.emptied"))
}

// showTableChanged answers a button that changes the table, with that message.
func showTableChanged(r *web.Request, p codePage, change learning.Change, message string) error {
	page, err := p.PageAfter(r.Context(), change)
	if err != nil {
		return err
	}
	reportCompleted(r, p.Study)
	if !r.HTMX() {
		return r.SeeOther(p.path())
	}
	view := p.view(r, page)
	view.Changed = message
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(r.T.Text(message)))...)
}
