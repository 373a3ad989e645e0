package learn

import (
	"math"

	"tempano/lessons"
	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/evidence"
	"tempano/views/inspect"
	"tempano/views/paths"
	"tempano/views/ui"
)

// span reads the two points and the table that a link names.
func span(r *web.Request) learning.Span {
	return learning.Span{From: r.OptionalNumber("from"), To: r.OptionalNumber("to"), Table: r.Query("table")}
}

// showRows pages through the table's rows at a point, or a scan's.
func showRows(r *web.Request, w learning.Workspace) error {
	page := r.Number("page", 1)
	outcome, point, err := w.Outcome(r.Context(), span(r), min(max(page, 1), math.MaxInt/ui.PageSize)*ui.PageSize)
	if err != nil {
		return err
	}
	rows := evidence.TableRows(r.Region(), WorkspacePath(w.Scope), point, outcome.State)
	if r.HasQuery("scan") && outcome.Scan != nil {
		rows = evidence.ScanRows(r.Region(), WorkspacePath(w.Scope), point, *outcome.Scan)
	}
	return r.Fill("diff.rows", backPage(r, w), evidence.RowsPage(rows, page))
}

// showChanges pages through a files diff.
func showChanges(r *web.Request, w learning.Workspace) error {
	comparison, err := w.Compare(r.Context(), span(r))
	if err != nil {
		return err
	}
	return r.Fill("diff.files", backPage(r, w), evidence.FileList(*comparisonView(w, "", comparison), r.Region(), r.Number("page", 1)))
}

// showProof fills one of a result's lines that open: its schema, its files or its snapshots.
func showProof(r *web.Request, w learning.Workspace) error {
	part, known := evidence.ParsePart(r.Query("part"))
	if !known {
		return handlers.ErrNotFound
	}
	comparison, err := w.Compare(r.Context(), span(r))
	if err != nil {
		return err
	}
	return r.Fill(part.Title(), backPage(r, w), evidence.PartContent(*comparisonView(w, r.Region(), comparison), part))
}

func showDiagram(r *web.Request, w learning.Workspace) error {
	result, err := w.Result(r.Context(), span(r), lessons.Diagram(r.Query("kind")))
	if err != nil {
		return err
	}
	return r.Fill("diagram.title", backPage(r, w), evidence.Diagram(*resultView(r.T, w, r.Region(), result)))
}

// showFile opens one file of the table as it was at a point.
func showFile(r *web.Request, w learning.Workspace) error {
	comparison, file, err := w.File(r.Context(), span(r), r.Query("path"))
	if err != nil {
		return err
	}
	view := inspect.OpenFile{Evidence: *comparisonView(w, "", comparison), Region: r.Region(), DecodedFile: file}
	// A link that only turns a page leaves the keyboard where it is.
	view.Page, view.Focus = r.Number("page", 1), !r.HasQuery("page")
	content := inspect.FileViewer(view)
	if r.HasQuery("json") && view.Metadata != nil {
		content = inspect.JSONPage(view, r.Region())
	}
	return r.Fill("viewer.title", backPage(r, w), content)
}

// showTree shows how the table's files point at each other at a point.
func showTree(r *web.Request, w learning.Workspace) error {
	result, err := w.Result(r.Context(), span(r), lessons.TreeDiagram)
	if err != nil {
		return err
	}
	tree := treeView(r.T, w, r.Region(), result)
	tree.Page, tree.Focus = r.Number("page", 1), !r.HasQuery("page")
	return r.Fill("viewer.title", backPage(r, w), inspect.TreeViewer(tree))
}

// showPicture draws what changed in a table between two points or, without them, the
// table as it is now.
func showPicture(r *web.Request, w learning.Workspace) (err error) {
	var result learning.Result
	if r.HasQuery("to") {
		result, err = w.Result(r.Context(), span(r), lessons.ChangeDiagram)
	} else {
		result, err = w.Table(r.Context(), r.Query("table"))
	}
	if err != nil {
		return err
	}
	view := comparisonView(w, r.Region(), result.Comparison)
	view.NoColumns = r.Query("columns") == "false"
	return r.Fill("picture.title", backPage(r, w), evidence.Picture(*view))
}

// backPage is the page that a link into a workspace came from. The steps share
// one, so there it is that of the step that ran up to the link's point.
func backPage(r *web.Request, w learning.Workspace) string {
	if w.Scope.Kind == domain.StepsScope && r.HasQuery("to") {
		return paths.WithQuery(WorkspacePath(w.Scope), "point", r.Number("to", 0))
	}
	return resultPage(w.Scope)
}
