package learn

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/paths"
)

var errSavedLabsFull = web.Problem{Status: http.StatusConflict, Code: "saved_labs_full"}

// dropChoice reads which saved lab the student has agreed to give up, if any.
func dropChoice(r *web.Request) learning.DropChoice {
	script := r.WantsJSON() || (r.Framed() && !r.HTMX() && !web.IsEmbed(r.HTTP()))
	return learning.DropChoice{Drop: r.Number("drop", 0), Unattended: script}
}

// askWhichToDrop turns a SavedLabsFullError into an offer to give up the oldest lab.
func askWhichToDrop(r *web.Request, err error) error {
	full, ok := errors.AsType[learning.SavedLabsFullError](err)
	if !ok {
		return err
	}
	p := errSavedLabsFull.With("lab", views.SavedLabName(r.T, full.Oldest))
	if r.Route() == paths.Lab+"/load" || r.Route() == paths.Lab+"/import" { // a button cannot send the file again
		p.Action, p.Label, p.Link = paths.SavedLabs, r.T.Text("saved.title"), true
		return p
	}
	p.Action = paths.WithQuery(r.HTTP().URL.Path, "drop", full.Oldest.ID, "from", r.Value("from"), "scope", r.Value("scope"))
	p.Label = r.T.Text("saved.drop_and_go")
	return p
}

func (h labHandlers) showSavedLabs(r *web.Request) error {
	saved, err := h.open(r).Saved(r.Context())
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return r.JSON(http.StatusOK, savedLabsJSON(saved))
	}
	return r.Render(http.StatusOK, views.SavedLabsPage(saved, learning.SavedLabsKept, r.HasQuery("full")))
}

// savedLabsJSON gives a script the ids that it needs to free a slot.
func savedLabsJSON(saved []domain.SavedLab) []map[string]any {
	labs := make([]map[string]any, len(saved))
	for i, s := range saved {
		labs[i] = map[string]any{"id": s.ID, "saved_at": s.SavedAt.UTC(), "table": s.Table, "ops": s.Ops}
	}
	return labs
}

func (h labHandlers) openSavedLab(r *web.Request) error {
	return h.openSaved(r, handlers.IDParam(r, "id"))
}

func (h labHandlers) openSaved(r *web.Request, id int) error {
	lab := h.open(r)
	return showReplaced(r, lab, lab.OpenSaved(id, dropChoice(r)))
}

func (h labHandlers) downloadSavedLab(r *web.Request) error {
	file, err := h.open(r).SavedFile(r.Context(), handlers.IDParam(r, "id"))
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, echo.MIMEApplicationJSON, file)
}

func (h labHandlers) deleteSavedLab(r *web.Request) error {
	if err := h.open(r).DeleteSaved(r.Context(), handlers.IDParam(r, "id")); err != nil {
		return err
	}
	return r.SeeOther(paths.SavedLabs)
}
