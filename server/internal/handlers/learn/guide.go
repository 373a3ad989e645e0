package learn

import (
	"net/http"
	"slices"

	"tempano/sandbox"
	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

type guideHandlers struct {
	course *learning.Course
	limits sandbox.Limits
}

// guideRoutes serve the frame of a <tempano-code>, and the warehouse that it works on.
func guideRoutes(rt handlers.Router, h guideHandlers, workspace workspaceHandlers) {
	rt.Get(paths.EmbedBlock+"/python", h.embedPythonBlock)
	// One worker runs all of a page's blocks, whichever their warehouse.
	rt.Get(paths.BlockWorker, func(r *web.Request) error { return serveWorkerFor(r, paths.BlockCall) })
	rt.Upload(paths.BlockCall, h.limits.LogBytes, handlers.With(h.codePage, answerCall))

	guideSQLRoutes(rt, h)

	base := paths.Guide(":warehouse")
	rt.Get(base, handlers.With(h.workspace, showPicture))
	rt.Get(base+"/blocks", handlers.With(h.guide, showBlocks))
	rt.Post(base+"/make-room", handlers.With(h.guide, makeRoom))
	workspaceRoutes(rt, base, h.workspace, workspace)

	code := paths.Code(base)
	rt.Post(code, handlers.With(h.codePage, readyTable))
	rt.Post(code+"/result", handlers.With(h.codePage, showBlockRun))
	rt.Post(code+"/undo", handlers.With(h.codePage, func(r *web.Request, p codePage) error {
		return showGuideChanged(r, p, p.Undo(seen(r)), "editor.undone")
	}))
	rt.Post(code+"/restart", handlers.With(h.codePage, func(r *web.Request, p codePage) error {
		return showGuideChanged(r, p, p.Reset(), "block.restarted")
	}))
}

func (h guideHandlers) guide(r *web.Request) (learning.Guide, error) {
	id := r.Param("warehouse")
	if id == "" {
		id = r.Query("warehouse")
	}
	scope, valid := domain.GuideWithID(id)
	if !valid {
		return learning.Guide{}, handlers.ErrNotFound
	}
	return h.course.Guide(student(r), scope), nil
}

func (h guideHandlers) workspace(r *web.Request) (learning.Workspace, error) {
	g, err := h.guide(r)
	return g.Workspace, err
}

func (h guideHandlers) codePage(r *web.Request) (codePage, error) {
	g, err := h.guide(r)
	return codePage{g.CodeEditor, WorkspacePath(g.Scope)}, err
}

// embedPythonBlock reads nothing of a student's. Its code comes from the guide's page.
func (h guideHandlers) embedPythonBlock(r *web.Request) error {
	g := h.course.Guide(student(r), domain.GuideNamed(r.Query("warehouse")))
	editor := codePage{g.CodeEditor, WorkspacePath(g.Scope)}.view(r, learning.CodePage{})
	return r.Render(http.StatusOK, views.EmbedPage(learn.CodeBlock{CodeEditor: editor}.Embed(g.Scope.Item)))
}

// showBlocks tells a block that is about to run which ones have written to its
// warehouse, and whether the student has no room for it.
func showBlocks(r *web.Request, g learning.Guide) error {
	log, err := g.Log(r.Context())
	if err != nil {
		return err
	}
	inTheWay, err := g.InTheWay(r.Context())
	if err != nil {
		return err
	}
	return r.JSON(http.StatusOK, map[string]any{"written": log.Blocks(), "full": len(inTheWay) > 0})
}

func makeRoom(r *web.Request, g learning.Guide) error {
	if err := g.MakeRoom(r.Context()); err != nil {
		return err
	}
	return r.NoContent()
}

// showBlockRun is showRun for a block, which may undo only its own run.
func showBlockRun(r *web.Request, p codePage) error {
	report, err := readReport(r)
	if err != nil {
		return err
	}
	page, err := p.CodeRun(r.Value("run"), 0).Page(r.Context())
	if err != nil {
		return err
	}
	view, tag := learn.CodeBlock{CodeEditor: p.view(r, page)}, domain.RunTag(r.Value("run"))
	view.Report, view.Undone = &report, nil
	if view.Last != nil && domain.TagOf(*view.Last) != tag {
		view.Last = nil
	}
	if view.Result != nil {
		before := learning.Log{Records: page.Records[:view.Result.From]}
		view.Repeated = slices.Contains(before.Blocks(), tag.Block())
	}
	return r.Fragments(http.StatusOK, view.Region(), ui.Announcement(view.Announcement(r.T)))
}

// showGuideChanged answers a button that changes the warehouse, with that message.
func showGuideChanged(r *web.Request, p codePage, change learning.Change, message string) error {
	if _, err := p.Make(r.Context(), change); err != nil {
		return err
	}
	view := learn.CodeBlock{CodeEditor: learn.CodeEditor{Changed: message}}
	return r.Fragments(http.StatusOK, view.Region(), ui.Announcement(r.T.Text(message)))
}
