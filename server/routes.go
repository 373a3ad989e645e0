package server

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// handler answers a request that has been identified and admitted.
type handler func(*web.Request) error

// router registers handlers.
type router struct {
	*echo.Echo
	entrance  entrance
	bodyBytes int64
}

var readMethods = []string{http.MethodGet, http.MethodHead}

func (rt router) get(path string, h handler) { rt.Match(readMethods, path, rt.entrance.serve(0, h)) }

func (rt router) post(path string, h handler) { rt.upload(path, rt.bodyBytes, h) }

// upload is post with another bound on the body.
func (rt router) upload(path string, bodyBytes int64, h handler) {
	rt.POST(path, rt.entrance.serve(bodyBytes, h))
}

// with finds what a route names before its handler runs.
func with[T any](find func(*web.Request) (T, error), h func(*web.Request, T) error) handler {
	return func(r *web.Request) error {
		found, err := find(r)
		if err != nil {
			return err
		}
		return h(r, found)
	}
}

// routes gives each group of handlers its dependencies, and registers it.
func (s *Server) routes() router {
	rt := router{echo.New(), entrance{s.site, s.sessions, s.gate, s.store}, s.config.BodyBytes}
	rt.HTTPErrorHandler = s.handleError
	rt.Use(s.observe, recoverPanics, s.protect)

	rt.Match(readMethods, "/static/*", serveStatic)
	rt.Match(readMethods, paths.EmbedScript, serveEmbedScript)
	rt.Match(readMethods, "/healthz", alive)
	rt.Match(readMethods, "/readyz", s.ready)
	rt.Match(readMethods, "/me/progress", rt.entrance.showProgress)

	lab := labHandlers{s.course, s.config.Limits, s.config.UploadBytes}
	lesson := lessonHandlers{s.course, s.config.Limits}
	handOff := handOffHandlers{s.sessions, lab}
	workspace := workspaceHandlers{lab, handOff, s.config.Now}

	s.peopleRoutes(rt, lab)
	rt.lessonRoutes(lesson, workspace)
	rt.labRoutes(lab, workspace)
	rt.codeRoutes(codeHandlers{s.course, s.config.Limits}, workspace)
	rt.embedRoutes(embedHandlers{s.course, lesson, lab}, handOff)
	return rt
}

func (rt router) lessonRoutes(h lessonHandlers, workspace workspaceHandlers) {
	const lesson = "/lessons/:lesson"
	rt.get(lesson, with(h.study, h.showLesson))
	rt.get(lesson+"/data", with(h.study, downloadLessonData))
	rt.get(lesson+"/end", with(h.study, h.showEnd))
	rt.get(lesson+"/steps/:item", with(h.study, h.showItem))
	rt.post(lesson+"/steps/:item", with(h.study, h.runStep))
	rt.post(lesson+"/predictions/:item", with(h.study, h.answerPrediction))
	rt.post(lesson+"/undo", with(h.study, h.undoStep))
	rt.post(lesson+"/reset", with(h.study, h.resetSteps))
	rt.post(lesson+"/update", with(h.study, h.updateLesson))
	rt.workspaceRoutes(lesson, h.lessonWorkspace, workspace)

	const mistake = lesson + "/mistakes/:item"
	rt.get(mistake, with(h.study, h.showItem))
	rt.post(mistake, with(h.study, h.makeMistake))
	rt.post(mistake+"/undo", with(h.study, h.undoMistake))
	rt.workspaceRoutes(mistake, h.mistakeWorkspace, workspace)

	const exercise = lesson + "/exercises/:item"
	rt.get(exercise, with(h.study, h.showItem))
	rt.post(exercise+"/solution", with(h.study, h.revealSolution))
	rt.post(exercise+"/answer", with(h.study, h.writeAnswer))
	rt.post(exercise+"/reset", with(h.exercisePage, resetExercise))
	rt.workspaceRoutes(exercise, workspaceOf(h.exercisePage), workspace)
	rt.editorRoutes(exercise, h.exercisePage)
}

func (rt router) labRoutes(h labHandlers, workspace workspaceHandlers) {
	rt.get(paths.Lab, h.showLab)
	rt.get(paths.Lab+"/compare", h.compareInLab)
	rt.get(paths.Lab+"/timeline", h.showTimeline)
	rt.post(paths.Lab+"/reset", h.resetLab)
	rt.post(paths.Lab+"/experiments/:id", h.runExperiment)
	rt.post(paths.Lab+"/start", h.startLab)
	rt.upload(paths.Lab+"/import", h.uploadBytes, h.importRows)
	rt.upload(paths.Lab+"/load", h.limits.LogBytes, h.uploadLog)
	rt.workspaceRoutes(paths.Lab, workspaceOf(h.editorPage), workspace)
	rt.editorRoutes(paths.Lab, h.editorPage)

	rt.get(paths.SavedLabs, h.showSavedLabs)
	rt.post(paths.SavedLabs+"/:id", h.openSavedLab)
	rt.post(paths.SavedLabs+"/:id/delete", h.deleteSavedLab)
	rt.get(paths.SavedLabs+"/:id/log.json", h.downloadSavedLab)
	rt.get("/s/:code", with(h.sharedLog, showShared))
	rt.post("/s/:code", with(h.sharedLog, h.openShared))
}

// workspaceRoutes are the ways to look at any workspace.
func (rt router) workspaceRoutes(path string, find func(*web.Request) (learning.Workspace, error), h workspaceHandlers) {
	for name, show := range map[string]func(*web.Request, learning.Workspace) error{
		"rows": showRows, "changes": showChanges, "file": showFile, "tree": showTree, "picture": showPicture,
		"state.json": downloadState, "log.json": downloadLog, "diagram.mmd": downloadDiagram,
		"script.py": downloadScript, "notebook.ipynb": downloadNotebook, "warehouse.zip": h.downloadWarehouse,
	} {
		rt.get(path+"/"+name, with(find, show))
	}
	rt.post(path+"/share", with(find, share))
	rt.post(path+"/open-in-lab", with(find, h.lab.openInLab))
	rt.post(paths.HandOff+path+"/open-in-lab", h.handOff.asFrame(with(find, h.handOff.toLab)))
}

// editorRoutes are the ways to change a workspace through forms.
func (rt router) editorRoutes(path string, find func(*web.Request) (editorPage, error)) {
	rt.get(path+"/form", with(find, showForm))
	rt.post(path+"/preview", with(find, previewOp))
	rt.post(path+"/ops", with(find, runOp))
	rt.post(path+"/undo", with(find, undoOp))
	rt.post(path+"/redo", with(find, redoOp))
}

func (rt router) embedRoutes(h embedHandlers, handOff handOffHandlers) {
	rt.get(paths.Embed, h.showEmbedder)
	rt.get(paths.Embed+paths.Lab, h.embedLab)
	rt.get(paths.Embed+"/:lesson", h.embedLesson)
	rt.get(paths.Embed+"/:lesson/:item", h.embedLesson)
	rt.post(paths.HandOff, handOff.asFrame(handOffToPage))
	rt.get(paths.Arrival, handOff.arrive)
	rt.post(paths.Arrival, handOff.arrive)
}
