package server

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/server/internal/store"
	"tempano/views"
)

const savedLabsKept, savedLabsKeptForScripts = 20, 100

var errSavedLabsFull = problem{status: http.StatusConflict, code: "saved_labs_full"}

func (v *visit) replaceLab(w *session.Workspace, ops []sandbox.Op, spared int) error {
	// A double tap must not make the copy its own predecessor.
	if w.Holds(ops) {
		return nil
	}
	if err := v.keepingPrevious(w, spared, func() error { return w.Replace(copyTag, ops) }); err != nil || len(ops) > 0 {
		return err
	}
	return v.store.ForgetUndone(v.ctx(), store.Scope{}.Of(v.student))
}

// keepingPrevious saves the lab, if the student has done anything there, and replaces it.
func (v *visit) keepingPrevious(w *session.Workspace, spared int, replace func() error) error {
	if !slices.ContainsFunc(w.Records(), func(r session.Record) bool { return r.Tag != session.SeedTag }) {
		return replace()
	}
	own := slices.ContainsFunc(w.Records(), func(r session.Record) bool { return store.TagOf(r).Own() })
	entries, err := w.Entries()
	if err != nil {
		return err
	}
	saved, err := v.store.SavedLabs(v.ctx(), v.student)
	if err != nil {
		return err
	}
	already, err := v.store.IsSaved(v.ctx(), v.student, entries)
	if err != nil {
		return err
	}
	var dropped store.SavedLab
	if !already && len(saved) >= savedLabsKept {
		others := slices.DeleteFunc(slices.Clone(saved), func(s store.SavedLab) bool { return s.ID == spared })
		slices.Reverse(others)
		dropped = others[max(0, slices.IndexFunc(others, func(s store.SavedLab) bool { return !s.Own }))]
	}
	switch script := v.wantsJSON() || (v.framed() && !v.htmx() && !isEmbed(v.Request())); {
	case !dropped.Own, dropped.ID == v.number("drop", 0):
	case !own:
		return replace()
	case !script:
		return v.savedLabsFull(dropped)
	case len(saved) < savedLabsKeptForScripts:
		dropped.ID = 0
	}
	if err := v.store.SaveLab(v.ctx(), v.student, entries, own); err != nil {
		return err
	}
	if err := replace(); err != nil || dropped.ID == 0 {
		return err
	}
	return v.store.DeleteSavedLab(v.ctx(), v.student, dropped.ID)
}

func (v *visit) savedLabsFull(oldest store.SavedLab) problem {
	p := errSavedLabsFull.with("lab", savedLabView(oldest).Name(v.t))
	p.action, p.label, p.link = views.SavedLabsPath, v.t.Text("saved.title"), true
	if v.Path() != "/lab/load" {
		p.action = views.WithQuery(v.Request().URL.Path, "drop", oldest.ID, "from", v.FormValue("from"), "scope", v.FormValue("scope"))
		p.label, p.link = v.t.Text("saved.drop_and_go"), false
	}
	return p
}

func savedLabView(s store.SavedLab) views.SavedLab {
	return views.SavedLab{ID: s.ID, SavedAt: s.SavedAt, Own: s.Own, Table: s.Table, Columns: s.Columns, Ops: s.Ops}
}

func (v *visit) hasSavedLabs() (bool, error) {
	saved, err := v.store.SavedLabs(v.ctx(), v.student)
	return len(saved) > 0, err
}

func showSavedLabs(v *visit) error {
	saved, err := v.store.SavedLabs(v.ctx(), v.student)
	if err != nil {
		return err
	}
	var labs []views.SavedLab
	for _, s := range saved {
		labs = append(labs, savedLabView(s))
	}
	return v.render(http.StatusOK, views.SavedLabsPage(labs, savedLabsKept, v.QueryParams().Has("full")))
}

func (v *visit) savedID() int {
	id, _ := strconv.Atoi(v.Param("id"))
	return id
}

func (v *visit) savedLog(id int) ([]byte, error) {
	if err := v.admitLog(v.store.WeighSavedLog(v.ctx(), v.student, id)); err != nil {
		return nil, err
	}
	log, err := v.store.SavedLog(v.ctx(), v.student, id)
	if err == nil && log == nil {
		return nil, errNotFound
	}
	return log, err
}

func openSavedLab(v *visit) error { return v.openSaved(v.savedID()) }

func (v *visit) openSaved(id int) error {
	data, err := v.savedLog(id)
	if err != nil {
		return err
	}
	log, refusal := sandbox.ParseLog(data, sandbox.NoLimits())
	if refusal != nil {
		return refusal
	}
	return v.loadLabSparing(log.Ops, id)
}

func downloadSavedLab(v *visit) error {
	data, err := v.savedLog(v.savedID())
	if err != nil {
		return err
	}
	return v.send(http.StatusOK, echo.MIMEApplicationJSON, data)
}

func deleteSavedLab(v *visit) error {
	if err := v.store.DeleteSavedLab(v.ctx(), v.student, v.savedID()); err != nil {
		return err
	}
	return v.seeOther(views.SavedLabsPath)
}
