package server

import (
	"github.com/a-h/templ"

	"tempano/sandbox"
	"tempano/sandbox/session"
	"tempano/views"
	"tempano/views/diagram"
)

// showTree shows how the table's files point at each other at a point.
func showTree(v *visit, p place) error {
	return v.fillFrom(p, "viewer.title", func(w *session.Workspace, from, to int) (templ.Component, error) {
		tree, err := v.fileTree(w, p, v.region(), from, to)
		tree.Page, tree.Focus = v.number("page", 1), v.opening()
		return views.TreeViewer(tree), err
	})
}

func (v *visit) fileTree(w *session.Workspace, p place, region string, from, to int) (views.FileTree, error) {
	e, err := v.compare(w, p, region, from, to)
	if err != nil {
		return views.FileTree{}, err
	}
	tree, err := v.tree(w, e.Diff.After)
	e.Diagram = diagram.Tree(v.t, e.Diff, tree)
	return views.FileTree{Evidence: *e, Tree: tree}, err
}

// treeView is the tree for a page to show by itself, in the region with that id.
func (v *visit) treeView(w *session.Workspace, p place, region string, from, to int) (templ.Component, error) {
	tree, err := v.fileTree(w, p, region, from, to)
	return views.TreeViewer(tree), err
}

// tree makes no warehouse for a state that has no table.
func (v *visit) tree(w *session.Workspace, at sandbox.State) (sandbox.Tree, error) {
	if at.Table == "" {
		return sandbox.Tree{}, nil
	}
	warehouse, err := w.Warehouse()
	if err != nil {
		return sandbox.Tree{}, err
	}
	return warehouse.Tree(v.ctx(), at)
}
