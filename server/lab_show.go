package server

import (
	"net/http"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/views"
)

var labWorkspace = place{path: views.LabPath, page: views.LabPath, seed: lessons.Stores()}

var lab = bench{
	place: labWorkspace,
	id:    "lab", kinds: sandbox.Kinds(), advanced: true,
	formPage: views.LabPath + "#lab-bench", host: labHost{},
}

func labBench(*visit) (bench, error) { return lab, nil }

func labPlace(*visit) (place, error) { return lab.place, nil }

// labHost shows a bench with its timeline. Nothing there is judged.
type labHost struct{}

func (labHost) change(_ *visit, _ *session.Workspace, apply func() error) error { return apply() }

func (labHost) regions(v *visit, w *session.Workspace, b bench, d draft) ([]views.Region, error) {
	view, err := v.labView(w, b, d, max(w.Len()-1, 0), w.Len())
	if err != nil {
		return nil, err
	}
	announcement := views.Announcement(v.t.Text("step.undone"))
	if view.Bench.Focus = d.undone || view.Result == nil; !view.Bench.Focus {
		announcement = v.focus(view.Result)
	}
	view.Import.Refused = d.imported
	return append(view.Regions(), announcement), nil
}

func (labHost) page(v *visit, b bench, d draft) (templ.Component, error) {
	view, err := v.wholeLab(b, d)
	if view.Result != nil {
		view.Result.Focus = d.values != nil && d.refusal == nil && view.Result.Refusals() != nil
	}
	return views.LabPage(view), err
}

func showLab(v *visit) error {
	return v.showBenchPage(lab, http.StatusOK, draft{kind: v.QueryParam("op")})
}

// wholeLab shows the points that the query names, or else the last op.
func (v *visit) wholeLab(b bench, d draft) (views.Lab, error) {
	return read(v, b.place, func(w *session.Workspace) (views.Lab, error) {
		from, to := w.Len(), w.Len()
		if w.Started() || v.QueryParams().Has("to") {
			from, to = v.labPoints(w)
		}
		return v.labView(w, b, d, from, to)
	})
}

// labPoints forgives points that are out of order, or that an undo has removed.
func (v *visit) labPoints(w *session.Workspace) (from, to int) {
	within := func(point int) int { return min(max(point, 0), w.Len()) }
	to = within(v.number("to", w.Len()))
	from = within(v.number("from", to-1))
	return min(from, to), max(from, to)
}

// compareInLab shows one op of the timeline, or any two points.
func compareInLab(v *visit) error {
	view, err := read(v, lab.place, func(w *session.Workspace) (views.Lab, error) {
		from, to := v.labPoints(w)
		view := views.Lab{Bench: views.Bench{Log: loggedOps(w)}}
		return view, v.readLabResult(w, &view, from, to)
	})
	if err != nil {
		return err
	}
	if view.Result == nil {
		return errSamePoint
	}
	return v.fragments(http.StatusOK, view.ResultRegion(), view.TimelineRegion(), v.focus(view.Result))
}

func showTimeline(v *visit) error {
	return v.fillFrom(lab.place, "lab.timeline", func(w *session.Workspace, from, to int) (templ.Component, error) {
		return views.Timeline(loggedOps(w), from, to, v.number("page", 1)), nil
	})
}

func (v *visit) labView(w *session.Workspace, b bench, d draft, from, to int) (view views.Lab, err error) {
	if view.Bench, err = v.benchView(w, b, d); err != nil {
		return view, err
	}
	if view.Panel, err = panel(w, b.place); err != nil {
		return view, err
	}
	view.Panel.Undone = view.Bench.Undone
	view.Panel.Reset, view.Module = "lab.reset", *v.module.Load()
	view.Import = views.Import{Once: identity.NewToken(), Columns: view.Panel.State.Columns}
	if view.HasPrevious, err = v.hasSavedLabs(); err != nil {
		return view, err
	}
	if w.Started() && w.Len() > 0 && len(view.Panel.State.Snapshots) <= treeShownUpTo {
		if view.Tree, err = v.treeView(w, b.place, views.LabTreeRegion, w.Len()-1, w.Len()); err != nil {
			return view, err
		}
	}
	return view, v.readLabResult(w, &view, from, to)
}

// treeShownUpTo counts snapshots. The tree reads every one's manifest list, so
// a longer history's is drawn only when asked for.
const treeShownUpTo = 10

func (v *visit) readLabResult(w *session.Workspace, view *views.Lab, from, to int) (err error) {
	if from == to {
		return nil
	}
	view.Result, err = v.evidence(w, labWorkspace, "lab-proof", from, to, lessons.ChangeDiagram)
	if to == from+1 {
		entries := w.Heads()
		view.Code = &python.Snippet{History: entries[:from], Entries: entries[from:to]}
	}
	return err
}
