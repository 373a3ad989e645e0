package learn

import (
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/sqlcode"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
)

// workspaceHandlers has what the routes of any workspace need beside the workspace.
type workspaceHandlers struct {
	lab     labHandlers
	handOff handOffHandlers
	now     func() time.Time
}

func downloadState(r *web.Request, w learning.Workspace) error {
	state, err := w.State(r.Context(), nil, r.Query("table"))
	if err != nil {
		return err
	}
	return r.JSONWithRows(http.StatusOK, &state, &state.Rows)
}

func downloadLog(r *web.Request, w learning.Workspace) error {
	log, err := w.WholeLog(r.Context())
	if err != nil {
		return err
	}
	file, err := log.File()
	if err != nil {
		return err
	}
	return r.Send(http.StatusOK, echo.MIMEApplicationJSON, file)
}

func downloadDiagram(r *web.Request, w learning.Workspace) error {
	result, err := w.Result(r.Context(), span(r), lessons.Diagram(r.Query("kind")))
	if err != nil {
		return err
	}
	return r.Download("diagram.mmd", echo.MIMETextPlainCharsetUTF8, []byte(drawDiagram(r.T, result).Source))
}

func downloadScript(r *web.Request, w learning.Workspace) error {
	program, err := programOf(r, w)
	if err != nil {
		return err
	}
	return r.StreamDownload("script.py", "text/x-python; charset=utf-8", program.WriteScript)
}

func downloadSQL(r *web.Request, w learning.Workspace) error {
	home, err := w.TakeHome(r.Context())
	if err != nil {
		return err
	}
	script, err := sqlcode.Script(home, r.T.Lookup)
	if err != nil {
		return err
	}
	return r.StreamDownload("script.sql", "application/sql; charset=utf-8", func(to io.Writer) error {
		_, err := io.WriteString(to, script)
		return err
	})
}

func downloadNotebook(r *web.Request, w learning.Workspace) error {
	program, err := programOf(r, w)
	if err != nil {
		return err
	}
	return r.StreamDownload("notebook.ipynb", "application/x-ipynb+json", program.WriteNotebook)
}

func programOf(r *web.Request, w learning.Workspace) (python.Program, error) {
	home, err := w.TakeHome(r.Context())
	if err != nil {
		return python.Program{}, err
	}
	return home.Program(r.T.Lookup)
}

func (h workspaceHandlers) downloadWarehouse(r *web.Request, w learning.Workspace) error {
	tables, err := w.DescribeTables(r.Context())
	if err != nil {
		return err
	}
	if len(tables) == 0 {
		return sandbox.Refuse(sandbox.NoTable)
	}
	readme := python.ReadmeOf(tables, r.T.Lookup)
	return r.StreamDownload("warehouse.zip", "application/zip", func(to io.Writer) error {
		return w.Archive(r.Context(), to, readme, h.now())
	})
}
