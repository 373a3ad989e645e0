package learn

import (
	"net/http"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/inspect"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

type labHandlers struct {
	course      *learning.Course
	limits      sandbox.Limits
	uploadBytes int64
}

// labPage is the editorPage of the lab.
type labPage struct {
	learning.Lab
	handlers labHandlers
}

func (h labHandlers) open(r *web.Request) labPage { return labPage{h.course.Lab(student(r)), h} }

func (h labHandlers) editorPage(r *web.Request) (editorPage, error) { return h.open(r), nil }

func (p labPage) editor() learning.Editor { return p.Editor }

func (p labPage) form(r *web.Request, d draft) (learn.OpEditor, error) {
	view, _, err := p.formAndLog(r, d)
	return view, err
}

func (p labPage) formAndLog(r *web.Request, d draft) (learn.OpEditor, learning.Log, error) {
	return fillEditor(r, p.Editor, learn.OpEditor{ID: "lab", Page: paths.Lab + "#lab-bench", Advanced: true, Limits: p.handlers.limits}, d)
}

func (p labPage) regions(r *web.Request, d draft) ([]ui.Region, error) {
	view, err := p.view(r, d, learning.Span{}, true)
	if err != nil {
		return nil, err
	}
	announcement := ui.Announcement(r.T.Text("step.undone"))
	switch {
	case d.copied && view.Copy:
		view.FocusCopy, announcement = true, ui.Announcement(r.T.Text("lab.copy", "n", len(view.Bench.Log)))
	case d.undone || view.Result == nil:
		view.Bench.Focus = true
	default:
		announcement = focusOn(r.T, view.Result)
	}
	view.Import.Refused = d.imported
	return append(view.Regions(), announcement), nil
}

func (p labPage) page(r *web.Request, d draft) (templ.Component, error) {
	view, err := p.view(r, d, span(r), r.HasQuery("to"))
	if view.Result != nil {
		view.Result.Focus = d.values != nil && d.refusal == nil && view.Result.Refusals() != nil
	}
	return views.LabPage(view), err
}

func (h labHandlers) showLab(r *web.Request) error {
	return showEditorPage(r, h.open(r), http.StatusOK, draft{kind: r.Query("op")})
}

// outline is the lab as far as its log tells, with no warehouse.
func (p labPage) outline(r *web.Request, d draft) (view learn.Lab, log learning.Log, err error) {
	if view.Bench, log, err = p.formAndLog(r, d); err != nil {
		return view, log, err
	}
	saved, err := p.Saved(r.Context())
	view.Panel, view.Module, view.HasPrevious = panelView(p.Workspace, nil), p.handlers.course.Lessons(), len(saved) > 0
	view.Import = learn.Import{Once: identity.NewToken(), Columns: log.Schema().Names()}
	view.Copy = log.IsCopy()
	for _, experiment := range learning.Experiments(log) {
		view.Experiments = append(view.Experiments, learn.Experiment{ID: experiment.ID, Fits: experiment.Fits(log.Schema())})
	}
	return view, log, err
}

// view is the whole lab, with the result of a span. A lab that is only its seed
// shows no result unless seedToo is true.
func (p labPage) view(r *web.Request, d draft, points learning.Span, seedToo bool) (learn.Lab, error) {
	view, log, err := p.outline(r, d)
	if err != nil {
		return view, err
	}
	from, to := log.Nearest(points)
	if !log.Started && !seedToo {
		from = to
	}
	overview, err := p.Overview(r.Context(), from, to)
	if err != nil {
		return view, err
	}
	view.Panel = panelView(p.Workspace, &overview.Now)
	view.Panel.Undone, view.Panel.Reset = view.Bench.Undone, "lab.reset"
	if overview.Tree != nil {
		view.Tree = inspect.TreeViewer(treeView(r.T, p.Workspace, learn.LabTreeRegion, *overview.Tree))
	}
	if overview.Result == nil {
		view.Table, err = tableView(r, p.Workspace, "lab-table")
		return view, err
	}
	view.Result = resultView(r.T, p.Workspace, "lab-proof", *overview.Result)
	view.Result.Past = to < len(log.Records)
	if to == from+1 {
		view.Code = &python.Snippet{History: log.Entries()[:from], Entries: overview.Result.Entries}
	}
	return view, nil
}

func (h labHandlers) runExperiment(r *web.Request) error {
	lab := h.open(r)
	if _, err := lab.Try(r.Context(), r.Key(), r.Param("id")); err != nil {
		return err
	}
	return showChange(r, lab, draft{})
}

// compareInLab shows one op of the timeline, or any two points.
func (h labHandlers) compareInLab(r *web.Request) error {
	view, err := h.open(r).view(r, draft{}, span(r), true)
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
	return r.Fill("lab.timeline", paths.Lab, learn.Timeline(loggedOps(log), from, to, r.Number("page", 1)))
}
