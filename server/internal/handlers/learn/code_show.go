package learn

import (
	"cmp"
	"net/http"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/static"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/ui"
)

// showCode never runs anything, and takes no code from its URL.
func showCode(r *web.Request, p codePage) error {
	view, err := p.view(r)
	if err != nil {
		return err
	}
	view.NotRun = r.HasQuery("saved")
	return r.Render(http.StatusOK, views.CodePage(view))
}

func embedCode(r *web.Request, p codePage) error {
	view, err := p.view(r)
	return showFrame(r, view.Embed(), err)
}

// view is the whole editor, with the result of the workspace's last action.
func (p codePage) view(r *web.Request) (learn.CodeEditor, error) {
	view, log, err := p.outline(r)
	if err != nil {
		return view, err
	}
	saved, err := p.SavedCode(r.Context())
	if err != nil {
		return view, err
	}
	view.Starter = p.starter(r, log)
	view.Code = cmp.Or(saved, view.Starter)
	view.Digest = learning.CodeDigest(view.Code)
	if view.Earlier, err = p.EarlierCode(r.Context(), saved); err != nil || view.Last == nil {
		return view, err
	}
	result, err := p.Result(r.Context(), learning.Span{}, lessons.ChangeDiagram)
	if err != nil {
		return view, err
	}
	return view, p.addResult(r, &view, &result)
}

// outline is the editor as far as its log tells, with no warehouse.
func (p codePage) outline(r *web.Request) (learn.CodeEditor, learning.Log, error) {
	log, err := p.Log(r.Context())
	view := learn.CodeEditor{
		Base: p.base, Place: WorkspacePath(p.Scope), Step: p.Step, Exercise: p.Exercise, Log: log.Entries(),
		Python: learn.PythonFiles(static.Python()), MostSaved: learning.MaxCodeBytes,
	}
	if p.Study != nil {
		view.Lesson = new(lessonView(r, p.Study))
	}
	if logged := loggedOps(log); len(logged) > 0 && logged[len(logged)-1].Undoable {
		view.Last = &logged[len(logged)-1]
	}
	if log.Undone != nil {
		view.Undone = new(LoggedOp(*log.Undone))
	}
	return view, log, err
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

// addResult gives a view the evidence of some ops or else the table as it is, and an exercise's goals.
func (p codePage) addResult(r *web.Request, view *learn.CodeEditor, result *learning.Result) error {
	if result != nil {
		view.Result = resultView(r.T, p.Workspace, "code-proof", *result)
	} else {
		table, err := tableView(r, p.Workspace, "code-proof")
		if err != nil {
			return err
		}
		view.Table = table
	}
	if p.Exercise == nil {
		return nil
	}
	attempt, err := p.Attempt(r.Context())
	if attempt != nil {
		view.Attempt = &learn.Exercise{Exercise: *p.Exercise, Goals: attempt.Goals, Result: resultView(r.T, p.Workspace, "", attempt.Result)}
	}
	return err
}

// showRun answers the end of a run. The form has what only the browser knows of it.
func showRun(r *web.Request, p codePage) error {
	var report learn.RunReport
	if sandbox.DecodeJSON([]byte(r.Value("report")), &report) != nil || !identity.ValidToken(r.Value("run")) {
		return web.ErrBadRequest
	}
	result, err := p.CodeRun(r.Value("run"), 0).Result(r.Context())
	if err != nil {
		return err
	}
	reportCompleted(r, p.Study)
	view, _, err := p.outline(r)
	if err != nil {
		return err
	}
	view.Report = &report
	if err := p.addResult(r, &view, result); err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(view.Announcement(r.T)))...)
}

func undoRun(r *web.Request, p codePage) error {
	if err := p.Undo(r.Context(), seen(r)); err != nil {
		return err
	}
	return showTableChanged(r, p, "editor.undone")
}

func redoRun(r *web.Request, p codePage) error {
	if err := p.Redo(r.Context(), r.Value("digest")); err != nil {
		return err
	}
	return showTableChanged(r, p, "editor.redone")
}

// restartCode empties the lab, which is saved first, or takes an item's table back
// to its start.
func (h codeHandlers) restartCode(r *web.Request, p codePage) error {
	if p.Study != nil {
		if err := p.Reset(r.Context()); err != nil {
			return err
		}
		return showTableChanged(r, p, "editor.restarted")
	}
	if err := h.course.Lab(student(r)).Replace(r.Context(), nil, dropChoice(r)); err != nil {
		return askWhichToDrop(r, err)
	}
	return showTableChanged(r, p, "editor.emptied")
}

// showTableChanged answers a button that changed the table, with that message.
func showTableChanged(r *web.Request, p codePage, message string) error {
	reportCompleted(r, p.Study)
	if !r.HTMX() {
		return r.SeeOther(p.path())
	}
	view, _, err := p.outline(r)
	if err != nil {
		return err
	}
	view.Changed = message
	if err := p.addResult(r, &view, nil); err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(r.T.Text(message)))...)
}
