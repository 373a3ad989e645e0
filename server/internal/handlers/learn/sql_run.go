package learn

import (
	"cmp"
	"net/http"

	"tempano/sandbox"
	"tempano/sandbox/sql"
	"tempano/sandbox/sql/query"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// sqlHost is a page that has a SQL editor.
type sqlHost interface {
	sqlPlace() sqlPlace
	// showSQL answers with the whole page.
	showSQL(r *web.Request) error
	// showSQLRun makes the change of a run, and answers a page with what came of it.
	showSQLRun(r *web.Request, run *learning.SQLRun) error
}

// sqlRoutes are those of the editor of the page at a path.
func sqlRoutes(rt handlers.Router, path string, find func(*web.Request) (sqlHost, error)) {
	path = paths.SQL(path)
	rt.Get(path, handlers.With(find, openSQL))
	rt.Get(path+"/names", handlers.With(find, func(r *web.Request, h sqlHost) error { return showSQLNames(r, h.sqlPlace()) }))
	rt.Post(path+"/save", handlers.With(find, saveSQL))
	forQueries(rt).Post(path, handlers.With(find, runSQL))
}

// forQueries reserves a query's memory beside what the router's routes need.
func forQueries(rt handlers.Router) handlers.Router {
	return rt.Reserving(rt.Estimate.Plus(query.DefaultLimits().Memory()))
}

// openSQL sends the editor to a page that lacks it, or else the page with the editor open.
func openSQL(r *web.Request, h sqlHost) error {
	if !r.HTMX() {
		return h.showSQL(r)
	}
	editor, err := h.sqlPlace().loaded(r, nil)
	if err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, editor.Region())
}

func saveSQL(r *web.Request, h sqlHost) error {
	if err := h.sqlPlace().SaveSQL(r.Context(), r.Form().Get("sql")); err != nil {
		return err
	}
	return r.NoContent()
}

// runSQL runs a form's text, which it saves first, or a script's JSON.
func runSQL(r *web.Request, h sqlHost) error {
	run, err := readSQLRun(r)
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return runSQLForScript(r, h.sqlPlace().Editor, run)
	}
	if err := h.sqlPlace().SaveSQL(r.Context(), run.Text); err != nil {
		return err
	}
	return h.showSQLRun(r, run)
}

func readSQLRun(r *web.Request) (*learning.SQLRun, error) {
	if !r.SentJSON() {
		if !r.Form().Has("sql") {
			return nil, web.ErrBadRequest
		}
		form := r.Form()
		return &learning.SQLRun{Key: r.Key(), Text: form.Get("sql"), Namespace: form.Get("namespace"), Fresh: form.Has("fresh"), Shown: !r.WantsJSON()}, nil
	}
	text, refusal := sandbox.DecodeText(r.Body)
	if refusal != nil {
		return nil, refusal
	}
	var sent struct {
		SQL       *string `json:"sql"`
		Namespace string  `json:"namespace"`
	}
	if sandbox.DecodeJSON([]byte(text), &sent) != nil || sent.SQL == nil {
		return nil, errNoSQL
	}
	return &learning.SQLRun{Key: r.Key(), Text: *sent.SQL, Namespace: sent.Namespace}, nil
}

var errNoSQL = web.Problem{Status: http.StatusBadRequest, Code: "no_sql"}

func runSQLForScript(r *web.Request, e learning.Editor, run *learning.SQLRun) error {
	_, err := e.Make(r.Context(), e.RunSQL(run))
	if reportCompleted(r, e.Study); err != nil {
		return err
	}
	reply := handlers.NewSQLJSON(r.T, sql.Outcome{Results: run.Results, Failure: run.Failure, Namespace: run.Namespace})
	var tables []*[][]sandbox.Value
	for i := range reply.Results {
		tables = append(tables, &reply.Results[i].Rows)
	}
	return r.JSONWithRows(statusOf(run), &reply, tables...)
}

func statusOf(run *learning.SQLRun) int {
	if run != nil && run.Failure != nil {
		return http.StatusUnprocessableEntity
	}
	return http.StatusOK
}

// runInPage is showSQLRun for the lab and an exercise. Without scripts it does not redirect,
// because the rows that a query returned are stored nowhere.
func runInPage(r *web.Request, p editorPage, run *learning.SQLRun) error {
	e, d := p.editor(), draft{sql: &sqlDraft{run}}
	if !r.HTMX() {
		_, err := e.Make(r.Context(), e.RunSQL(run))
		if reportCompleted(r, e.Study); err != nil {
			return err
		}
		return showEditorPage(r, p, statusOf(run), d)
	}
	regions, _, err := p.regions(r, e.RunSQL(run), d)
	if reportCompleted(r, e.Study); err != nil {
		return err
	}
	return r.Fragments(statusOf(run), regions...)
}

// sqlDraft asks for a page with its SQL editor open. run is nil unless one has just been made.
type sqlDraft struct{ run *learning.SQLRun }

// sqlRun returns the run that a draft is the answer to, or nil.
func (d draft) sqlRun() *learning.SQLRun { return cmp.Or(d.sql, &sqlDraft{}).run }

// sqlKey returns that run's key, or "".
func (d draft) sqlKey() string { return cmp.Or(d.sqlRun(), &learning.SQLRun{}).Key }
