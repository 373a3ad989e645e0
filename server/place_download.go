package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/python"
	"tempano/sandbox/session"
)

// download sends a file made from the workspace. It is built before it is sent,
// so that a slow connection holds no lock.
func (v *visit) download(p place, contentType string, build func(*session.Workspace) ([]byte, error)) error {
	data, err := read(v, p, build)
	if err != nil {
		return err
	}
	if contentType != echo.MIMEApplicationJSON {
		v.Response().Header().Set(echo.HeaderContentDisposition, `attachment; filename="`+path.Base(v.Path())+`"`)
	}
	return v.send(http.StatusOK, contentType, data)
}

func downloadState(v *visit, p place) error {
	return v.download(p, echo.MIMEApplicationJSON, func(w *session.Workspace) ([]byte, error) {
		now, err := w.WholeAt(w.Len())
		if err != nil {
			return nil, err
		}
		return json.Marshal(now.State)
	})
}

func downloadLog(v *visit, p place) error { return v.download(p, echo.MIMEApplicationJSON, logFile) }

func logFile(w *session.Workspace) ([]byte, error) {
	entries, err := w.Entries()
	if err != nil {
		return nil, err
	}
	return sandbox.NewLog(entries).File()
}

func downloadDiagram(v *visit, p place) error {
	return v.download(p, echo.MIMETextPlainCharsetUTF8, func(w *session.Workspace) ([]byte, error) {
		from, to, err := v.points(w)
		if err != nil {
			return nil, err
		}
		e, err := v.evidence(w, p, "", from, to, lessons.Diagram(v.QueryParam("kind")))
		if err != nil {
			return nil, err
		}
		return []byte(e.Diagram.Source), nil
	})
}

func downloadScript(v *visit, p place) error {
	return v.download(p, "text/x-python; charset=utf-8", func(w *session.Workspace) ([]byte, error) {
		home, err := takeHome(w)
		if err != nil {
			return nil, err
		}
		return []byte(home.Script(v.t.Lookup)), nil
	})
}

func downloadNotebook(v *visit, p place) error {
	return v.download(p, "application/x-ipynb+json", func(w *session.Workspace) ([]byte, error) {
		home, err := takeHome(w)
		if err != nil {
			return nil, err
		}
		return home.Notebook(v.t.Lookup)
	})
}

func downloadWarehouse(v *visit, p place) error {
	return v.download(p, "application/zip", func(w *session.Workspace) ([]byte, error) {
		now, err := w.At(w.Len())
		if err != nil {
			return nil, err
		}
		if now.State.Table == "" {
			return nil, sandbox.Refuse(sandbox.NoTable)
		}
		warehouse, err := w.Warehouse()
		if err != nil {
			return nil, err
		}
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		readme, err := archive.CreateHeader(&zip.FileHeader{Name: "README.md", Method: zip.Deflate, Modified: v.config.Now()})
		if err != nil {
			return nil, err
		}
		text := python.ArchiveReadme(now.State.Table, v.t.Lookup)
		for _, departure := range sandbox.Departures(w.Heads()) {
			text += "\n" + v.t.Text("take.nonconforming") + " " + v.t.Text("departure."+string(departure)) + "\n"
		}
		if _, err := io.WriteString(readme, text); err != nil {
			return nil, err
		}
		if err := warehouse.Archive(archive); err != nil {
			return nil, err
		}
		err = archive.Close()
		return data.Bytes(), err
	})
}

func takeHome(w *session.Workspace) (python.TakeHome, error) {
	entries, err := w.Entries()
	if err != nil {
		return python.TakeHome{}, err
	}
	now, err := w.WholeAt(w.Len())
	return python.TakeHome{Entries: entries, State: now.State}, err
}
