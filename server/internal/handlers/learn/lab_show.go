package learn

import (
	"cmp"
	"net/http"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

type labHandlers struct {
	course      *learning.Course
	limits      sandbox.Limits
	uploadBytes int64
	uploads     observe.Uploads
}

// labPage is the editorPage of the lab.
type labPage struct {
	learning.Lab
	handlers labHandlers
}

func (h labHandlers) open(r *web.Request) labPage { return labPage{h.course.Lab(student(r)), h} }

func (h labHandlers) editorPage(r *web.Request) (editorPage, error) { return h.open(r), nil }

func (p labPage) editor() learning.Editor { return p.Editor }

func (p labPage) emptyForm() learn.OpEditor {
	return learn.OpEditor{ID: "lab", Page: paths.Lab, Advanced: true, Limits: p.handlers.limits}
}

func (p labPage) regions(r *web.Request, change learning.Change, d draft) ([]ui.Region, learning.Log, error) {
	lab, err := p.Page(r.Context(), change, learning.LabQuery{Form: d.FormChoice, SeedResult: !d.copied, Run: d.sqlKey()})
	if err != nil {
		return nil, lab.Log, err
	}
	view, announcement := p.view(r, lab, d), ui.Announcement(r.T.Text("step.undone"))
	view.Changed = true
	switch {
	case d.sql != nil:
		announcement = announceScript(r, view.SQL.Script, view.Result, "")
	case d.copied && view.Copy:
		view.Replaced, announcement = true, ui.Announcement(r.T.Text("lab.copy", "n", len(view.Editor.Log)))
	case d.copied:
		view.Replaced, announcement = true, ui.Announcement(r.T.Text("lab.replaced"))
	case d.undone || view.Result == nil:
		view.Undone = true
	default:
		announcement = focusOn(r.T, view.Result)
	}
	return append(view.Regions(), announcement), lab.Log, nil
}

func (p labPage) page(r *web.Request, d draft) (templ.Component, error) {
	if d.sql != nil {
		return p.pageAt(r, d, learn.SQLWay)
	}
	return p.pageAt(r, d, r.Query(learn.WayKey))
}

// afterLosingTable shows the whole lab again, because every pane still describes that table.
func (p labPage) afterLosingTable(r *web.Request, _ learning.Form, d draft) ([]ui.Region, error) {
	view, err := p.read(r, d, learning.LabQuery{})
	return view.RegionsKeepingFile(), err
}

func (p labPage) sqlPlace() sqlPlace {
	return sqlPlace{learning.CodeEditor{Editor: p.Editor}, "lab-sql", paths.Lab}
}

func (p labPage) showSQL(r *web.Request) error {
	page, err := p.pageAt(r, askedDraft(r), cmp.Or(r.Query(learn.WayKey), learn.SQLWay))
	if err != nil {
		return err
	}
	return r.Render(http.StatusOK, page)
}

func (p labPage) showSQLRun(r *web.Request, run *learning.SQLRun) error { return runInPage(r, p, run) }

// pageAt is the whole page, with that way to act open.
func (p labPage) pageAt(r *web.Request, d draft, way string) (templ.Component, error) {
	view, err := p.read(r, d, learning.LabQuery{Span: span(r), SeedResult: r.HasQuery("to"), Run: d.sqlKey()})
	if err != nil {
		return nil, err
	}
	if view.Result != nil {
		view.Result.Focus = d.values != nil && d.refusal == nil && view.Result.Refusals() != nil
	}
	view.Way, view.Pane = way, r.Query(learn.PaneKey)
	if view.Result != nil && (view.Result.Focus || r.HasQuery("to")) {
		view.Pane = cmp.Or(view.Pane, learn.ResultPane)
	}
	switch way {
	case learn.PythonWay:
		view.Python, err = p.python(r)
	case learn.SQLWay:
		view.SQL, err = p.sqlPlace().loaded(r, d.sqlRun())
	}
	return views.LabPage(view), err
}

func (h labHandlers) showLab(r *web.Request) error {
	return showEditorPage(r, h.open(r), http.StatusOK, askedDraft(r))
}

// chooseTable turns the whole lab to another table.
func (h labHandlers) chooseTable(r *web.Request) error {
	if !r.HTMX() {
		return showForm(r, h.open(r))
	}
	view, err := h.open(r).read(r, askedDraft(r), learning.LabQuery{})
	if err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, append(view.Regions(), ui.Announcement(view.Editor.Table.Table))...)
}

// read is the lab as it is, with a draft in its form.
func (p labPage) read(r *web.Request, d draft, query learning.LabQuery) (learn.Lab, error) {
	query.Form = d.FormChoice
	lab, err := p.Page(r.Context(), nil, query)
	if err != nil {
		return learn.Lab{}, err
	}
	return p.view(r, lab, d), nil
}

func (p labPage) view(r *web.Request, lab learning.LabPage, d draft) learn.Lab {
	view := learn.Lab{
		Editor: formView(p, lab.Form, d), Import: learn.Import{Once: identity.NewToken(), Table: lab.Table, Tables: lab.Tables.Names()},
		SQL:  p.sqlPlace().closed(d.sqlRun()),
		Copy: lab.IsCopy(), Module: p.handlers.course.Lessons(), SavedLabs: len(lab.Saved), Kept: lab.Kept(),
	}
	if lab.Now != nil {
		view.State, view.Rebuilt = &lab.Now.State, lab.Now.Rebuilt
	}
	if d.imported != nil {
		view.Import.Refused = *d.imported
	}
	for _, experiment := range learning.Experiments(lab.Table) {
		view.Experiments = append(view.Experiments, learn.Experiment{ID: experiment.ID, Fits: experiment.Fits(lab.Table.Schema)})
	}
	switch result := lab.Result; {
	case result == nil:
	case result.From == result.To:
		view.Table = comparisonView(p.Workspace, "lab-table", result.Comparison)
	default:
		view.Result = resultView(r.T, p.Workspace, "lab-proof", *result)
		view.Result.Past = result.To < len(lab.Records)
		if result.To == result.From+1 {
			view.Code = &python.Snippet{History: lab.Entries()[:result.From], Entries: result.Entries}
		}
	}
	return view
}

func (h labHandlers) runExperiment(r *web.Request) error {
	lab := h.open(r)
	change, err := lab.Try(r.Key(), r.Param("id"))
	if err != nil {
		return err
	}
	return showChange(r, lab, change, draft{})
}

// compareInLab shows one op of the timeline, or any two points.
func (h labHandlers) compareInLab(r *web.Request) error {
	view, err := h.open(r).read(r, draft{}, learning.LabQuery{Span: span(r), SeedResult: true})
	if err != nil {
		return err
	}
	if view.Result == nil {
		return handlers.ErrSamePoint
	}
	return r.Fragments(http.StatusOK, view.ResultRegion(), view.TimelineRegion(), focusOn(r.T, view.Result))
}

func (h labHandlers) showTimeline(r *web.Request) error {
	log, err := h.open(r).Log(r.Context())
	if err != nil {
		return err
	}
	from, to := log.Nearest(span(r))
	return r.Fill("lab.timeline", paths.Lab, learn.Timeline(log.Records, from, to, r.Number("page", 1)))
}
