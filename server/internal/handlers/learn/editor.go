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
	// emptyForm is what the op editor has that is the page's own.
	emptyForm() learn.OpEditor
	// regions makes a change and returns what differs after it. page is the whole page.
	regions(r *web.Request, change learning.Change, d draft) ([]ui.Region, learning.Log, error)
	page(r *web.Request, d draft) (templ.Component, error)
	// afterLosingTable returns what to show again once the form's table is found to be gone.
	afterLosingTable(r *web.Request, form learning.Form, d draft) ([]ui.Region, error)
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
	learning.FormChoice
	// values are the form as it was typed. It comes back so, unless its op was accepted.
	values url.Values
	// refusal is why the values were not run, when that is not in the log.
	refusal *sandbox.Refusal
	// undone is true when the log went back, so there is no new result to announce.
	undone bool
	// copied is true when the lab has been replaced.
	copied bool
	// sql is set if the page's SQL editor is open.
	sql *sqlDraft
	// imported is filled in by the change that imports a spreadsheet.
	imported *learn.ImportReply
}

// askedDraft is the fresh form that a link names.
func askedDraft(r *web.Request) draft {
	return draft{FormChoice: learning.FormChoice{Table: r.Query("table"), Kind: sandbox.Kind(r.Query("op"))}}
}

// typedDraft is a form as it was sent.
func typedDraft(values url.Values) draft {
	d := draft{values: values}
	d.Kind, d.Table = sandbox.Kind(values.Get("op")), values.Get("table")
	if d.Kind == sandbox.CreateTable {
		d.Table = values.Get("shown_table") // "table" is the one to make
	}
	return d
}

// refused reports whether the draft's form was sent, and the log has its op as refused.
func (d draft) refused(log learning.Log) bool { return d.Sent != "" && !log.Accepted(d.Sent) }

func formView(p editorPage, form learning.Form, d draft) learn.OpEditor {
	view := p.emptyForm()
	view.Workspace, view.Log, view.Undone, view.Once = WorkspacePath(p.editor().Scope), form.Records, form.Undone, identity.NewToken()
	view.Table, view.Tables, view.Kinds, view.Snapshots = form.Table, form.Tables.Names(), form.Kinds, form.Snapshots
	view.Values, view.Refusal = d.values, d.refusal
	if form.Kind.NamesTable() {
		view.Refusal = cmp.Or(d.refusal, form.Missing)
	}
	if d.values == nil || form.Kind != d.Kind || form.Accepted(d.Sent) {
		view.Values = opform.Defaults(form.Kind, form.Table.Schema)
		opform.KeepFilter(view.Values, form.Entries())
	}
	return view
}

// showForm swaps in the form of another kind of op, or of another table.
func showForm(r *web.Request, p editorPage) error {
	if r.HTMX() {
		return showDraft(r, p, http.StatusOK, askedDraft(r))
	}
	return r.SeeOther(paths.OfTable(paths.WithQuery(p.emptyForm().Page, "op", r.Query("op")), r.Query("table")))
}

// previewOp shows the code of a form as it is being filled in.
func previewOp(r *web.Request, p editorPage) error {
	d := typedDraft(r.Form())
	if !r.HTMX() {
		return showEditorPage(r, p, http.StatusOK, d)
	}
	form, err := p.editor().Form(r.Context(), d.FormChoice)
	if err != nil {
		return err
	}
	return r.Fragments(http.StatusOK, formView(p, form, d).CodeRegion())
}

// showDraft shows a form again, when the log has not changed.
func showDraft(r *web.Request, p editorPage, status int, d draft) error {
	if !r.HTMX() {
		return showEditorPage(r, p, status, d)
	}
	form, err := p.editor().Form(r.Context(), d.FormChoice)
	if err != nil {
		return err
	}
	if d.Table == "" || slices.Contains(form.Tables.Names(), d.Table) {
		return r.Fragments(status, formView(p, form, d).Region())
	}
	regions, err := p.afterLosingTable(r, form, d)
	if err != nil {
		return err
	}
	return r.Fragments(status, regions...)
}

func showEditorPage(r *web.Request, p editorPage, status int, d draft) error {
	page, err := p.page(r, d)
	if err != nil {
		return err
	}
	return r.Render(status, page)
}

// showChange changes the log, and answers with what that changes on the page.
func showChange(r *web.Request, p editorPage, change learning.Change, d draft) error {
	if !r.HTMX() {
		return redirectAfter(r, p, change, d)
	}
	regions, log, err := p.regions(r, change, d)
	reportCompleted(r, p.editor().Study)
	switch {
	case err != nil:
		return err
	case d.refused(log):
		return r.Fragments(http.StatusUnprocessableEntity, regions...)
	}
	return r.Fragments(http.StatusOK, regions...)
}

// redirectAfter is showChange without scripts. A refused form is not redirected, so that
// it keeps what was typed.
func redirectAfter(r *web.Request, p editorPage, change learning.Change, d draft) error {
	log, err := p.editor().Make(r.Context(), change)
	reportCompleted(r, p.editor().Study)
	switch {
	case err != nil:
		return err
	case d.refused(log):
		return showEditorPage(r, p, http.StatusUnprocessableEntity, d)
	case d.copied:
		return r.SeeOther(paths.Lab)
	}
	return r.SeeOther(resultPage(p.editor().Scope))
}
