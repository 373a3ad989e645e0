package learn

import (
	"net/http"
	"slices"

	"tempano/server/domain"
	"tempano/server/internal/handlers"
	"tempano/server/internal/identity"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views"
	"tempano/views/learn"
	"tempano/views/paths"
)

// guideSQLRoutes serve a <tempano-code language="sql">, whose text stays in the browser.
func guideSQLRoutes(rt handlers.Router, h guideHandlers) {
	rt.Get(paths.EmbedBlock+"/sql", h.embedSQLBlock)
	path := paths.SQL(paths.Guide(":warehouse"))
	rt.Get(path+"/names", handlers.With(h.codePage, func(r *web.Request, p codePage) error { return showSQLNames(r, p.sqlPlace()) }))
	forQueries(rt).Post(path, handlers.With(h.codePage, runSQLBlock))
}

func (p codePage) sqlPlace() sqlPlace { return sqlPlace{p.CodeEditor, learn.BlockEditorID, p.base} }

// embedSQLBlock reads nothing of a student's.
func (h guideHandlers) embedSQLBlock(r *web.Request) error {
	g := h.course.Guide(student(r), domain.GuideNamed(r.Query("warehouse")))
	p := codePage{g.CodeEditor, WorkspacePath(g.Scope)}
	block := learn.SQLBlock{CodeBlock: learn.CodeBlock{CodeEditor: p.view(r, learning.CodePage{})}, Editor: p.sqlPlace().closed(nil)}
	block.Editor.Words = sqlWords()
	return r.Render(http.StatusOK, views.EmbedPage(block.Embed()))
}

// runSQLBlock takes the run's id from the block, because that id says which block has written.
func runSQLBlock(r *web.Request, p codePage) error {
	run, err := readSQLRun(r)
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return runSQLForScript(r, p.Editor, run)
	}
	if run.Key = r.Value("run"); !identity.ValidToken(run.Key) {
		return web.ErrBadRequest
	}
	page, err := p.SQLPage(r.Context(), p.RunSQL(run), run)
	if err != nil {
		return err
	}
	block := learn.SQLBlock{CodeBlock: learn.CodeBlock{CodeEditor: p.view(r, page)}, Editor: p.sqlPlace().closed(run)}
	if block.Undone = nil; block.Result == nil {
		block.Last = nil
	} else {
		before := learning.Log{Records: page.Records[:block.Result.From]}
		block.Repeated = slices.Contains(before.Blocks(), domain.RunTag(run.Key).Block())
	}
	return r.Fragments(statusOf(run), append(block.Regions(), announceScript(r, block.Editor.Script, block.Result, ""))...)
}
