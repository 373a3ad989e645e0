package learn

import (
	"net/http"

	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// sqlPage is the sqlHost that has a page of its own: on a lesson's table, or on a step's copy.
type sqlPage struct{ place sqlPlace }

// lessonSQLRoutes are the editors of a lesson, its steps, its mistakes and its exercises.
func lessonSQLRoutes(rt handlers.Router, h lessonHandlers) {
	const lesson = "/lessons/:lesson"
	sqlRoutes(rt, lesson+"/exercises/:item", func(r *web.Request) (sqlHost, error) { return h.findExercise(r) })
	for path, find := range map[string]func(*web.Request) (sqlHost, error){
		lesson: h.lessonSQL, lesson + "/steps/:item": h.stepSQL(paths.Step), lesson + "/mistakes/:item": h.stepSQL(paths.Mistake),
	} {
		sqlRoutes(rt, path, find)
		for name, change := range map[string]func(*web.Request, learning.Editor) learning.Change{
			"/undo":    func(r *web.Request, e learning.Editor) learning.Change { return e.Undo(seen(r)) },
			"/redo":    func(r *web.Request, e learning.Editor) learning.Change { return e.Redo(r.Value("digest")) },
			"/restart": func(_ *web.Request, e learning.Editor) learning.Change { return e.DropOwn() },
		} {
			rt.Post(paths.SQL(path)+name, handlers.With(find, func(r *web.Request, host sqlHost) error {
				return sqlPage{host.sqlPlace()}.showChange(r, change(r, host.sqlPlace().Editor))
			}))
		}
	}
}

// lessonSQL works on the table of the main steps or, in a challenge, on that of its one exercise.
func (h lessonHandlers) lessonSQL(r *web.Request) (sqlHost, error) {
	study, err := h.study(r)
	if err != nil {
		return nil, err
	}
	if challenge, alone := h.challenge(study); alone {
		return challenge, nil
	}
	return sqlPage{sqlPlace{study.StepsEditor(), "sql", paths.Lesson(study.Lesson.ID)}}, nil
}

func (h lessonHandlers) stepSQL(path func(lesson, id string) string) func(*web.Request) (sqlHost, error) {
	return func(r *web.Request) (sqlHost, error) {
		study, err := h.study(r)
		if err != nil {
			return nil, err
		}
		editor, err := study.StepCode(r.Param("item"))
		return sqlPage{sqlPlace{editor, "sql", path(study.Lesson.ID, r.Param("item"))}}, err
	}
}

func (p sqlPage) sqlPlace() sqlPlace { return p.place }

func (p sqlPage) showSQL(r *web.Request) error { return p.showSQLRun(r, nil) }

func (p sqlPage) showSQLRun(r *web.Request, run *learning.SQLRun) error {
	var change learning.Change
	if run != nil {
		change = p.place.RunSQL(run)
	}
	view, err := p.read(r, change, run)
	if err != nil {
		return err
	}
	if r.HTMX() {
		return r.Fragments(statusOf(run), append(view.Regions(), announceScript(r, view.Editor.Script, view.Result, ""))...)
	}
	if view.Editor, err = p.place.loaded(r, run); err != nil {
		return err
	}
	return r.Render(statusOf(run), ui.At(paths.SQL(p.place.base), views.SQLPage(view)))
}

// showChange answers a button that takes statements back, or runs them again.
func (p sqlPage) showChange(r *web.Request, change learning.Change) error {
	view, err := p.read(r, change, nil)
	if err != nil {
		return err
	}
	if !r.HTMX() {
		return r.SeeOther(paths.SQL(p.place.base))
	}
	said := r.T.Text("editor.restarted")
	if view.Result != nil {
		said = view.Result.Verdict(r.T).String()
	}
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(said))...)
}

func (p sqlPage) read(r *web.Request, change learning.Change, run *learning.SQLRun) (learn.SQLPage, error) {
	page, err := p.place.SQLPage(r.Context(), change, run)
	if err != nil {
		return learn.SQLPage{}, err
	}
	view := learn.SQLPage{
		Editor: p.place.closed(run), Lesson: lessonView(r, p.place.Study), Step: p.place.Step,
		Workspace: WorkspacePath(p.place.Scope), Log: page.Records, Undone: page.Undone,
	}
	if page.Result != nil {
		view.Result = resultView(r.T, p.place.Workspace, "sql-proof", *page.Result)
	} else {
		view.Table = comparisonView(p.place.Workspace, "sql-proof", page.Still.Comparison)
	}
	return view, nil
}
