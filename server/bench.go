package server

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/identity"
	"tempano/views"
	"tempano/views/opform"
)

// bench is a place whose ops the student builds: the lab, or an exercise.
type bench struct {
	place
	id       string
	kinds    []sandbox.Kind
	advanced bool
	// formPage is the page with a query that names this bench.
	formPage string
	host     benchHost
}

// benchHost is what differs between the lab and an exercise.
type benchHost interface {
	// change makes a change to the log, and records what follows from it.
	change(v *visit, w *session.Workspace, apply func() error) error
	// regions and page show the bench with what is around it.
	regions(v *visit, w *session.Workspace, b bench, d draft) ([]views.Region, error)
	page(v *visit, b bench, d draft) (templ.Component, error)
}

// draft is what a bench's form should hold. The zero draft is a fresh form.
type draft struct {
	kind   string
	values url.Values
	// refusal is why the values were not run, when that is not in the log.
	refusal *sandbox.Refusal
	// undone is true when the log went back, so there is no new result to announce.
	undone   bool
	imported views.ImportRefusal
}

func (v *visit) benchView(w *session.Workspace, b bench, d draft) (views.Bench, error) {
	view := views.Bench{
		ID: b.id, Place: b.path, Page: b.formPage, Kinds: b.kinds, Advanced: b.advanced, Limits: v.config.Limits,
		Log: loggedOps(w), Values: d.values, Once: identity.NewToken(), Refusal: d.refusal,
	}
	if w.Started() {
		undone, err := v.store.Undone(v.ctx(), session.Key{Student: v.student, Scope: b.path}, w.Len(), false)
		if err != nil {
			return view, err
		} else if undone != nil {
			view.Undone = new(loggedOp(*undone))
		}
	}
	schema := view.Schema()
	// A table is created once, and nothing else can be done before that.
	view.Kinds = slices.DeleteFunc(slices.Clone(b.kinds), func(kind sandbox.Kind) bool {
		return (kind == sandbox.CreateTable) != (schema == nil)
	})
	kind := sandbox.Kind(d.kind)
	if d.values != nil {
		kind = sandbox.Kind(d.values.Get("op"))
	}
	if !slices.Contains(view.Kinds, kind) {
		kind, view.Values = "", nil
		// Listing snapshots takes a warehouse, which only a click may make.
		if len(view.Kinds) > 0 && (w.Started() || !opform.NeedsSnapshots(view.Kinds[0])) {
			kind = view.Kinds[0]
		}
	}
	if view.Values == nil {
		view.Values = opform.Defaults(kind, schema)
	}
	if !opform.NeedsSnapshots(kind) {
		return view, nil
	}
	now, err := w.At(w.Len())
	view.Snapshots = now.State.Snapshots
	return view, err
}

func loggedOps(w *session.Workspace) []views.LoggedOp {
	logged := make([]views.LoggedOp, w.Len())
	for i, record := range w.Records() {
		logged[i] = loggedOp(record)
	}
	return logged
}

func loggedOp(record session.Record) views.LoggedOp {
	return views.LoggedOp{Entry: record.Entry, RowCount: record.RowCount, Undoable: record.Tag != session.SeedTag, Digest: record.Digest}
}

// showForm swaps in the form of another kind of op.
func showForm(v *visit, b bench) error {
	if !v.htmx() {
		return v.seeOther(views.WithQuery(b.formPage, "op", v.QueryParam("op")))
	}
	return v.showDraft(b, http.StatusOK, draft{kind: v.QueryParam("op")}, views.Bench.Region)
}

// previewOp shows the code of a form as it is being filled in.
func previewOp(v *visit, b bench) error {
	return v.showDraft(b, http.StatusOK, draft{values: v.Request().PostForm}, views.Bench.CodeRegion)
}

// showDraft shows a form again without changing the log.
func (v *visit) showDraft(b bench, status int, d draft, region func(views.Bench) views.Region) error {
	if !v.htmx() {
		return v.showBenchPage(b, status, d)
	}
	view, err := read(v, b.place, func(w *session.Workspace) (views.Bench, error) { return v.benchView(w, b, d) })
	if err != nil {
		return err
	}
	return v.fragments(status, region(view))
}

func (v *visit) showBenchPage(b bench, status int, d draft) error {
	page, err := b.host.page(v, b, d)
	if err != nil {
		return err
	}
	return v.render(status, page)
}

// changeBench changes the log and answers with all that follows from it. apply
// returns what the form should hold next; values there mean a refusal.
func (v *visit) changeBench(b bench, apply func(*session.Workspace) (draft, error)) error {
	var next draft
	regions, err := read(v, b.place, func(w *session.Workspace) ([]views.Region, error) {
		err := b.host.change(v, w, func() (err error) {
			next, err = apply(w)
			return err
		})
		if err != nil || !v.htmx() {
			return nil, err
		}
		return b.host.regions(v, w, b, next)
	})
	switch {
	case err != nil:
		return err
	case next.values != nil && v.htmx():
		return v.fragments(http.StatusUnprocessableEntity, regions...)
	case next.values != nil:
		return v.showBenchPage(b, http.StatusUnprocessableEntity, next)
	case v.htmx():
		return v.fragments(http.StatusOK, regions...)
	}
	return v.seeOther(b.page)
}
