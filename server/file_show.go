package server

import (
	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views"
)

// showFile opens one file of the table as it was at a point.
func showFile(v *visit, p place) error {
	return v.fillFrom(p, "viewer.title", func(w *session.Workspace, from, to int) (templ.Component, error) {
		e, err := v.compare(w, p, "", from, to)
		if err != nil {
			return nil, err
		}
		file, err := v.openFile(w, e, v.region(), v.QueryParam("path"))
		if err != nil {
			return nil, err
		}
		file.Page, file.Focus = v.number("page", 1), v.opening()
		if v.QueryParams().Has("json") && file.Metadata != nil {
			return views.JSONPage(file, v.region()), nil
		}
		return views.FileViewer(file), nil
	})
}

// opening tells a link that opens something from one that turns its pages,
// which must leave the keyboard where it is.
func (v *visit) opening() bool { return !v.QueryParams().Has("page") }

func (v *visit) openFile(w *session.Workspace, e *views.Evidence, region, path string) (views.OpenFile, error) {
	contents, err := v.contents(w, e.Diff.After, path)
	file, _ := e.Diff.After.File(path)
	return views.OpenFile{Evidence: *e, Region: region, File: file, Contents: contents}, err
}

func (v *visit) contents(w *session.Workspace, at sandbox.State, path string) (sandbox.Contents, error) {
	if _, listed := at.File(path); !listed {
		return sandbox.Contents{}, errGone
	}
	warehouse, err := w.Warehouse()
	if err != nil {
		return sandbox.Contents{}, err
	}
	return warehouse.Contents(v.ctx(), at, path)
}

// chosenFile is the viewer that a step shows by itself, or nil if the table has
// no such file.
func (v *visit) chosenFile(w *session.Workspace, e *views.Evidence, choice lessons.FileChoice) (templ.Component, error) {
	path, err := v.chosenPath(w, e.Diff.After, choice)
	if err != nil || path == "" {
		return nil, err
	}
	file, err := v.openFile(w, e, e.OpenedID(), path)
	return views.FileViewer(file), err
}

func (v *visit) chosenPath(w *session.Workspace, at sandbox.State, choice lessons.FileChoice) (string, error) {
	if choice == lessons.CurrentMetadata {
		return at.Pointer, nil
	}
	tree, err := v.tree(w, at)
	paths := tree.DataFiles()
	switch {
	case len(paths) == 0:
		return "", err
	case choice == lessons.OldestData:
		return paths[0], nil
	}
	return paths[len(paths)-1], nil
}
