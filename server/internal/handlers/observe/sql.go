package observe

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"tempano/sandbox"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
)

const editorID = "observed-editor"

// typedSQL is what an editor or a script sent.
type typedSQL struct {
	Text      string `json:"sql"`
	Namespace string `json:"namespace"`
	// Runs is false of a request that only opens the editor.
	Runs       bool `json:"-"`
	JSON, HTMX bool `json:"-"`
}

func (p Pages) closedEditor() learn.SQLEditor { return learn.SQLEditor{ID: editorID, Base: p.Path} }

// runSQL opens the editor, or runs statements that only read.
func (p Pages) runSQL(r *web.Request, place Place) error {
	q := p.question(r, place, sqlView)
	q.SQL = typedSQL{Text: r.Form().Get("sql"), Namespace: r.Form().Get("namespace"), Runs: r.HTTP().Method == http.MethodPost, HTMX: r.HTMX()}
	if q.SQL.JSON = q.SQL.Runs && r.WantsJSON(); q.SQL.Runs && r.SentJSON() {
		text, refusal := sandbox.DecodeText(r.Body)
		if refusal != nil || sandbox.DecodeJSON([]byte(text), &q.SQL) != nil {
			return web.ErrBadRequest
		}
	}
	a, err := p.answer(r, q)
	if err != nil {
		return err
	}
	status := http.StatusOK
	if a.Refused {
		status = http.StatusUnprocessableEntity
	}
	switch {
	case q.SQL.JSON:
		return r.Send(status, echo.MIMEApplicationJSON, a.Body)
	case q.SQL.HTMX:
		return r.Render(status, templ.Raw(string(a.Body)))
	}
	return r.Render(status, views.Standalone(r.T.Text("observe.sql"), paths.WithQuery(p.Path, chosen(r)...), templ.Raw(string(a.Body))))
}

// saveNoSQL answers the editor, which offers its text to be saved. Nothing is stored here.
func saveNoSQL(r *web.Request) error { return r.NoContent() }
