package server

import (
	"github.com/a-h/templ"

	"tempano/sandbox/session"
	"tempano/views"
)

// showRows pages through the table's rows at a point, or a scan's.
func showRows(v *visit, p place) error {
	return v.fillFrom(p, "diff.rows", func(w *session.Workspace, _, to int) (templ.Component, error) {
		number, at := v.number("page", 1), w.WholeAt
		if number <= session.EvidenceRows/views.PageSize {
			at = w.At
		}
		outcome, err := at(to)
		rows := views.TableRows(v.region(), p.path, to, outcome.State)
		if v.QueryParams().Has("scan") && outcome.Scan != nil {
			rows = views.ScanRows(v.region(), p.path, to, *outcome.Scan)
		}
		return views.RowsPage(rows, number), err
	})
}

// showChanges pages through a files diff.
func showChanges(v *visit, p place) error {
	return v.fillFrom(p, "diff.files", func(w *session.Workspace, from, to int) (templ.Component, error) {
		e, err := v.compare(w, p, "", from, to)
		if err != nil {
			return nil, err
		}
		return views.FileList(*e, v.region(), v.number("page", 1)), nil
	})
}

// fillFrom answers a link that names two points of a workspace.
func (v *visit) fillFrom(p place, title string, build func(w *session.Workspace, from, to int) (templ.Component, error)) error {
	content, err := read(v, p, func(w *session.Workspace) (templ.Component, error) {
		from, to, err := v.points(w)
		if err != nil {
			return nil, err
		}
		return build(w, from, to)
	})
	if err != nil {
		return err
	}
	return v.fill(title, p.page, content)
}
