package learn

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/learn"
	"tempano/views/opform"
	"tempano/views/paths"
	"tempano/views/ui"
)

// editorPage is a page where the student writes ops: the lab, or an exercise.
type editorPage interface {
	editor() learning.Editor
	// form is the op editor by itself.
	form(r *web.Request, d draft) (learn.OpEditor, error)
	// regions are what changes when the log does, and page is the whole page.
	regions(r *web.Request, d draft) ([]ui.Region, error)
	page(r *web.Request, d draft) (templ.Component, error)
}

func workspaceOf(find func(*web.Request) (editorPage, error)) func(*web.Request) (learning.Workspace, error) {
	return func(r *web.Request) (learning.Workspace, error) {
		p, err := find(r)
		if err != nil {
			return learning.Workspace{}, err
		}
		return p.editor().Workspace, nil
	}
}

// draft is what an op editor's form should hold. The zero draft is a fresh form.
type draft struct {
	kind string
	// values are set when the form comes back as it was typed.
	values url.Values
	// refusal is why the values were not run, when that is not in the log.
	refusal *sandbox.Refusal
	// undone is true when the log went back, so there is no new result to announce.
	undone bool
	// copied is true when the lab has been replaced by a copy.
	copied   bool
	imported learn.ImportReply
}

// fillEditor completes an op editor's view from its log and a draft.
func fillEditor(r *web.Request, e learning.Editor, view learn.OpEditor, d draft) (learn.OpEditor, learning.Log, error) {
	log, err := e.Log(r.Context())
	if err != nil {
		return view, log, err
	}
	view.Place, view.Log, view.Once = WorkspacePath(e.Scope), loggedOps(log), identity.NewToken()
	view.Values, view.Refusal = d.values, d.refusal
	if log.Undone != nil {
		view.Undone = new(LoggedOp(*log.Undone))
	}
	schema := log.Schema()
	// A table is created once, and nothing else can be done before that.
	view.Kinds = slices.DeleteFunc(slices.Clone(e.Kinds), func(kind sandbox.Kind) bool {
		return (kind == sandbox.CreateTable) != (schema == nil)
	})
	kind := sandbox.Kind(cmp.Or(d.values.Get("op"), d.kind))
	if !slices.Contains(view.Kinds, kind) {
		kind, view.Values = "", nil
		// Listing snapshots takes a warehouse, which only a click may make.
		if len(view.Kinds) > 0 && (log.Started || !opform.NeedsSnapshots(view.Kinds[0])) {
			kind = view.Kinds[0]
		}
	}
	if view.Values == nil {
		view.Values = opform.Defaults(kind, schema)
	}
	if !opform.NeedsSnapshots(kind) {
		return view, log, nil
	}
	now, err := e.Now(r.Context())
	view.Snapshots = now.State.Snapshots
	return view, log, err
}

// showForm swaps in the form of another kind of op.
func showForm(r *web.Request, p editorPage) error {
	if r.HTMX() {
		return showDraft(r, p, http.StatusOK, draft{kind: r.Query("op")}, learn.OpEditor.Region)
	}
	form, err := p.form(r, draft{})
	if err != nil {
		return err
	}
	return r.SeeOther(paths.WithQuery(form.Page, "op", r.Query("op")))
}

// previewOp shows the code of a form as it is being filled in.
func previewOp(r *web.Request, p editorPage) error {
	return showDraft(r, p, http.StatusOK, draft{values: r.Form()}, learn.OpEditor.CodeRegion)
}

// showDraft shows a form again, when the log has not changed.
func showDraft(r *web.Request, p editorPage, status int, d draft, region func(learn.OpEditor) ui.Region) error {
	if !r.HTMX() {
		return showEditorPage(r, p, status, d)
	}
	form, err := p.form(r, d)
	if err != nil {
		return err
	}
	return r.Fragments(status, region(form))
}

func showEditorPage(r *web.Request, p editorPage, status int, d draft) error {
	page, err := p.page(r, d)
	if err != nil {
		return err
	}
	return r.Render(status, page)
}

// showChange answers a request that changed the log. Values in the draft mean that
// its op was refused.
func showChange(r *web.Request, p editorPage, d draft) error {
	reportCompleted(r, p.editor().Study)
	status := http.StatusOK
	if d.values != nil {
		status = http.StatusUnprocessableEntity
	}
	switch {
	case r.HTMX():
		regions, err := p.regions(r, d)
		if err != nil {
			return err
		}
		return r.Fragments(status, regions...)
	case d.values != nil:
		return showEditorPage(r, p, status, d)
	case d.copied:
		return r.SeeOther(paths.Lab)
	}
	return r.SeeOther(resultPage(p.editor().Scope))
}
